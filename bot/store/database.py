"""The open database: one connection that writes, a transaction at a time, and two that read."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.errors import StorageError, explained
from bot.store.schema import migrate

BUSY_SECONDS = 2.0
"""How long a write waits for another program to let go of the file."""

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]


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
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        super().__init__(connection, path)
        self._queued: list[Statement] = []
        self._committed: Reader | None = None
        """Set for as long as this has run nothing, and so sees just what that reader does."""

    def begin(self, committed: Reader, *, durable: bool) -> None:
        self.queue(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        self.queue("BEGIN IMMEDIATE")
        self._committed = committed

    def queue(self, sql: str, parameters: Parameters = ()) -> None:
        """Run a statement just before the next one, or the commit, which then raises its errors.

        That saves a trip to the connection's thread, which costs more than a small write does.
        """
        self._queued.append((sql, parameters))
        self._committed = None

    async def lookup(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        if self._committed:
            return await self._committed.lookup(sql, parameters)
        return await self.row(sql, parameters)

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        self.queue(sql, parameters)
        statements, self._queued = self._queued, []
        with explained(self._path):
            return await _in_one_trip(self._connection, statements)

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


class Database(Reader):
    """Reads see only what is committed, and never wait for a write."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._writing = asyncio.Lock()
        self._resources = AsyncExitStack()

    async def open(self) -> None:
        """Claim the file for this process, and create or migrate it. Raises `StorageError`."""
        async with AsyncExitStack() as resources:
            resources.callback(_claim(self._path).release)
            await asyncio.to_thread(migrate, self._path)
            self._writer = Transaction(await self._connect(resources), self._path)
            self._connection = await self._connect(resources)
            for pragma in ("foreign_keys = ON", "secure_delete = ON"):
                await self._writer.run(f"PRAGMA {pragma}")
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
            tx = Transaction(self._writer._connection, self._path)
            tx.begin(self, durable=durable)
            try:
                yield tx
                await tx.run("COMMIT")
            except BaseException:
                await self._writer._connection.rollback()
                raise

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
            await self._writer.run("PRAGMA busy_timeout = 50")
            try:
                [(busy, _, _)] = await self._writer.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._writer.run(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS:.0f}")
        return not busy

    async def _connect(self, resources: AsyncExitStack) -> aiosqlite.Connection:
        connecting = aiosqlite.connect(self._path, isolation_level=None, timeout=BUSY_SECONDS)
        connection = await resources.enter_async_context(connecting)
        connection.row_factory = sqlite3.Row
        return connection


async def _in_one_trip(
    connection: aiosqlite.Connection, statements: list[Statement]
) -> list[sqlite3.Row]:
    """The rows of the last statement. aiosqlite has no public way to run several at once."""

    def run() -> list[sqlite3.Row]:
        for sql, parameters in statements:
            rows = connection._conn.execute(sql, parameters).fetchall()
        return rows

    return list(await connection._execute(run))  # type: ignore[no-untyped-call]


def _claim(path: Path) -> FileLock:
    """Keep other processes out. The system lets go of the lock however this one ends."""
    lock = FileLock(f"{path.resolve()}.lock", is_singleton=True, thread_local=False)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise StorageError(
            f"Another Portes process is using {path}. Stop it, or set PORTES_DB to another file."
        ) from None
    except OSError as error:
        raise StorageError(
            f"The database {path} cannot be written ({error.strerror}). "
            "Set PORTES_DB to a file in a folder that this user may write."
        ) from error
    return lock
