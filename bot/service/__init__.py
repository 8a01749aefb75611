"""The use cases, one module for each family of them. Nothing here knows about Discord."""

from bot.service.refusal import Refusal
from bot.service.table import Service, Table

__all__ = ["Refusal", "Service", "Table"]
