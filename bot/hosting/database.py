"""What `portes check` finds out about the database and its daily copies."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from bot.clock import DAY, HOUR
from bot.hosting.findings import Finding
from bot.store import copies
from bot.store.claiming import InUseError, claim
from bot.store.errors import StorageError, explained
from bot.store.schema import migrate, migrations, refuse_if_rescued, version_of


def examine(named: Path) -> tuple[Finding, bool]:
    """Also whether a bot is running. If none is, the file is created or upgraded, as by a bot."""
    path = named.resolve()
    try:
        refuse_if_rescued(named)
        older = _migrate(path)
    except InUseError:
        return _finding(path, None), True
    except StorageError as error:
        return Finding("FIX", "Database", str(error)), False
    return _finding(path, older), False


def _finding(path: Path, older: Path | None) -> Finding:
    try:
        _require_writable(path)
        if not path.exists():
            raise StorageError(f"{path} is gone from under the running bot. Put it back.")
        # Not read-only: such a connection would leave its -wal and -shm files behind.
        with explained(path), closing(sqlite3.connect(path)) as connection:
            version = version_of(connection, path)
            copies.check(connection, path)
            has_matches = version and connection.execute("SELECT 1 FROM matches").fetchone()
    except StorageError as error:
        return Finding("FIX", "Database", str(error))
    if older:
        text = f"{path} was upgraded just now. To go back to the older version, restore {older}."
        return Finding("note", "Database", text)
    if not has_matches:
        text = f"{path} is sound, and has no matches. If it should, check the folder and PORTES_DB."
        return Finding("note", "Database", text)
    state = (
        "is up to date" if version == len(migrations()) else "will be migrated at the next start"
    )
    return Finding("ok", "Database", f"{path} is sound, and {state}.")


def backups(database: Path, folder: Path, *, is_running: bool) -> Finding:
    # The bot makes whatever part of the path is missing.
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    if not _may_write_in(nearest):
        remedy = "Set PORTES_BACKUPS to a folder that this user may write, and restart the bot."
        return Finding("FIX", "Backups", f"No copy can be written in {folder}. {remedy}")
    if not is_running:
        return Finding("ok", "Backups", f"Once the bot runs, daily copies will go to {folder}.")
    with suppress(OSError):
        for copy in sorted(copies.find(database, folder), reverse=True):
            if copy.kind == "daily" and copy.is_whole and copy.made_at > time.time() - DAY - HOUR:
                return Finding("ok", "Backups", f"The latest daily copy is {copy.path}.")
    remedy = "Check again in a minute. If the setting is new, restart the bot; else see its log."
    return Finding("FIX", "Backups", f"{folder} has no copy from the last day. {remedy}")


def _migrate(path: Path) -> Path | None:
    if not os.path.lexists(path.parent):
        raise StorageError(f"The folder of {path} is missing. Make it, or change PORTES_DB.")
    lock = claim(path, alone=True)
    try:
        _require_writable(path)
        return migrate(path)
    finally:
        lock.release()


def _require_writable(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112 (`Path` would raise for a folder that is shut.)
        raise StorageError(f"{path} is a folder. Set PORTES_DB to a file in it.")
    if not _may_write_in(path.parent) or (path.exists() and not os.access(path, os.W_OK)):
        remedy = "Set PORTES_DB to a file in a folder that this user may write."
        raise StorageError(f"{path} cannot be written. {remedy}")


def _may_write_in(folder: Path) -> bool:
    return os.access(folder, os.W_OK | os.X_OK) and folder.is_dir()
