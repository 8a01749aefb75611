"""Creating and migrating the database. `PRAGMA user_version` counts the migrations applied."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.store.errors import StorageError, explained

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


def migrate(path: Path) -> None:
    """Bring the file up to date, each migration whole or not at all."""
    with explained(path), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = version_of(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(migrations()[version:], start=version + 1):
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )
        # SQLite opens a read-only file without complaint, so find out before the first move.
        connection.executescript("BEGIN IMMEDIATE; DELETE FROM heartbeat; ROLLBACK;")
