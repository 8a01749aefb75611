"""Sending to one socket without ever waiting for it."""

import asyncio
import logging
from collections.abc import Callable

from aiohttp import web

log = logging.getLogger(__name__)

PATIENCE = 10
"""Seconds that a page may leave its messages unread before it is cut off."""


class Outlet:
    """Holds one message of each kind, so a slow page skips to the newest and holds up nobody."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self.transport = transport
        self._waiting: dict[str, Callable[[], str]] = {}
        self._sending: asyncio.Task[None] | None = None
        self.closing = False

    def send(self, kind: str, compose: Callable[[], str]) -> None:
        """The message is composed only when its turn comes."""
        if not self.closing:
            self._waiting[kind] = compose
            self._wake()

    def close(self, last_words: str | None = None) -> None:
        if not self.closing:
            self._waiting = {"bye": lambda: last_words} if last_words else {}
            self.closing = True
            self._wake()

    async def finished(self) -> None:
        if self._sending:
            await self._sending

    def _wake(self) -> None:
        if self._sending is None:
            self._sending = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._waiting:
                text = self._waiting.pop(next(iter(self._waiting)))()
                async with asyncio.timeout(PATIENCE):
                    await self._socket.send_str(text)
            if self.closing:
                async with asyncio.timeout(PATIENCE):
                    await self._socket.close()
        except Exception as error:
            if not isinstance(error, OSError):
                log.exception("A message for a page could not be made.")
            self.closing = True
            self.transport.abort()
        finally:
            self._sending = None
