"""Guards below HTTP: on connections that have shown no key, and on the bytes that a socket sends.

aiohttp hears of a connection only once a request is whole, and of a frame only once it has parsed
all that came with it. So these limits stand in front of it.
"""

import asyncio
import logging
import sys
import time
from collections.abc import Callable
from math import inf
from typing import cast

from aiohttp import web

from bot.clock import HOUR

log = logging.getLogger(__name__)

MOST_STRANGERS = 1000
"""Connections that have yet to show a key. One more takes the place of the one longest silent."""
MOST_PAGES = 5000
BYTES_AT_ONCE, BYTES_A_SECOND = 32_000, 4_000
"""From one socket, in frames of any kind. It is twice what its messages could come to."""
BACKLOG = 100
"""asyncio accepts so many at a time, and a few such batches can be open before the gate hears."""
_SPARE_FILES = 100 + 4 * BACKLOG
_READ_SIZE = 4096
"""Read from one connection at a time, so that no one of them can hold up the event loop."""


class Gate:
    def __init__(self) -> None:
        self.most_strangers, self.most_pages = MOST_STRANGERS, MOST_PAGES
        self._strangers: dict[asyncio.BaseTransport, None] = {}
        self._buffer = memoryview(bytearray(_READ_SIZE))
        self._warned_at = -inf

    async def listen(
        self, handlers: Callable[[], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        """With lower limits, if the system allows too few open files for the usual ones."""
        wanted = MOST_STRANGERS + MOST_PAGES
        if (room := _allow_open_files(wanted + _SPARE_FILES) - _SPARE_FILES) < wanted:
            self.most_strangers = self.most_pages = max(min(room // 2, MOST_STRANGERS), 20)
            self.most_pages = max(room - self.most_strangers, self.most_pages)
            log.warning(
                "The limit on open files leaves room for only %s pages. Raise it with `ulimit -n`.",
                self.most_pages,
            )
        return await asyncio.get_running_loop().create_server(
            lambda: _Connection(self, handlers(), self._buffer), host, port, backlog=BACKLOG
        )

    def note_request(self, request: web.BaseRequest) -> None:
        """A connection that is in use goes to the back of the line for being closed."""
        if request.transport in self._strangers:
            self._strangers[request.transport] = self._strangers.pop(request.transport)

    def meter(self, transport: asyncio.BaseTransport) -> None:
        """It is a socket from now on. Until then a proxy may be sharing it among many people."""
        cast(_Connection, transport.get_protocol()).is_metered = True

    def add_stranger(self, transport: asyncio.BaseTransport) -> None:
        self._strangers[transport] = None
        if len(self._strangers) > self.most_strangers:
            oldest = next(iter(self._strangers))
            self.drop_stranger(oldest)
            cast(asyncio.Transport, oldest).abort()
            if time.perf_counter() - self._warned_at > HOUR:
                self._warned_at = time.perf_counter()
                log.warning("Too many connections have shown no key, so the oldest are closed.")

    def drop_stranger(self, transport: asyncio.BaseTransport) -> None:
        """It has shown a key, or closed."""
        self._strangers.pop(transport, None)

    def close_strangers(self) -> None:
        for transport in list(self._strangers):
            transport.close()


class _Connection(asyncio.BufferedProtocol):
    """Passes everything on to aiohttp's handler, unless it is too much."""

    def __init__(self, gate: Gate, handler: asyncio.Protocol, buffer: memoryview) -> None:
        self.is_metered = False
        self._gate = gate
        self._handler = handler
        self._buffer = buffer
        self._paid_at = -inf
        """When the bytes so far will have been paid for, in real time, as it guards real work."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._handler.connection_made(transport)
        self._gate.add_stranger(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._gate.drop_stranger(self._transport)
        self._handler.connection_lost(error)

    def get_buffer(self, size_hint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, count: int) -> None:
        if self.is_metered:
            now = time.perf_counter()
            self._paid_at = max(self._paid_at, now) + count / BYTES_A_SECOND
            if self._paid_at - now > BYTES_AT_ONCE / BYTES_A_SECOND:
                self._transport.abort()
                return
        self._handler.data_received(bytes(self._buffer[:count]))

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()


def _allow_open_files(wanted: int) -> int:
    """Raise this process's limit as far as the system lets it, and return what is allowed."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed
