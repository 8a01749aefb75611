"""Bringing a page's draft to the message in Discord: soon, but not with an edit for each touch."""

import asyncio
from collections.abc import Callable

from bot.service import Refusal
from bot.service.kernel import timing
from bot.service.kernel.limits import Limit, Limits

STILL_FOR = 3
"""Seconds that a draft must stand. A turn that is confirmed sooner costs no edit."""
EDITS = Limit(burst=4, every=timing.GATHERING)
"""For each match."""


class DraftRelay:
    def __init__(self, deliver: Callable[[int], None]) -> None:
        self._deliver = deliver
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._limits = Limits({"edit": EDITS})

    def note(self, match_id: int) -> None:
        """A page has changed the match's draft."""
        self.drop(match_id)
        loop = asyncio.get_running_loop()
        self._timers[match_id] = loop.call_later(STILL_FOR, self._ring, match_id)

    def drop(self, match_id: int) -> None:
        if timer := self._timers.pop(match_id, None):
            timer.cancel()

    def stop(self) -> None:
        for match_id in list(self._timers):
            self.drop(match_id)

    def _ring(self, match_id: int) -> None:
        del self._timers[match_id]
        try:
            self._limits.spend(match_id, "edit")
        except Refusal:
            self.note(match_id)
        else:
            self._deliver(match_id)
