"""Backgammon's match-equity table. Each entry is what the cube model makes of a new game."""

from functools import cache, partial

import numpy as np

from bot.house.cube_model import EFFICIENCY, Outlook, Wager, after_moving

WINS = 0.719, 0.270, 0.011
"""The shares of wins that are for 1, 2 and 3 without a cube. From `tools.match_equity`."""
OPENING_SWING = 0.026
"""How far from even a game is at a side's first chance to double, on average. From the same."""
LONGEST = 48
"""A greater need counts as this."""

_NEW_GAME = Outlook(
    win=0.5 + np.array([-OPENING_SWING, OPENING_SWING]),
    wins=np.array([WINS]),
    losses=np.array([WINS]),
    efficiency=np.array([EFFICIENCY]),
)
_ENDLESS = 2**40


def for_money(cube: int = 1, owned: bool | None = None) -> Wager:
    return Wager(lambda need, other: other - need, _ENDLESS, _ENDLESS, cube, owned)


def at_score(
    need: int, other: int, cube: int = 1, owned: bool | None = None, crawford: bool = False
) -> Wager:
    table = partial(match_equity, past_crawford=min(need, other) == 1)
    return Wager(table, min(need, LONGEST), min(other, LONGEST), cube, owned, crawford)


@cache
def match_equity(need: int, other: int, *, past_crawford: bool = False) -> float:
    """Between games, from -1 to 1. At a need of 1, the Crawford game is next unless it is past."""
    if need <= 0 or other <= 0:
        return 1.0 if need <= 0 else -1.0
    if need == other:
        return 0.0
    if need > other:
        return -match_equity(other, need, past_crawford=past_crawford)
    # Shorter scores first, or the recursion would be as deep as the match is long.
    for shorter in range(1, other):
        match_equity(need, shorter, past_crawford=past_crawford)
    wager = at_score(need, other, crawford=need == 1 and not past_crawford)
    starting = after_moving(_NEW_GAME, wager) - after_moving(_NEW_GAME, wager.flipped())
    return float(starting.mean() / 2)
