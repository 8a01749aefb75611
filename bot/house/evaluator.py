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

POINTS_WITH_TRIPLES: Floats = np.array([3, *POINTS, -3], np.float32)
"""The same as `POINTS` for backgammon, whose rows have seven chances."""


def points_of(game: Game) -> Floats:
    return POINTS_WITH_TRIPLES if game.has_cube else POINTS


class Stage(NamedTuple):
    """One more roll of look-ahead, for the `keep` best plays within `window` points of the top."""

    keep: int
    window: float


class Evaluator(Protocol):
    """Judges positions of unfinished games for the side that has just moved."""

    name: str
    stages: tuple[Stage, ...]

    def chances(self, results: Sequence[Position], depth: int) -> Floats:
        """A row of chances for each position, looking up to `len(stages)` rolls ahead."""


def values_of(chances: Floats, stakes: Floats = POINTS) -> Floats:
    """What each row of chances is worth.

    Not `@`, which for rows of five now and then warns of an invalid value on an AVX-512 processor.
    """
    return np.asarray((chances * stakes).sum(axis=1))


def chances_of(game: Game, evaluator: Evaluator, results: Sequence[Position], depth: int) -> Floats:
    """As `Evaluator.chances`, but exact wherever the game is over, and within `endings`' bounds."""
    points = points_of(game)
    chances = np.empty((len(results), len(points)), np.float32)
    going_on = []
    for index, result in enumerate(results):
        if ending := game.decided(result):
            chances[index] = points == ending.points
        else:
            going_on.append(index)
    if going_on:
        chances[going_on] = bounded(
            game, [results[i] for i in going_on], depth, lambda rest: evaluator.chances(rest, depth)
        )
    return chances
