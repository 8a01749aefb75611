"""Plays in the making, which every front end shows and none has confirmed."""

import json

from cachetools import LRUCache

from bot.rules import Step
from bot.service.kernel import timing
from bot.service.kernel.states import REMEMBERED
from bot.store.matches import Match

Taps = tuple[tuple[Step, ...], ...]
"""A draft, as the groups of steps that Undo takes back one at a time."""


class Drafts:
    """They are kept in memory, as each button and each page has its own copy.

    A complete one is played at the deadline. So one is also saved after the reminder, or as soon as
    it is complete on the buttons of a live match.
    """

    def __init__(self) -> None:
        self._by_turn = LRUCache[tuple[int, int], tuple[Taps, float]](REMEMBERED)

    def of(self, match: Match) -> Taps:
        if match.player_to_move is None:
            return ()
        if kept := self._by_turn.get((match.id, match.seq)):
            return kept[0]
        return tuple(tuple(Step(*step) for step in tap) for tap in json.loads(match.draft or "[]"))

    def keep(self, match: Match, taps: Taps) -> None:
        self._by_turn[match.id, match.seq] = taps, timing.steady()

    def age(self, match: Match) -> float | None:
        """Seconds since the draft last changed, if it has since the bot started.

        A page that was cut off compares this with its own last move, as the later one wins.
        """
        kept = self._by_turn.get((match.id, match.seq))
        return timing.steady() - kept[1] if kept else None
