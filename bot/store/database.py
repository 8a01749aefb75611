"""The open database: one connection that writes, a transaction at a time, and two that read."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from math import inf
from pathlib import Path

import aiosqlite

from bot.clock import HOUR
from bot.store import copies
from bot.store.claiming import claim
from bot.store.errors import DiskError, StorageError, explained
from bot.store.schema import migrate
from bot.store.writer import Parameters, Statement, Writer

log = logging.getLogger(__name__)

DISK_FAULT_LASTS = 90
"""Seconds. A full disk still takes some writes, so one that succeeds does not show it mended."""
BUSY_SECONDS = 2.0
"""How long a write waits for another program to let go of the file."""


class Reader:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with explained(self._path):
            return list(await self._connection.execute_fetchall(sql, parameters))

    async def row(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, parameters)), None)

    async def lookup(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        """As `row`, for a query that only follows primary keys, and so is always quick."""
        return await self.row(sql, parameters)


class Transaction(Reader):
    def __init__(self, connection: Writer, path: Path) -> None:
        self._writer = connection
        self._path = path
        self._queued: list[Statement] = []
        self._durable = True
        self._committed: Reader | None = None
        """Set for as long as this has run nothing, and so sees just what that reader does."""
        self._is_small = True
        """Whether it has only queued and looked up, and so has run on the event loop alone."""

    def begin(self, committed: Reader, *, durable: bool) -> None:
        """The file itself is locked at the first statement."""
        self._committed, self._durable = committed, durable

    def queue(self, sql: str, parameters: Parameters = ()) -> None:
        """Run a small write just before the next statement or the commit, which raises for it."""
        self._queued.append((sql, parameters))

    async def lookup(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        if self._committed and not self._queued:
            return await self._committed.lookup(sql, parameters)
        return next(iter(self._writer.quickly(*await self._take_queued(), (sql, parameters))), None)

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        self._is_small = False
        return await self._writer.slowly(*await self._take_queued(), (sql, parameters))

    async def run(self, sql: str, parameters: Parameters = ()) -> None:
        await self.rows(sql, parameters)

    async def run_for_each(self, sql: str, rows: Iterable[Parameters]) -> None:
        for parameters in rows:
            self.queue(sql, parameters)
        if self._queued:
            await self.run(*self._queued.pop())

    async def last_id(self) -> int:
        """The id of the row that was inserted last."""
        [(row_id,)] = await self.rows("SELECT last_insert_rowid()")
        return int(row_id)

    async def insert(self, table: str, *rows: Mapping[str, object], replace: bool = False) -> None:
        """Insert rows that all have the same columns. Table and column names are trusted."""
        values = ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))
        await self.run(
            f"{'REPLACE' if replace else 'INSERT'} INTO {table} ({', '.join(rows[0])}) "
            f"VALUES {values}",
            [value for row in rows for value in row.values()],
        )

    async def _commit(self) -> None:
        self._writer.quickly(*await self._take_queued())
        await self._writer.commit(durable=self._durable, small=self._is_small)

    async def _take_queued(self) -> list[Statement]:
        if self._committed:
            self._committed = None
            await self._writer.begin(durable=self._durable, patience=BUSY_SECONDS)
        queued, self._queued = self._queued, []
        return queued


class Database(Reader):
    """Reads see only what is committed, and never wait for a write."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._writing = asyncio.Lock()
        self._resources = AsyncExitStack()
        self._disk_fault, self._disk_failed_at = "", -inf

    @property
    def path(self) -> Path:
        return self._path

    @property
    def is_in_place(self) -> bool:
        """Whether its path leads to the file that was opened, and not by a link left behind."""
        try:
            return _identity(self._path) == self._opened
        except OSError as error:
            return not isinstance(error, FileNotFoundError)

    async def open(self) -> None:
        """Claim the file for this process, and create or migrate it. Raises `StorageError`."""
        async with AsyncExitStack() as resources:
            resources.callback(claim(self._path).release)
            await asyncio.to_thread(migrate, self._path)
            self._opened = _identity(self._path)
            self._writer = Writer(self._path)
            resources.push_async_callback(self._writer.close)
            resources.push_async_callback(self._rescue_if_moved)
            self._writer.quickly(
                ("PRAGMA foreign_keys = ON", ()), ("PRAGMA secure_delete = ON", ())
            )
            reading = aiosqlite.connect(self._path, isolation_level=None, timeout=BUSY_SECONDS)
            self._connection = await resources.enter_async_context(reading)
            self._connection.row_factory = sqlite3.Row
            direct = sqlite3.connect(self._path, isolation_level=None, timeout=0)
            direct.row_factory = sqlite3.Row
            self._direct = resources.enter_context(closing(direct))
            self._resources = resources.pop_all()

    async def lookup(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        """On the event loop, as the trip to a thread would cost more than the query.

        It never waits for a lock. With any trouble it is made again in the thread, which may.
        """
        try:
            return next(iter(self._direct.execute(sql, parameters).fetchall()), None)
        except sqlite3.Error:
            return await self.row(sql, parameters)

    async def close(self) -> None:
        async with self._writing:
            await self._resources.aclose()

    @asynccontextmanager
    async def transaction(self, *, durable: bool = True) -> AsyncIterator[Transaction]:
        """All or nothing, and one at a time: nothing else is written until it ends.

        One that is not `durable` does not wait for the disk, so a power cut can undo it, whole.
        That suits notes whose loss only means doing something again.
        """
        async with self._writing:
            tx = Transaction(self._writer, self._path)
            tx.begin(self, durable=durable)
            try:
                yield tx
                await tx._commit()
            except BaseException as error:
                self._writer.roll_back()
                if isinstance(error, DiskError):
                    self._note_disk_fault(error)
                raise

    async def probe(self) -> None:
        """Return once a write could be made, without making one. Raises `StorageError`."""
        if time.monotonic() - self._disk_failed_at < DISK_FAULT_LASTS:
            raise DiskError(self._disk_fault)
        async with self.transaction(durable=False):
            pass

    async def _rescue_if_moved(self) -> None:
        """A moved file lacks what is in the log, and SQLite does not write to it on closing.

        One that went to another disk is out of our reach, so the log stays unless there is a copy.
        """
        if self.is_in_place:
            return
        rescued = copies.rescued(self._path)
        if rescued.exists():  # Someone has put an older one there. The log must stay, then.
            return
        try:
            rescued.touch(0o600)
            await self._writer.slowly(("VACUUM INTO ?", [str(rescued)]))
        except (OSError, StorageError):
            rescued.unlink(missing_ok=True)
        else:
            with suppress(StorageError):
                await self._writer.slowly(("PRAGMA wal_checkpoint(TRUNCATE)", ()))

    def _note_disk_fault(self, error: DiskError) -> None:
        """Log it once, and again only after an hour without one. The log may be on that disk."""
        if time.monotonic() - self._disk_failed_at > HOUR:
            log.error("%s Moves and clocks stop until then, and nothing is lost.", str(error))
        self._disk_fault, self._disk_failed_at = str(error), time.monotonic()
        error.is_logged = True

    @asynccontextmanager
    async def one_statement(self) -> AsyncIterator[Transaction]:
        """The same as `transaction`."""
        async with self.transaction() as tx:
            yield tx

    async def scrub(self) -> bool:
        """Empty the write-ahead log, where deleted rows would otherwise linger.

        Returns False at once if a reader, such as a backup, still needs the log.
        """
        async with self._writing:
            [(busy, _, _)] = await self._writer.patiently("PRAGMA wal_checkpoint(TRUNCATE)", 0.05)
        return not busy


def _identity(path: Path) -> tuple[int, int]:
    return path.stat().st_ino, path.lstat().st_ino
