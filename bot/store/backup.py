"""A consistent copy of the database, safe to take while the bot runs."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.errors import StorageError, explained
from bot.store.schema import version_of


def back_up(source: Path, target: Path) -> None:
    """Write one self-contained file, which appears whole or not at all and replaces nothing."""
    if not source.is_file():
        raise StorageError(f"There is no database at {source}. Set PORTES_DB to the bot's file.")
    if target.exists():
        raise StorageError(f"{target} already exists. Choose a new name, or remove it first.")
    try:
        with (
            TemporaryDirectory(dir=target.parent) as folder,
            explained(source),
            closing(sqlite3.connect(source)) as connection,
        ):
            version_of(connection, source)
            partial = Path(folder, target.name)
            connection.execute("VACUUM INTO ?", [str(partial)])
            partial.chmod(0o600)
            partial.replace(target)
    except OSError as error:
        raise StorageError(f"{target} cannot be written: {error.strerror}.") from error
