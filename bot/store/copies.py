"""Copies of the database: making a checked one, and naming and finding those that we remove.

A copy's name holds its kind and its time, so the folder is the only record that is needed.
"""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkstemp
from threading import Event
from typing import Literal, NamedTuple, get_args

from bot.clock import DAY
from bot.store.errors import DiskError, StorageError, explained

KEPT_FOR = 14 * DAY
"""For every kind, as each holds people who may have been forgotten since."""
SPARE_BYTES = 20_000_000
"""A copy leaves this much free, as the database may have to grow on the same disk."""
SIDE_FILES = "-wal", "-shm", "-journal"
"""What SQLite may keep beside a file, under its name."""
RESCUED = ".rescued"
_STAMP = "%Y-%m-%dT%H%M%SZ"
_STEPS_BETWEEN_LOOKS = 100_000

Kind = Literal["daily", "before-upgrade", "before-restore", "rescued"]


class Copy(NamedTuple):
    path: Path
    kind: str
    made_at: float
    is_whole: bool
    """False for what a process left that was killed while it copied."""


def new_name(database: Path, folder: Path, kind: Kind, now: float) -> Path:
    """A name that is free, and that `find` knows."""
    path = folder / f"{database.name}.{kind}-{datetime.fromtimestamp(now, UTC):{_STAMP}}.bak"
    return new_name(database, folder, kind, now + 1) if os.path.lexists(path) else path


def rescued(database: Path) -> Path:
    """Where a bot saves everything once its file is moved. It follows no link, which may be new."""
    return Path(f"{database.absolute()}{RESCUED}")


def find(database: Path, folder: Path) -> list[Copy]:
    """Only plain files that have exactly such a name. Raises `OSError`."""
    ours = re.compile(
        rf"{re.escape(database.name)}\.({'|'.join(get_args(Kind))})-"
        rf"(\d{{4}}-\d\d-\d\dT\d{{6}}Z)\.bak(\.\w+\.partial)?({'|'.join(SIDE_FILES)})?"
    )
    found = []
    for path in folder.iterdir() if folder.is_dir() else ():
        if (parts := ours.fullmatch(path.name)) and path.is_file() and not path.is_symlink():
            with suppress(ValueError):
                made_at = datetime.strptime(parts[2], _STAMP).replace(tzinfo=UTC).timestamp()
                found.append(Copy(path, parts[1], made_at, not parts[3]))
    return found


def write(source: Path, target: Path, stop: Event | None = None) -> None:
    """One self-contained file that has passed SQLite's check. It appears whole or not at all."""
    with staged(source, target, stop) as partial:
        partial.replace(target)


@contextmanager
def staged(source: Path, target: Path, stop: Event | None = None) -> Iterator[Path]:
    """A checked copy beside `target`, for the caller to rename. Raises `StorageError`.

    It only reads the source, so nobody's write waits for it. Setting `stop` makes it fail soon.
    """
    full = StorageError(f"{target} cannot be written: the disk is full or faulty. Free some space.")
    try:
        descriptor, name = mkstemp(".partial", f"{target.name}.", target.parent)
        os.close(descriptor)
        partial = Path(name)
        try:
            with explained(source), _opened(source, stop) as connection:
                if not _has_room(connection, target.parent):
                    raise full
                connection.execute("VACUUM INTO ?", [name])
            with explained(source), _opened(partial, stop) as connection:
                check(connection, source)
            with partial.open("rb+") as file:
                os.fsync(file.fileno())
            yield partial
        finally:
            for ending in ("", *SIDE_FILES):
                Path(name + ending).unlink(missing_ok=True)
        _sync_names(target.parent)
    except DiskError as error:
        raise full from error
    except OSError as error:
        raise StorageError(f"{target} cannot be written: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StorageError(f"{source} could not be copied: {error}.") from error


def check(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        remedy = "Use `portes restore` with a sound backup."
        raise StorageError(f"{path} is damaged: it fails SQLite's integrity check. {remedy}")


@contextmanager
def _opened(path: Path, stop: Event | None) -> Iterator[sqlite3.Connection]:
    # Without a mode, SQLite would create a file that has gone missing, and copy that.
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)) as connection:
        if stop:
            connection.set_progress_handler(stop.is_set, _STEPS_BETWEEN_LOOKS)
        yield connection


def _has_room(source: sqlite3.Connection, folder: Path) -> bool:
    [(size,)] = source.execute(
        "SELECT (page_count - freelist_count) * page_size"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    disk = shutil.disk_usage(folder)
    # Some network folders give no figures at all.
    return not disk.total or disk.free >= int(size) + SPARE_BYTES


def _sync_names(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
