"""Creating and migrating the database. `PRAGMA user_version` counts the migrations applied."""

import logging
import os
import shlex
import sqlite3
import time
from contextlib import closing, suppress
from importlib.resources import files
from pathlib import Path

from bot.clock import DAY
from bot.store import copies
from bot.store.errors import StorageError, explained

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"Tvli")


def migrations() -> list[str]:
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in scripts if file.name.endswith(".sql")]


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """The file's version, found without writing. Refuses a newer file, or another program's."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StorageError(f"{path} is another program's database. Set PORTES_DB to another file.")
    if version > len(migrations()):
        raise StorageError(
            f"The database {path} was written by a newer version of Portes, and is left "
            "untouched. Upgrade Portes, or restore an older backup."
        )
    return version


def refuse_if_moved(path: Path) -> None:
    """Opening the name would make an empty file, and SQLite would then delete the log."""
    file = path.resolve()
    log_file = Path(f"{file}-wal")
    with suppress(OSError):
        if not file.exists() and log_file.stat().st_size:
            raise StorageError(
                f"{file} is gone, and its latest moves are in {log_file.name}. Put it back "
                "under that name. Or stop the bot and delete the log, to give those moves up."
            )


def refuse_if_rescued(path: Path) -> None:
    """What has the name now may be empty, or a copy that lacks the latest moves."""
    if os.path.lexists(rescued := copies.rescued(path)):
        raise StorageError(
            f"{path} was moved or replaced under a running bot, which saved a copy and stopped. "
            "A moved file may lack the latest moves. First set PORTES_DB, or any link. Then, "
            f"where you start the bot, run `portes restore {shlex.quote(str(rescued))}`."
        )


def migrate(path: Path) -> Path | None:
    """Bring the file up to date, each migration whole or not at all, and only with a copy.

    Returns that copy, if one was needed.
    """
    refuse_if_rescued(path)
    refuse_if_moved(path)
    with suppress(OSError):  # It exists, or SQLite is about to name the fault.
        path.touch(0o600, exist_ok=False)
    with explained(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = version_of(connection, path)
        scripts = migrations()[version:]
        copy = _copy_before_upgrade(path.resolve()) if version and scripts else None
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(scripts, start=version + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {number}; COMMIT;"
                )
        except sqlite3.Error:
            connection.rollback()
            if copy and version_of(connection, path) == version:
                copy.unlink()  # Nothing has changed, and each new start would add another.
            raise
        if copy:
            message = "The database is upgraded. What it was is kept for %d days, as %s."
            log.info(message, copies.KEPT_FOR // DAY, copy)
        # SQLite opens a read-only file without complaint, so find out before the first move.
        connection.executescript("BEGIN IMMEDIATE; DELETE FROM heartbeat; ROLLBACK;")
    return copy


def _copy_before_upgrade(path: Path) -> Path:
    copy = copies.new_name(path, path.parent, "before-upgrade", time.time())
    try:
        copies.write(path, copy)
    except StorageError as error:
        raise StorageError(
            f"The database is not upgraded, as no copy of it could be made first. {error}"
        ) from error
    return copy
