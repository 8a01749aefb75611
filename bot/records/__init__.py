"""Match records: `.mat` files that other programs can import and anyone can check."""

from bot.records.reading import LARGEST_RECORD, RecordError
from bot.records.verifying import Verified, verify
from bot.records.writing import write

__all__ = ["LARGEST_RECORD", "RecordError", "Verified", "verify", "write"]
