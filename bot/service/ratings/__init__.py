"""Ratings and standings: running totals of results, which `rebuild` can work out again."""

from bot.service.ratings.recording import rebuild

__all__ = ["rebuild"]
