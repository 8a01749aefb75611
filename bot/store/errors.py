"""Trouble with the database file, put in words for whoever hosts the bot."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_UNWRITABLE = "cannot be written. Set PORTES_DB to a file in a folder that this user may write."
_DAMAGED = "is damaged, or is no database. Restore a backup, or set PORTES_DB to another file."
_ADVICE = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program.",
    sqlite3.SQLITE_FULL: "cannot grow because the disk is full. Free some space.",
    sqlite3.SQLITE_IOERR: "met a disk error. Check that the disk is sound and not full.",
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class StorageError(Exception):
    """The file cannot be used as things stand. The message says what to do; nothing was written."""


class DiskError(StorageError):
    """The disk is full, or it failed, which is how some systems report a full one."""

    is_logged = False


def is_news(record: logging.LogRecord) -> bool:
    """A filter for the log, as everything that meets a full disk would report it again."""
    return not any(isinstance(part, DiskError) and part.is_logged for part in record.args or ())


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn trouble with the file into `StorageError`. A faulty statement passes through."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if advice := _ADVICE.get(code):
            is_disk = code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
            kind = DiskError if is_disk else StorageError
            raise kind(f"The database {path} {advice}") from error
        raise
