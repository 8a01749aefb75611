"""Match records: `.mat` files that other programs can import and anyone can check."""

from bot.records.digest import digest
from bot.records.reading import LARGEST_RECORD, RecordError
from bot.records.verifying import Verified, summarise, verify
from bot.records.writing import write

__all__ = ["LARGEST_RECORD", "RecordError", "Verified", "digest", "summarise", "verify", "write"]
