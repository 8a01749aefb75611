"""How often one person may ask for costly things. Playing a move is never limited."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import NamedTuple

from cachetools import LRUCache

from bot.service.kernel import timing
from bot.service.kernel.refusal import Refusal


class Limit(NamedTuple):
    """So many at once, and then one more every so many seconds."""

    burst: int
    every: float


LIMITS = {
    "banter": Limit(4, 10),
    "board": Limit(6, 10),
    "challenge": Limit(20, 15),
    "hint": Limit(6, 5),
    "invitation": Limit(10, 600),
    "link": Limit(10, 10),
    "plays": Limit(10, 3),
    "record": Limit(6, 10),
    "review": Limit(30, 1),
    "share": Limit(3, 60),
    "standings": Limit(15, 3),
    "step": Limit(200, 1),
    "study": Limit(20, 2),
}
"""`docs/playing.md` lists them."""


class Limits:
    def __init__(
        self,
        limits: Mapping[str, Limit] = LIMITS,
        clock: Callable[[], float] = lambda: timing.steady(),
    ) -> None:
        self._limits = limits
        self._clock = clock
        self._full_at = LRUCache[tuple[int, str], float](10_000)
        """When, on the steady clock, a person will have their whole burst back."""

    def spend(self, user_id: int, what: str, count: int = 1) -> None:
        """Count so many requests, or raise a `Refusal` that says how long to wait."""
        (burst, every), now = self._limits[what], self._clock()
        full_at = max(self._full_at.get((user_id, what), now), now) + count * every
        if (wait := round(full_at - now - burst * every, 3)) > 0:
            raise Refusal("slow-down", seconds=ceil(wait))
        self._full_at[user_id, what] = full_at
