"""The small interface between the house's search and whatever judges positions for it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from bot.house.endings import bounded
from bot.house.features import Floats
from bot.rules import Game, Position

POINTS: Floats = np.array([2, 1, 0, -1, -2], np.float32)
"""The five ways a game can end for a side, in the order of every row of chances."""

CERTAIN = np.eye(len(POINTS), dtype=np.float32)
"""The row of chances for each ending, once it has happened."""


class Stage(NamedTuple):
    """One more roll of look-ahead, for the `keep` best plays within `window` points of the top."""

    keep: int
    window: float


class Evaluator(Protocol):
    """Judges positions of unfinished games for the side that has just moved."""

    name: str
    stages: tuple[Stage, ...]

    def chances(self, results: Sequence[Position], depth: int) -> Floats:
        """A row of five chances for each position, looking up to `len(stages)` rolls ahead."""


def values_of(chances: Floats, stakes: Floats = POINTS) -> Floats:
    """What each row of chances is worth.

    Not `@`, which for rows of five now and then warns of an invalid value on an AVX-512 processor.
    """
    return np.asarray((chances * stakes).sum(axis=1))


def chances_of(game: Game, evaluator: Evaluator, results: Sequence[Position], depth: int) -> Floats:
    """As `Evaluator.chances`, but exact wherever the game is over, and within `endings`' bounds."""
    chances = np.empty((len(results), len(POINTS)), np.float32)
    going_on = []
    for index, result in enumerate(results):
        if ending := game.decided(result):
            chances[index] = CERTAIN[2 - ending.points]
        else:
            going_on.append(index)
    if going_on:
        chances[going_on] = bounded(
            game, [results[i] for i in going_on], depth, lambda rest: evaluator.chances(rest, depth)
        )
    return chances
