"""The one connection that writes. What may wait for the disk or a lock goes to its own thread.

Small writes run on the event loop. In a thread each would take longer than it does here, as it
must win the interpreter back from the loop after every call into SQLite.
"""

import asyncio
import sqlite3
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from bot.store.errors import StorageError, explained

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]

_CHECKPOINT_PAGES = 1000


class Writer:
    """Use it for one thing at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "database")
        self._pragmas: dict[str, object] = {}
        with explained(path):
            self._connection = sqlite3.connect(
                path, isolation_level=None, timeout=0, check_same_thread=False
            )
        self._connection.row_factory = sqlite3.Row

    def quickly(self, *statements: Statement) -> list[sqlite3.Row]:
        """On the event loop. Returns the rows of the last."""
        rows = []
        with explained(self._path):
            for sql, parameters in statements:
                rows = self._connection.execute(sql, parameters).fetchall()
        return rows

    async def slowly(self, *statements: Statement) -> list[sqlite3.Row]:
        """In the thread. Returns the rows of the last."""
        running = asyncio.get_running_loop().run_in_executor(
            self._thread, self.quickly, *statements
        )
        try:
            return await asyncio.shield(running)
        finally:
            # Even a caller that is cancelled must not go on until the thread is done.
            while not running.done():
                with suppress(asyncio.CancelledError):
                    await asyncio.wait([running])

    async def begin(self, *, durable: bool, patience: float) -> None:
        """Waits so many seconds for another program to let go of the file."""
        self._set("synchronous", "FULL" if durable else "NORMAL")
        try:
            self.quickly(("BEGIN IMMEDIATE", ()))
        except StorageError:
            await self.patiently("BEGIN IMMEDIATE", patience)

    async def patiently(self, sql: str, seconds: float) -> list[sqlite3.Row]:
        self._set("busy_timeout", round(1000 * seconds))
        try:
            return await self.slowly((sql, ()))
        finally:
            self._set("busy_timeout", 0)

    async def commit(self, *, in_thread: bool) -> None:
        """Only a commit in the thread may go on to copy the log into the file, which is slow."""
        self._set("wal_autocheckpoint", _CHECKPOINT_PAGES if in_thread else 0)
        if in_thread:
            await self.slowly(("COMMIT", ()))
        else:
            self.quickly(("COMMIT", ()))

    def roll_back(self) -> None:
        self._connection.rollback()

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._connection.close)
        self._thread.shutdown()

    def _set(self, pragma: str, value: object) -> None:
        if self._pragmas.get(pragma) != value:
            self.quickly((f"PRAGMA {pragma} = {value}", ()))
            self._pragmas[pragma] = value
