"""Sockets that send what the page sends, with no browser behind them."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import aiohttp

from tools.board.hosting import PATIENCE, Host
from tools.board.scripts import Line
from tools.board.seating import Seated

Json = dict[str, Any]
_PING_EVERY = 10


class Page:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.state: Json = {}
        self.arrived_at = 0.0
        """When the newest state came."""
        self._socket = socket
        self._heard = asyncio.Event()

    async def send(self, kind: str, **fields: object) -> None:
        await self._socket.send_json({"type": kind, **fields})

    async def until(self, holds: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not holds():
                self._heard.clear()
                await self._heard.wait()

    async def listen(self) -> None:
        """A refusal fails the benchmark, as its figures would then mean nothing."""
        async for frame in self._socket:
            now, message = time.perf_counter(), json.loads(frame.data)
            if message["type"] in ("refused", "bye", "outdated"):
                raise RuntimeError(f"The server sent {message}.")
            if message["type"] == "state":
                self.state, self.arrived_at = message, now
                self._heard.set()
        raise RuntimeError("The server closed a socket.")

    async def keep_pinging(self) -> None:
        while True:
            await asyncio.sleep(_PING_EVERY)
            await self.send("ping")


class Pages:
    """All the sockets that are open to one host."""

    def __init__(self, http: aiohttp.ClientSession, host: Host, group: asyncio.TaskGroup) -> None:
        self.tasks: list[asyncio.Task[None]] = []
        self._http = http
        self._host = host
        self._group = group
        self._version = ""

    async def connect(self) -> Page:
        page = Page(await self._http.ws_connect("/socket", origin=self._host.url))
        self.tasks.append(self._group.create_task(page.listen()))
        return page

    async def open(self, seated: Seated) -> list[Page]:
        """White's page and Black's, both in view."""
        return [await self._open(seated.match_id, key) for key in seated.keys]

    async def _open(self, match_id: int, key: str) -> Page:
        if not self._version:
            async with self._http.get("/") as response:
                self._version = re.findall(r"static/(\w+)/", await response.text())[0]
        page = await self.connect()
        await page.send(
            "hello", version=self._version, key=key, match=match_id, language="en", visible=True
        )
        await page.until(lambda: bool(page.state))
        self.tasks.append(self._group.create_task(page.keep_pinging()))
        return page


@asynccontextmanager
async def pages_at(host: Host) -> AsyncIterator[Pages]:
    unlimited = aiohttp.TCPConnector(limit=0)
    async with (
        aiohttp.ClientSession(host.url, connector=unlimited) as http,
        asyncio.TaskGroup() as group,
    ):
        pages = Pages(http, host, group)
        yield pages
        for task in pages.tasks:
            task.cancel()


async def prepare(mover: Page, line: Line) -> Json:
    """Send `seen`, and a draft for each checker that moves. Returns the play, to be confirmed."""
    state, taps = mover.state, [[step[:2]] for step in line.steps]
    turn = {"match": state["match"], "seq": state["seq"]}
    await mover.send("seen", match=state["match"], revision=state["revision"])
    for count in range(1, len(taps) + 1):
        await mover.send("draft", **turn, taps=taps[:count])
    return {**turn, "taps": taps}


async def confirm(mover: Page, opponent: Page, play: Json) -> float:
    """The seconds until the opponent has the play. It returns once both have.

    Other news, such as a reminder, also comes as a state, so it waits for a later `seq`.
    """
    sent_at = time.perf_counter()
    await mover.send("play", **play)
    await opponent.until(lambda: opponent.state.get("seq", 0) > play["seq"])
    await mover.until(lambda: mover.state.get("seq", 0) > play["seq"])
    return opponent.arrived_at - sent_at
