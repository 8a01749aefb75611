"""The open database: one connection that writes, a transaction at a time, and one that reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite
from filelock import FileLock, Timeout

from bot.store.errors import StorageError, explained
from bot.store.schema import migrate

BUSY_SECONDS = 2.0
"""How long a write waits for another program to let go of the file."""

Parameters = Sequence[object] | Mapping[str, object]


class Reader:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with explained(self._path):
            return list(await self._connection.execute_fetchall(sql, parameters))

    async def row(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, parameters)), None)


class Transaction(Reader):
    async def run(self, sql: str, parameters: Parameters = ()) -> None:
        await self.rows(sql, parameters)

    async def run_for_each(self, sql: str, rows: Iterable[Parameters]) -> None:
        with explained(self._path):
            await self._connection.executemany(sql, rows)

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
            self._resources = resources.pop_all()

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
            try:
                with explained(self._path):
                    await self._writer._connection.executescript(
                        f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}; BEGIN IMMEDIATE"
                    )
                yield self._writer
                await self._writer.run("COMMIT")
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
