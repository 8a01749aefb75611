"""One socket's life: its first message must hold a key, and every message is within limits."""

import asyncio
import logging
from contextlib import suppress

from aiohttp import WSMsgType, web

from bot.house.worker import WorkerError
from bot.locales import Words, words_for
from bot.rules import RulesError
from bot.service import Refusal, Service, links, settings
from bot.store import StorageError
from bot.web import messages
from bot.web.asking import Asked, MalformedMessageError
from bot.web.commands import Commands
from bot.web.hall import Hall
from bot.web.outlet import Outlet
from bot.web.practice import Practice
from bot.web.visitor import Visitor

log = logging.getLogger(__name__)

LARGEST_MESSAGE = 1024
KEY_PATIENCE = 10
SILENCE_IN_VIEW, SILENCE_HIDDEN = 30, 150
"""Seconds with no message before a socket is closed. Browsers slow a hidden page's timers."""
_COSTLY = {"hello": 10, "open": 10, "visible": 5, "rematch": 10, "go-on": 10, "reason": 3}
"""These read the database several times, and count as so many messages towards `hall.RATE`."""


async def serve(
    request: web.Request, service: Service, hall: Hall, version: str
) -> web.StreamResponse:
    # Compression would cost some 300 kB for each socket, and the messages are small.
    socket = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, compress=False)
    await socket.prepare(request)
    if request.transport is None:
        return socket
    outlet = Outlet(socket, request.transport)
    try:
        with suppress(TimeoutError, MalformedMessageError):
            await _converse(socket, outlet, service, hall, version)
    finally:
        outlet.close()
        await outlet.finished()
    return socket


async def _converse(
    socket: web.WebSocketResponse, outlet: Outlet, service: Service, hall: Hall, version: str
) -> None:
    hall.greet(outlet)
    try:
        hello = await _receive(socket, KEY_PATIENCE)
    finally:
        hall.stop_waiting_for(outlet)
    if hello is None or hello.type != "hello":
        return
    words = words_for(hello.text("language"))
    if hello.text("version") != version:
        outlet.close(messages.encode({"type": "outdated"}))
        return
    try:
        visitor = Visitor(service, outlet, await links.redeem(service, hello.text("key")), words)
        hall.limits.spend(visitor.user_id, "page", _COSTLY["hello"])
        hall.admit(visitor)
    except (Refusal, StorageError) as error:
        outlet.close(_farewell(words, error))
        return
    try:
        await _attend(socket, service, hall, visitor, hello)
    except (Refusal, StorageError) as error:
        outlet.close(_farewell(words, error))
    finally:
        hall.leave(visitor)


async def _attend(
    socket: web.WebSocketResponse, service: Service, hall: Hall, visitor: Visitor, hello: Asked
) -> None:
    """A `Refusal` that escapes from here ends the visit."""
    link = visitor.link
    # A /forget that came while the key was first being read would have found no page to close.
    await links.redeem(service, hello.text("key"))
    _, visitor.preferences = await settings.for_board(service, link.guild_id, link.user_id)
    commands: Commands | Practice
    if link.exercise:
        commands = await Practice.begin(service, visitor, hello.text("key"))
    else:
        commands = Commands(service, hall, visitor)
        await commands.open(hello)
    hall.set_visible(visitor, hello.flag("visible"))
    while asked := await _receive(socket, SILENCE_IN_VIEW if visitor.visible else SILENCE_HIDDEN):
        if visitor.outlet.closing:
            return
        if service.now() >= link.expires_at:
            raise Refusal("link-dead")
        hall.limits.spend(visitor.user_id, "page", _COSTLY.get(asked.type, 1))
        await _carry_out(commands, visitor, asked)


async def _carry_out(commands: Commands | Practice, visitor: Visitor, asked: Asked) -> None:
    """The one error boundary, around every command."""
    try:
        await commands.run(asked)
    except MalformedMessageError:
        raise
    except Exception as error:
        behind = isinstance(error, Refusal) and error.reason in ("old-board", "match-over")
        if not behind:
            text = _explain(visitor.words, error)
            visitor.tell({"type": "refused", "what": asked.type, "text": text})
        elif asked.type in ("play", "resign", "abort", "give-up", "go-on"):
            # Sent twice, or overtaken by another tab or the clock. The state says it all.
            await commands.refresh()


async def _receive(socket: web.WebSocketResponse, seconds: float) -> Asked | None:
    """None once the socket has closed. A proxy's own pings do not prolong the wait."""
    async with asyncio.timeout(seconds):
        message = await socket.receive()
    return Asked(message.data) if message.type is WSMsgType.TEXT else None


def _explain(words: Words, error: Exception) -> str:
    if isinstance(error, Refusal):
        return words(f"refused-{error.reason}", **error.details)
    if isinstance(error, RulesError):
        return words(f"cause-{error.cause}", **error.details)
    expected = isinstance(error, StorageError | WorkerError)
    log.error("A page's command failed: %s", error, exc_info=None if expected else error)
    return words("sorry-storage" if isinstance(error, StorageError) else "sorry")


def _farewell(words: Words, error: Refusal | StorageError) -> str:
    passing = not isinstance(error, Refusal) or error.reason in ("slow-down", "board-full")
    return messages.encode({"type": "bye", "text": _explain(words, error), "retry": passing})
