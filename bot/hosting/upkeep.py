"""What `portes check` finds out about the database, its daily copies and the health address."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator
from contextlib import closing
from pathlib import Path

import aiohttp

from bot.config import Config
from bot.hosting.findings import Finding
from bot.hosting.ports import from_here, is_ours
from bot.store.claiming import claim
from bot.store.errors import StorageError, explained
from bot.store.schema import migrate, migrations, version_of

_PATIENCE = 10.0


async def findings(settings: Config) -> AsyncIterator[Finding]:
    yield _database(settings.database.resolve())
    if settings.backups:
        yield _backups(settings.backups.resolve())
    if settings.status:
        yield await _status(settings, *settings.status)


def _database(path: Path) -> Finding:
    is_new = not os.path.lexists(path)
    if not _may_write_in(path.parent) or not (is_new or os.access(path, os.W_OK)):
        remedy = "Set PORTES_DB to a file in a folder that this user may write."
        return Finding("FIX", "Database", f"{path} cannot be written. {remedy}")
    try:
        older = _migrate_unless_in_use(path)
        # Not read-only: such a connection would leave its -wal and -shm files behind.
        with explained(path), closing(sqlite3.connect(path)) as connection:
            is_current = version_of(connection, path) == len(migrations())
            is_sound = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    except StorageError as error:
        return Finding("FIX", "Database", str(error))
    if not is_sound:
        return Finding("FIX", "Database", f"{path} is damaged. Use `portes restore` with a backup.")
    if is_new:
        text = f"{path} was created, empty. If you have one already, check from the bot's folder."
        return Finding("note", "Database", text)
    if older:
        text = f"{path} was upgraded just now. To go back to the older version, restore {older}."
        return Finding("note", "Database", text)
    state = "is up to date" if is_current else "will be migrated at the next start"
    return Finding("ok", "Database", f"{path} is sound, and {state}.")


def _migrate_unless_in_use(path: Path) -> Path | None:
    try:
        lock = claim(path)
    except StorageError:
        return None
    try:
        return migrate(path)
    finally:
        lock.release()


def _backups(folder: Path) -> Finding:
    """The bot makes whatever part of the path is missing."""
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    if _may_write_in(nearest):
        return Finding("ok", "Backups", f"The daily copies go to {folder}.")
    remedy = "Set PORTES_BACKUPS to a folder that this user may write."
    return Finding("FIX", "Backups", f"No copy can be written in {folder}. {remedy}")


def _may_write_in(folder: Path) -> bool:
    return os.access(folder, os.W_OK | os.X_OK) and folder.is_dir()


async def _status(settings: Config, host: str, port: int) -> Finding:
    place, remedy = f"{host} port {port}", "Set PORTES_STATUS to another host:port."
    if not await is_ours(host):
        return Finding("FIX", "Health", f"This machine has no address {host}. {remedy}")
    local = from_here(host, port)
    if settings.url and local == from_here(*settings.listen):
        return Finding("FIX", "Health", f"The touch board needs {place}. {remedy}")
    try:
        async with asyncio.timeout(_PATIENCE), aiohttp.ClientSession() as session:
            answer = await session.get(local / "healthz", allow_redirects=False)
            text = await answer.text(errors="replace")
    except aiohttp.ClientConnectorError:
        return Finding("note", "Health", f"Nothing listens on {place} until the bot runs.")
    except (aiohttp.ClientError, OSError):
        text = ""
    if not text.startswith("gateway: "):
        return Finding("FIX", "Health", f"Another program has {place}. {remedy}")
    if faults := [line for line in text.splitlines() if not line.endswith(": ok")]:
        text = f"The bot on {place} reports {'; '.join(faults)}. If that lasts, see its log."
        return Finding("FIX", "Health", text)
    return Finding("ok", "Health", f"The bot on {place} reports no fault.")
