"""The one connection that writes. What may wait for the disk or a lock goes to its own thread.

Small writes run on the event loop. In a thread each would take longer than it does here, as it
must win the interpreter back from the loop after every call into SQLite.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from bot.store.errors import StorageError, explained

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]

T = TypeVar("T")

QUICK_DISK = 0.002
"""Seconds. After a commit that takes longer, the next ones that sync go to the thread."""
_CHECKPOINT_PAGES = 1000
_MOST_QUICK_COMMITS = 50


class Writer:
    """Use it for one thing at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "database")
        self._pragmas: dict[str, object] = {}
        self._disk_is_quick = False
        self._quick_commits = 0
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
        return await self._in_thread(partial(self.quickly, *statements))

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

    async def commit(self, *, durable: bool, small: bool) -> None:
        """On a disk that syncs sooner than the thread could answer, even that is done here.

        Only a commit in the thread may go on to copy the log into the file, which is slow.
        """
        self._quick_commits += 1
        is_quick = small and (self._disk_is_quick or not durable)
        if is_quick and self._quick_commits <= _MOST_QUICK_COMMITS:
            self._set("wal_autocheckpoint", 0)
            if self._timed_commit() > QUICK_DISK:
                self._disk_is_quick = False
        else:
            self._quick_commits = 0
            self._set("wal_autocheckpoint", _CHECKPOINT_PAGES)
            if await self._in_thread(self._timed_commit) <= QUICK_DISK and durable:
                self._disk_is_quick = True

    def roll_back(self) -> None:
        self._connection.rollback()

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._connection.close)
        self._thread.shutdown()

    async def _in_thread(self, work: Callable[[], T]) -> T:
        running = asyncio.get_running_loop().run_in_executor(self._thread, work)
        running.add_done_callback(asyncio.Future.exception)  # or asyncio logs one that goes unread
        try:
            # Not `shield`, which from Python 3.14 logs a failure that comes after a cancellation.
            await asyncio.wait([running])
            return running.result()
        finally:
            # Even a caller that is cancelled must not go on until the thread is done.
            while not running.done():
                with suppress(asyncio.CancelledError):
                    await asyncio.wait([running])

    def _timed_commit(self) -> float:
        began = time.perf_counter()
        self.quickly(("COMMIT", ()))
        return time.perf_counter() - began

    def _set(self, pragma: str, value: object) -> None:
        if self._pragmas.get(pragma) != value:
            self.quickly((f"PRAGMA {pragma} = {value}", ()))
            self._pragmas[pragma] = value
