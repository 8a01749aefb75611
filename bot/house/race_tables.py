"""How soon one side of a race can finish, or bear off a first checker.

`tools.race_tables` builds the tables.
Each row has, for every number of rolls from 0, the best chance of being done within so many.
Tavla has tables of its own, since a side that may not waste pips is sometimes slower.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.house.features import Floats
from bot.rules import BAR, CHECKERS, HOME, OFF, Game

Counts = NDArray[np.intp]

HORIZON = 20
"""The length of a row. So many rolls end any position of the tables, to within their precision."""
PRECISION = 4095
"""A stored chance is in so many parts."""
TABLES = "bear_offs", "last_pips", "first_off"
HOME_BITS = 1 << np.arange(HOME)


class Family:
    """Every way to put checkers on some points at a cost within a budget, each with its number."""

    def __init__(self, costs: Sequence[int], budget: int) -> None:
        """`costs` has the cost of one checker for each point."""
        self.costs, self.budget = np.array(costs), budget
        self._ways = np.ones((len(costs) + 1, budget + 1), np.intp)
        """How many ways there are for the points from each on, within each budget."""
        for point, cost in reversed(list(enumerate(costs))):
            self._ways[point] = self._ways[point + 1]
            for left in range(cost, budget + 1):
                self._ways[point, left] += self._ways[point, left - cost]

    def holds(self, counts: Counts) -> NDArray[np.bool_]:
        return np.asarray(counts @ self.costs <= self.budget)

    def numbers(self, counts: Counts) -> Counts:
        """In dictionary order: at each point, the ways with fewer checkers there come earlier."""
        spent, points = counts * self.costs, np.arange(len(self.costs))
        left = self.budget - spent.cumsum(axis=1)
        return np.asarray((self._ways[points, left + spent] - self._ways[points, left]).sum(axis=1))


BEAR_OFFS = Family([1] * HOME, CHECKERS)
"""On points 1 to 6."""
LAST_PIPS = Family(range(1, BAR), 36)
"""On points 1 to 24, with at most so many pips to go."""
STRAGGLERS = Family(range(1, BAR - HOME), 24)
"""On points 7 to 24, at most so many pips from home. Of home, it matters which points are empty."""


class Bounds(NamedTuple):
    """Rows for many sides. Where a side is in a table, the two are the same."""

    least: Floats
    most: Floats


def finishing(game: Game, sides: Counts) -> Bounds:
    """A side that is in no table is at best as quick as with all its checkers already home."""
    home, outside = sides[:, 1 : HOME + 1].copy(), sides[:, HOME + 1 :].sum(axis=1)
    home[:, -1] += outside
    most = _rows(game, "bear_offs", BEAR_OFFS.numbers(home))
    late = (outside > 0) & LAST_PIPS.holds(sides[:, 1:BAR])
    most[late] = _rows(game, "last_pips", LAST_PIPS.numbers(sides[late, 1:BAR]))
    return Bounds(most * (late | (outside == 0))[:, None], most)


def first_off(game: Game, sides: Counts) -> Bounds:
    """A side that is in no table needs a step for each straggler, and gets at best four a roll."""
    steps = sides[:, HOME + 1 :].sum(axis=1) + 1
    most = (4 * np.arange(HORIZON) >= steps[:, None]).astype(np.float32)
    least = np.zeros_like(most)
    least[sides[:, OFF] > 0] = most[sides[:, OFF] > 0] = 1
    near = (sides[:, OFF] == 0) & STRAGGLERS.holds(sides[:, HOME + 1 : BAR])
    occupied = (sides[near, 1 : HOME + 1] > 0) @ HOME_BITS
    numbers = STRAGGLERS.numbers(sides[near, HOME + 1 : BAR]) << HOME | occupied
    least[near] = most[near] = _rows(game, "first_off", numbers)
    return Bounds(least, most)


class Table(NamedTuple):
    """A row rises from 0 to `PRECISION` within a few rolls, so only that stretch is kept."""

    starts: NDArray[np.uint8]
    """For each row, the number of rolls at which its stretch begins."""
    stretches: NDArray[np.uint16]

    def rows(self, numbers: Counts) -> NDArray[np.uint16]:
        """At their full length, in parts of `PRECISION`."""
        starts = self.starts[numbers, None]
        rows = (np.arange(HORIZON) >= starts) * np.uint16(PRECISION)
        places = starts + np.arange(self.stretches.shape[1])
        rows[np.arange(len(rows))[:, None], places] = self.stretches[numbers]
        return np.asarray(rows)


def _rows(game: Game, table: str, numbers: Counts) -> Floats:
    parts = load(table, game.may_waste_pips).rows(numbers)
    return np.asarray(parts / np.float32(PRECISION), np.float32)


def stored_name(table: str, may_waste_pips: bool) -> str:
    return table if may_waste_pips else f"{table}_without_waste"


@cache
def load(table: str, may_waste_pips: bool) -> Table:
    """It is stored by columns, as differences from the row before, which compress well."""
    name = stored_name(table, may_waste_pips)
    with (files("bot.house") / "races.npz").open("rb") as file, np.load(file) as arrays:
        starts, columns = arrays[f"{name}_starts"], arrays[name]
    return Table(starts, columns.cumsum(axis=1, out=columns).T)
