"""Keeping other processes away from the database."""

from pathlib import Path

from filelock import FileLock, Timeout

from bot.store.errors import StorageError

_PATIENCE = 2
"""Seconds, in which a `portes check` that was started at the same time lets go."""


class InUseError(StorageError):
    pass


def claim(path: Path, *, alone: bool = False) -> FileLock:
    """The system lets go of the lock however this process ends.

    Claims from one process share the lock, unless one is to be `alone`.
    """
    lock = FileLock(f"{path.resolve()}.lock", is_singleton=not alone, thread_local=False)
    try:
        lock.acquire(timeout=0 if alone else _PATIENCE)
    except Timeout:
        remedy = "Stop it first." if alone else "Stop it, or set PORTES_DB to another file."
        raise InUseError(f"Another Portes process is using {path}. {remedy}") from None
    except OSError as error:
        raise StorageError(
            f"The database {path} cannot be written ({error.strerror}). "
            "Set PORTES_DB to a file in a folder that this user may write."
        ) from error
    return lock
