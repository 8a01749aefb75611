"""Match records: `.mat` files that other programs can import and anyone can check."""

from bot.records.digest import digest
from bot.records.errors import RecordError
from bot.records.importing import Record, read
from bot.records.reading import LARGEST_RECORD
from bot.records.verifying import Verified, summarise, verify
from bot.records.writing import write

__all__ = [
    "LARGEST_RECORD",
    "Record",
    "RecordError",
    "Verified",
    "digest",
    "read",
    "summarise",
    "verify",
    "write",
]
