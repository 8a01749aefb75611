"""What the coach keeps in memory. All of it can be made again."""

import asyncio
from collections import Counter
from typing import NamedTuple

from cachetools import LRUCache

from bot.house import Candidate
from bot.house.reasons.reason import Reason
from bot.rules.match import Entry, MatchState
from bot.service.kernel.keyed import KeyedLock, Memo
from bot.store.reviews import JudgedTurn

AT_ONCE = 2
"""Two reviews take turns, so that a short match need not wait out a long one."""


class Unfinished(NamedTuple):
    verdicts: list[JudgedTurn]
    puzzles: dict[int, bool]
    """Whether each mistake, by its `seq`, makes a puzzle."""


class Weighed(NamedTuple):
    candidate: Candidate
    loss: float
    """In points, against the best play."""


class Study:
    def __init__(self) -> None:
        self.waiting = Counter[int]()
        """How many reviews each person is waiting for."""
        self.people = KeyedLock[int]()
        self.matches = KeyedLock[int]()
        self.judges = asyncio.Semaphore(AT_ONCE)
        self.progress: dict[int, float] = {}
        """The share that is done of each match that is being judged for someone."""
        self.unfinished = LRUCache[int, Unfinished](8)
        """The work so far, so that a review which gave way goes on where it stopped."""
        self.histories = Memo[int, list[tuple[MatchState, Entry]]](32)
        self.replays = Memo[object, str](4)
        """As pages are sent them. Many people may open one that has been shared."""
        self.reasons = Memo[object, tuple[Reason, ...]](1024)
        self.rankings = Memo[object, list[Weighed]](256)
