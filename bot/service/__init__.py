"""The match engine: commands in, news out. It calls no front end, and writes nobody's markup.

Each thing that a person can do is one function that takes a `Service`. `start` sets the house and
the clocks going.
"""

from bot.service.engine import Service, start
from bot.service.kernel.refusal import Refusal
from bot.service.table import Table

__all__ = ["Refusal", "Service", "Table", "start"]
