"""A page with no browser: it speaks to the site over a real socket, and keeps what it is sent."""

import asyncio
import json
import re
import socket
from urllib.parse import parse_qs, urlsplit

from aiohttp import WSMsgType

from bot.web.frames import DONE
from tests.support.cafe import answer, buttons
from tests.support.engine import until

PATIENCE = 10
FRAMES_TO_SETTLE = 2


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def key_in(address):
    return parse_qs(urlsplit(address).fragment)["key"][0]


async def address_for(cafe, member, match_id=1):
    """Tap Open board in Discord."""
    opened = await member.click(await cafe.board(match_id), label="Open board")
    return buttons(answer(opened))[0].url


async def play_by_buttons(cafe):
    """`Cafe.tap_turn` takes the last button for Confirm, and here that is Open board."""
    await (await cafe.mover()).click(await cafe.draft(), label="Confirm")


def first_play(state):
    """A whole legal play, as the taps of a page."""
    taps, node = [], 0
    while node != DONE:
        source, target, _, node, _ = state["turn"]["choices"][node][0]
        taps.append([[source, target]])
    return taps


class Client:
    def __init__(self, connection):
        self.connection = connection
        self.messages = []
        self._pongs = 0
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.connection:
            if frame.type is WSMsgType.PONG:
                self._pongs += 1
            elif frame.type is WSMsgType.TEXT:
                self.messages.append(json.loads(frame.data))

    def all(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    @property
    def state(self):
        return self.all("state")[-1]

    @property
    def is_open(self):
        return not self.reading.done()

    async def settle(self):
        """Until all that was sent has been dealt with and answered, or the socket has closed.

        The server answers a ping frame only between commands, but perhaps before their replies.
        """
        for _ in range(FRAMES_TO_SETTLE):
            await self._round_trip()

    async def _round_trip(self):
        pongs = self._pongs
        try:
            await self.connection.ping()
        except ConnectionError:
            await self.closed()
        await until(lambda: self._pongs > pongs or not self.is_open, PATIENCE)

    async def ask(self, kind, **fields):
        """A command, about the match and turn on show unless `fields` name others."""
        shown = {name: state[name] for state in self.all("state") for name in ("match", "seq")}
        await self.connection.send_json({"type": kind} | shown | fields)
        await self.settle()

    async def refusal(self, kind, **fields):
        before = len(self.all("refused"))
        await self.ask(kind, **fields)
        (refused,) = self.all("refused")[before:]
        return refused["text"]

    async def play(self):
        await self.ask("play", taps=first_play(self.state))

    async def sent(self, kind, holds=lambda message: True):
        """Wait until the newest message of a kind is as wanted, and return it."""
        await until(lambda: self.all(kind) and holds(self.all(kind)[-1]), PATIENCE)
        return self.all(kind)[-1]

    async def closed(self):
        """Wait for the server to close the socket, and return its `bye`, if there was one."""
        await asyncio.wait_for(asyncio.shield(self.reading), PATIENCE)
        return next(iter(self.all("bye")), None)

    async def leave(self):
        await self.connection.close()
        await self.reading


class Clients:
    def __init__(self, http, url):
        self.http, self.url = http, url
        self.made = []

    async def version(self):
        async with self.http.get(self.url) as page:
            return re.search(r"static/(\w+)/", await page.text())[1]

    async def stranger(self):
        """A socket that has said nothing yet."""
        connection = await self.http.ws_connect(
            f"{self.url}/socket", origin=self.url, autoping=False
        )
        self.made.append(Client(connection))
        return self.made[-1]

    async def with_key(self, key, **fields):
        hello = {"version": await self.version(), "key": key, "language": "en", "visible": True}
        client = await self.stranger()
        await client.ask("hello", **hello | fields)
        return client
