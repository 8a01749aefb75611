"""Backgammon: the checkers of Portes, with a doubling cube and a triple."""

from typing import NamedTuple

from bot.rules.portes import Portes
from bot.rules.position import BAR, HOME, OFF


class Backgammon(Portes):
    key = "backgammon"
    has_cube = True

    def stake(self, loser: bytes) -> int:
        is_left_behind = any(loser[BAR - HOME :])
        return 3 if is_left_behind and not loser[OFF] else super().stake(loser)


class Cube(NamedTuple):
    value: int = 1
    owner: int | None = None
    """The side that took it last, and alone may double. None while it is in the middle."""
