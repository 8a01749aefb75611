"""Noticing that a mover is waiting for the answer to their own tap, which is not their time."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.service.kernel import timing
from bot.service.kernel.uptime import LONGEST_CHARGED_WAIT


class SlowAnswers:
    def __init__(self) -> None:
        self._since: dict[int, float] = {}
        """By match, when the tap that is being answered came."""

    @contextmanager
    def awaited(self, match_id: int) -> Iterator[bool]:
        """Yields False for a tap that comes during another, so that no wait counts twice."""
        if is_first := match_id not in self._since:
            self._since[match_id] = timing.steady()
        try:
            yield is_first
        finally:
            if is_first:
                del self._since[match_id]

    def overdue_by(self, match_id: int) -> float:
        """How much longer than usual the answer has taken so far; 0 if none is awaited."""
        waited = timing.steady() - self._since.get(match_id, timing.steady())
        return max(waited - LONGEST_CHARGED_WAIT, 0)
