"""Build `bot/house/races.npz`, which `bot.house.race_tables` reads.

In a race every die can be played, so the best play of a roll is the best step of one die after the
best step of the other. Each number of rolls gets the plays that are best for that number.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot.house.features import Floats
from bot.house.race_tables import (
    BEAR_OFFS,
    HOME_BITS,
    HORIZON,
    LAST_PIPS,
    PRECISION,
    STRAGGLERS,
    TABLES,
    Counts,
    Family,
    Table,
    stored_name,
)
from bot.rules import HOME, ROLLS

FILE = Path(__file__).parents[1] / "bot/house/races.npz"
DICE = range(1, 7)

Steps = dict[int, list[tuple[Counts, Counts, Counts | int]]]
"""For each die: groups of rows that can take a step, the rows that it leads to, and its waste."""
NO_WASTE = 2.0
"""A fine for each wasted pip that outweighs any chance, and so keeps Tavla's rule."""


def members(family: Family) -> Counts:
    """In the order of their numbers."""

    def fill(costs: list[int], budget: int) -> Iterator[tuple[int, ...]]:
        if not costs or costs[0] > budget:
            yield (0,) * len(costs)
            return
        for count in range(budget // costs[0] + 1):
            for rest in fill(costs[1:], budget - count * costs[0]):
                yield count, *rest

    return np.array(list(fill(family.costs.tolist(), family.budget)))


def moved(counts: Counts, source: int, die: int) -> Counts:
    """Column 0 is point 1. A checker that goes past it leaves the counts."""
    after = counts.copy()
    after[:, source - 1] -= 1
    if source > die:
        after[:, source - die - 1] += 1
    return after


def solve(steps: Steps, done: Floats, fine: float) -> Floats:
    """By number of rolls and by row. `done` is 1 for the rows that need no roll."""

    def step(values: Floats, die: int) -> Floats:
        best = np.full_like(values, -np.inf)
        for rows, onward, waste in steps[die]:
            best[rows] = np.maximum(best[rows], values[onward] - fine * waste)
        return best

    columns = [done]
    while len(columns) < HORIZON:
        last, total = {die: step(columns[-1], die) for die in DICE}, np.zeros_like(done)
        for high, low in ROLLS:
            if high == low:
                best = step(step(step(last[high], high), high), high)
            else:
                best = np.maximum(step(last[high], low), step(last[low], high))
            if fine:
                best -= fine * np.rint((best - 0.5) / fine)  # The fines have chosen the play.
            total += best if high == low else 2 * best
        columns.append(total / np.float32(36))
    return np.array(columns)


def finishing(family: Family, fine: float = 0) -> Floats:
    counts, steps = members(family), Steps({die: [] for die in DICE})
    rearmost = ((counts > 0) * np.arange(1, counts.shape[1] + 1)).max(axis=1)
    for die in DICE:
        for source in range(1, counts.shape[1] + 1):
            legal = counts[:, source - 1] > 0
            if source <= die:
                legal &= rearmost <= (HOME if source == die else source)
            rows = np.flatnonzero(legal)
            onward = family.numbers(moved(counts[rows], source, die))
            steps[die].append((rows, onward, max(die - source, 0)))
        finished = np.flatnonzero(rearmost == 0)
        steps[die].append((finished, finished, die))
    return solve(steps, (rearmost == 0).astype(np.float32), fine)


def first_off(stragglers: Family, fine: float = 0) -> Floats:
    """A row is the stragglers and the occupied points of home, none of which is ever left empty."""
    counts, homes = members(stragglers), np.arange(1 << HOME)
    every = np.arange(len(counts) << HOME)
    goal, steps = len(every), Steps({die: [] for die in DICE})
    for die in DICE:
        for distance in range(1, counts.shape[1] + 1):
            able = np.flatnonzero(counts[:, distance - 1])
            after = stragglers.numbers(moved(counts[able], distance, die))
            landed = HOME_BITS[HOME + distance - die - 1] if distance <= die else 0
            rows, onward = able[:, None] << HOME | homes, after[:, None] << HOME | homes | landed
            steps[die].append((rows.ravel(), onward.ravel(), 0))
        for source in range(die + 1, HOME + 1):
            rows = every[every & HOME_BITS[source - 1] > 0]
            steps[die].append((rows, rows | HOME_BITS[source - die - 1], 0))
        rows = homes[(homes & HOME_BITS[die - 1] > 0) | (homes < 1 << die)]
        highest = np.array([row.bit_length() for row in rows.tolist()])
        steps[die].append((rows, np.full(len(rows), goal), np.maximum(die - highest, 0)))
        steps[die].append((np.array([goal]), np.array([goal]), 0))
    done = np.zeros(goal + 1, np.float32)
    done[goal] = 1
    return solve(steps, done, fine)[:, :goal]


def shortened(chances: Floats) -> Table:
    """`chances` are by number of rolls and by row."""
    rows = np.rint(chances.T * PRECISION).astype(np.uint16)
    starts = (rows > 0).argmax(axis=1)
    ends = HORIZON - (rows < PRECISION)[:, ::-1].argmax(axis=1)
    width = (ends - starts)[rows[:, 0] < PRECISION].max()
    starts = np.minimum(starts, HORIZON - width)
    stretches = np.take_along_axis(rows, starts[:, None] + np.arange(width), axis=1)
    return Table(starts.astype(np.uint8), stretches)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, default=FILE, help="by default, the shipped one")
    parser.add_argument("--tiny", action="store_true", help="only to see that it runs")
    options = parser.parse_args()
    file, families = options.file, [BEAR_OFFS, LAST_PIPS, STRAGGLERS]
    if options.tiny:
        if file.resolve() == FILE.resolve():
            parser.error("--tiny needs another --file, as the house cannot play with its tables")
        families = [Family(family.costs.tolist(), budget=4) for family in families]
    builders = finishing, finishing, first_off
    arrays: dict[str, NDArray[np.unsignedinteger]] = {}
    for table, build, family in zip(TABLES, builders, families, strict=True):
        for may_waste_pips in (True, False):
            name = stored_name(table, may_waste_pips)
            starts, stretches = shortened(build(family, 0 if may_waste_pips else NO_WASTE))
            arrays[f"{name}_starts"] = starts
            arrays[name] = np.ascontiguousarray(np.diff(stretches.T, prepend=np.uint16(0)))
    np.savez_compressed(file, allow_pickle=False, **arrays)
    print(f"{file.name}: {file.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
