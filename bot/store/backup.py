"""What a host asks for by hand: a copy, safe to take while the bot runs, and putting one back."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from bot.store import copies
from bot.store.claiming import claim
from bot.store.errors import StorageError, explained
from bot.store.schema import (
    APPLICATION_ID,
    migrations,
    refuse_if_moved,
    refuse_if_rescued,
    version_of,
)

_Progress = dict[tuple[int, str], int]
"""How many events each match has, by its id and its secret, as two files may share an id."""


def back_up(source: Path, target: Path) -> None:
    """Write one checked file, which appears whole or not at all and replaces nothing."""
    refuse_if_rescued(source)
    refuse_if_moved(source)
    if not source.is_file():
        raise StorageError(f"There is no database at {source}. Set PORTES_DB to the bot's file.")
    if os.path.isdir(target):  # noqa: PTH112 (`Path` would raise for a folder that is shut.)
        raise StorageError(f"{target} is a folder. Name a new file in it.")
    if os.path.lexists(target):
        raise StorageError(f"{target} already exists. Choose a new name, or remove it first.")
    with explained(source), closing(sqlite3.connect(source)) as connection:
        version_of(connection, source)
    copies.write(source, target)


def restore(backup: Path, database: Path) -> Path | None:
    """Put a copy of the backup in the database's place. A `StorageError` leaves both as they were.

    Returns where the replaced database now is, if there was one. Like any copy of ours, it is
    removed after `copies.KEPT_FOR`. The database's own rescued copy becomes one of those.
    """
    rescued, database = copies.rescued(database), database.resolve()
    refuse_if_moved(database)
    _check_backup(backup, database)
    with ExitStack() as stack:
        stack.callback(claim(database, alone=True).release)
        aside = copies.new_name(database, database.parent, "before-restore", time.time())
        # Staged under a name that the bot clears away, in case this process is killed.
        with copies.staged(backup, aside) as restored:
            was_there = database.exists()
            if was_there:
                _refuse_anothers(database)
                _refuse_outdated_rescue(backup, database)
                _keep_owner(database, restored)
            _swap(database, aside, restored)
        if backup.resolve() == rescued.resolve():
            shutil.move(backup, copies.new_name(database, database.parent, "rescued", time.time()))
    return aside if was_there else None


def _check_backup(backup: Path, database: Path) -> None:
    if not os.access(backup, os.R_OK) or not backup.is_file():
        raise StorageError(f"There is no file at {backup} that this user may read.")
    if database.exists() and backup.samefile(database):
        raise StorageError(f"{backup} is the database itself. Name a backup.")
    try:
        with closing(sqlite3.connect(backup)) as connection:
            if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise StorageError(f"{backup} is no backup of Portes. Name another file.")
            if connection.execute("PRAGMA user_version").fetchone()[0] > len(migrations()):
                raise StorageError(f"{backup} is from a newer version. Upgrade Portes first.")
            copies.check(connection, backup)
    except sqlite3.Error as error:
        raise StorageError(f"{backup} cannot be used ({error}). Name another backup.") from error


def _refuse_anothers(database: Path) -> None:
    """By its header alone, as the file may be damaged, and SQLite could change it further."""
    with database.open("rb") as file:
        header = file.read(72)
    if header.startswith(b"SQLite format 3\0") and header[68:] != APPLICATION_ID.to_bytes(4):
        raise StorageError(
            f"{database} is another program's database. Set PORTES_DB to another file."
        )


def _refuse_outdated_rescue(backup: Path, database: Path) -> None:
    """The host was told to restore it, perhaps long ago, and does not mean to lose any move."""
    if backup.suffix != copies.RESCUED:
        return
    saved, current = _progress(backup), _progress(database)
    if lost := _matches_ahead(current, saved):
        won = _matches_ahead(saved, current)
        choice = " Or restore the renamed copy: only one file can be kept." if won else ""
        raise StorageError(
            f"Matches that are further on in {database}: {lost}. In {backup}: {won}. "
            f"Rename the copy to end in .bak, and start the bot with the database as it is.{choice}"
        )


def _progress(path: Path) -> _Progress:
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as connection:
        return {
            row[:2]: row[2] for row in connection.execute("SELECT id, secret, seq FROM matches")
        }
    return {}


def _matches_ahead(these: _Progress, those: _Progress) -> int:
    return sum(events > those.get(match, 0) for match, events in these.items())


def _keep_owner(database: Path, restored: Path) -> None:
    """Otherwise the bot could not open what root has restored."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(restored, database.stat().st_uid, database.stat().st_gid)


def _swap(database: Path, aside: Path, restored: Path) -> None:
    """The log goes with the old file: it holds the latest moves, and would damage the new one."""
    with ExitStack() as undoing:
        for ending in (*copies.SIDE_FILES, ""):
            if (old := Path(f"{database}{ending}")).exists():
                undoing.callback(old.rename(f"{aside}{ending}").rename, old)
        restored.rename(database)
        undoing.pop_all()
