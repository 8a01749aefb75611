"""One socket's life: its first message must say who it is, and every message is within limits."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial

from aiohttp import WSMsgType, web

from bot.house.worker import WorkerError
from bot.locales import Words, words_for
from bot.service import Refusal, Service, access, finding, settings
from bot.service.kernel import taps
from bot.store import StorageError
from bot.web import messages, outsiders, personal
from bot.web.arriving import Arrival, arrival
from bot.web.asking import Asked, MalformedMessageError
from bot.web.commands import Commands
from bot.web.outlet import Outlet
from bot.web.pages import OpenPages
from bot.web.practice import Practice
from bot.web.reading import Reading
from bot.web.studying import Analysed
from bot.web.visitor import Visitor, explain

Server = Commands | Practice | Analysed | Reading
"""What answers a page, by what it shows."""

LARGEST_MESSAGE = 1024
KEY_PATIENCE = 10
MOST_FRAMES_BEFORE_A_KEY = 10
SILENCE_IN_VIEW, SILENCE_HIDDEN = 30, 150
"""Seconds with no message before a socket is closed. Browsers slow a hidden page's timers."""
_COSTLY = {
    **dict.fromkeys(["hello", "open", "rematch", "decline", "start", "go-on"], 10),
    **dict.fromkeys(["visible", "house", "prefer", "share", "salt"], 5),
    **dict.fromkeys(["reason", "best", "choices", "cost", "hindrance"], 3),
}
"""These read the database several times, and count as so many messages towards `pages.RATE`."""
_NO_TAPS = "ping", "seen", "visible"
"""A page sends these by itself."""


async def serve(
    request: web.Request, service: Service, pages: OpenPages, version: str
) -> web.StreamResponse:
    # Compression would cost some 300 kB for each socket, and the messages are small. Pings are
    # answered here, so that they count.
    socket = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, compress=False, autoping=False)
    if (transport := request.transport) is None:
        return socket
    pages.gate.meter(transport)
    outlet = Outlet(socket, transport)
    with suppress(ConnectionError):
        await socket.prepare(request)
        try:
            with suppress(TimeoutError, MalformedMessageError):
                await _converse(socket, outlet, service, pages, version)
        finally:
            outlet.close()
            await outlet.finished()
    return socket


async def _converse(
    socket: web.WebSocketResponse, outlet: Outlet, service: Service, pages: OpenPages, version: str
) -> None:
    spare_frames = iter(range(MOST_FRAMES_BEFORE_A_KEY))

    def count_frame() -> None:
        if next(spare_frames, None) is None:
            raise MalformedMessageError

    hello = await _receive(socket, KEY_PATIENCE, count_frame)
    if hello is None or hello.type != "hello":
        return
    words = words_for(hello.text("language"))
    if hello.flag("guest") or hello.optional_text("replay"):
        words = outsiders.words_in(words.language)
    if hello.text("version") != version:
        outlet.close(messages.encode({"type": "outdated"}))
        return
    try:
        if not isinstance(came := await arrival(service, hello, words), Arrival):
            outlet.close(messages.encode(came))
            return
        visitor = Visitor(service, outlet, came.link, words, came.shared)
        pages.limits.spend(visitor.user_id, "page", 1 if came.shared else _COSTLY["hello"])
        pages.admit(visitor)
        pages.gate.drop_stranger(outlet.transport)
    except (Refusal, StorageError) as error:
        outlet.close(_farewell(words, error))
        return
    try:
        await _attend(socket, service, pages, visitor, hello)
    except (Refusal, StorageError, WorkerError) as error:
        outlet.close(_farewell(words, error))
    finally:
        pages.leave(visitor)


async def _attend(
    socket: web.WebSocketResponse,
    service: Service,
    pages: OpenPages,
    visitor: Visitor,
    hello: Asked,
) -> None:
    """A `Refusal` that escapes from here ends the visit."""
    link = visitor.link
    # A /forget that came while the key was first being read would have found no page to close.
    await arrival(service, hello, visitor.words)
    _, visitor.preferences = await settings.for_board(service, link.circle_id, link.user_id)
    commands: Server
    wanted = hello.optional_number("match") or 0
    if visitor.shared:
        commands = Reading(service, visitor, visitor.shared)
        await commands.refresh()
    elif link.exercise and not access.may_open(link, await finding.by_number(service, wanted)):
        commands = await Practice.begin(service, visitor, hello.text("key"))
    else:
        commands = Commands(service, pages, visitor)
        await commands.open(hello)
    pages.set_visible(visitor, hello.flag("visible"))
    count_frame = partial(pages.limits.spend, visitor.user_id, "page")
    while asked := await _receive(
        socket, SILENCE_IN_VIEW if visitor.visible else SILENCE_HIDDEN, count_frame
    ):
        if visitor.outlet.closing:
            return
        if service.now() >= link.expires_at:
            raise Refusal("link-dead")
        pages.limits.spend(visitor.user_id, "page", _COSTLY.get(asked.type, 1))
        with nullcontext() if asked.type in _NO_TAPS else taps.timed("board"):
            await _carry_out(service, commands, visitor, asked)


async def _carry_out(service: Service, commands: Server, visitor: Visitor, asked: Asked) -> None:
    """The one error boundary, around every command."""
    try:
        if (handler := personal.COMMANDS.get(asked.type)) and not visitor.shared:
            await handler(service, visitor, asked)
        else:
            await commands.run(asked)
    except MalformedMessageError:
        raise
    except Exception as error:
        behind = isinstance(error, Refusal) and error.reason in ("old-board", "match-over")
        if not behind:
            visitor.refuse(asked.type, error)
        elif asked.type in ("play", "cube", "resign", "abort", "give-up", "go-on"):
            # Sent twice, or overtaken by another tab or the clock. The state says it all.
            await commands.refresh()


async def _receive(
    socket: web.WebSocketResponse, seconds: float, count_frame: Callable[[], None]
) -> Asked | None:
    """None once the socket has closed. A ping or a pong is counted, and prolongs no wait."""
    async with asyncio.timeout(seconds):
        while (frame := await socket.receive()).type in (WSMsgType.PING, WSMsgType.PONG):
            count_frame()
            if frame.type is WSMsgType.PING:
                await socket.pong(frame.data)
    return Asked(frame.data) if frame.type is WSMsgType.TEXT else None


def _farewell(words: Words, error: Exception) -> str:
    passing = not isinstance(error, Refusal) or error.reason in ("slow-down", "board-full")
    return messages.encode({"type": "bye", "text": explain(words, error), "retry": passing})
