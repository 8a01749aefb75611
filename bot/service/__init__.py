"""The match engine: commands in, news out. Nothing here knows about Discord.

Each thing that a person can do is one function that takes a `Service`. `start` sets the house and
the clocks going.
"""

from bot.service.core import Service
from bot.service.engine import start
from bot.service.refusal import Refusal
from bot.service.table import Table

__all__ = ["Refusal", "Service", "Table", "start"]
