"""Every SQL statement. Functions that write take a `Transaction`; the others take any `Reader`."""

from bot.store.database import Database, Reader, Transaction
from bot.store.errors import StorageError

__all__ = ["Database", "Reader", "StorageError", "Transaction"]
