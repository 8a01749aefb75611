"""The trainer's compiled move generator, on the boards of `bot.house.features`.

It walks every legal play, adds up the scout's marks as it goes, and builds a board only for the
best few. A property test holds it equal to the rules core.
"""

import numpy as np
from numba import njit

from bot.house.features import AT_HOME, FAR_QUARTER, ON_BOARD, PINNED, WIDTH, Boards, Floats
from bot.rules import BAR, CHECKERS, OFF
from tools.training.bits import FEVGA, PLAKOTO, PORTES, Ints, facing, highest

MOST_PLAYS = 4096

_KEYS = np.random.default_rng(0).integers(1, 2**58, (2, WIDTH))
"""Random numbers for a checker on each point, and for a hit there. Their sum tells plays apart."""


@njit(cache=True)
def _sources(kind: int, free: int, pinned: int, on_start: int, open_points: int, die: int) -> int:
    """The points, as bits, from which the mover can play `die`."""
    if free >> BAR:
        return open_points << die & 1 << BAR
    found = free & open_points << die
    if kind == FEVGA and on_start == CHECKERS - 1 and free & 0xFFF << 12:
        found &= ~(1 << 24)
    if free and not pinned and not free & ~AT_HOME:
        found |= free & 1 << min(die, highest(free))
    return found


@njit(cache=True, inline="always")
def _survey(kind: int, boards: Boards, index: int, side: int) -> tuple[int, int, int, int]:
    """A side's free checkers, its pinned ones, the points open to it, and its targets, as bits."""
    free = pinned = closed = lone = 0
    for point in range(1, BAR + 1):
        count = boards[index, side, point]
        free |= 1 << point if 0 < count < PINNED else 0
        pinned |= 1 << point if count == PINNED else 0
    for point in range(1, BAR):
        count = boards[index, 1 - side, facing(kind, point)]
        if kind != FEVGA and (count == 1 or count == PINNED):
            lone |= 1 << point
        elif count:
            closed |= 1 << point
    return free, pinned, ON_BOARD & ~closed & ~pinned, lone & ~pinned


@njit(cache=True, inline="always")
def _full_block(kind: int, boards: Boards, index: int) -> int:
    """The six Fevga points in front of a stack of all the other side's checkers, or 0."""
    points = 0
    if kind == FEVGA:
        for stack in range(7, BAR):
            if boards[index, 0, stack] == CHECKERS:
                for distance in range(1, 7):
                    points |= 1 << facing(kind, stack - distance)
    return points


@njit(cache=True, error_model="numpy")
def shortlists(
    kind: int, boards: Boards, dice: Ints, marks: Floats, keep: int, margin: float, out: Boards
) -> Ints:
    """Write to `out` the best replies to each board, and return where each list of them begins.

    `dice[i]` holds the rolls for board i, and each gets a list: its `keep` best plays by `marks[i]`
    (see `Network.marks`), less those that are more than `margin` behind the first.
    """
    rolls = dice.shape[1]
    starts = np.zeros(len(boards) * rolls + 1, np.int64)
    counts = np.zeros(WIDTH, np.int64)
    gains = np.zeros((BAR + 1, CHECKERS + 1), np.float32)
    # The walk's state at each depth, and the plays kept so far, best first.
    untried, frees, hits, keys, paths = np.zeros((5, 5), np.int64)
    sums = np.zeros(5, np.float32)
    kept_sums = np.zeros(keep + 1, np.float32)
    kept_keys, kept_paths = np.zeros((2, keep + 1), np.int64)

    for index in range(len(boards)):
        frees[0], pinned, open_points, lone = _survey(kind, boards, index, 1)
        full_block = _full_block(kind, boards, index)
        for point in range(BAR + 1):
            counts[point] = boards[index, 1, point] & 15
            for count in range(min(counts[point] + 4, CHECKERS)):
                gains[point, count] = marks[index, point, min(count, 3)]
            if kind == PLAKOTO and lone >> point & 1:
                gains[point, 0] += marks[index, point, 4]
        hittable = lone if kind == PORTES else 0
        # A double is walked from the rear forwards, which reaches each result once. Fevga's
        # first checker is the exception, as it frees those behind it.
        any_order = kind == FEVGA and counts[24] >= CHECKERS - 1

        for roll in range(rolls):
            high = max(dice[index, roll, 0], dice[index, roll, 1])
            low = min(dice[index, roll, 0], dice[index, roll, 1])
            steps = 4 if high == low else 2
            size, best_use = 1, 0
            kept_paths[0] = 0
            for order in range(1 if high == low else 2):
                first_die, later_die = (low, high) if order else (high, low)
                untried[0] = _sources(kind, frees[0], pinned, counts[24], open_points, first_die)
                depth = 0
                while depth or untried[0]:
                    if not untried[depth]:
                        counts[paths[depth] >> 5 & 31] += 1
                        counts[paths[depth] & 31] -= 1
                        depth -= 1
                        continue
                    source = highest(untried[depth])
                    untried[depth] ^= 1 << source
                    target = max(source - (later_die if depth else first_die), OFF)
                    total = sums[depth] - gains[source, counts[source] - 1]
                    total += gains[target, counts[target]]
                    key = keys[depth] + _KEYS[0, target] - _KEYS[0, source]
                    hit = hittable & ~hits[depth] & 1 << target
                    if hit:
                        total += marks[index, target, 4]
                        key += _KEYS[1, target]
                    free = frees[depth] ^ (1 << source if counts[source] == 1 else 0)
                    free = (free | 1 << target) & ~1
                    path = paths[depth] << 10 | source << 5 | target

                    # How well the roll is used: more dice, then the higher, then no full block.
                    use = 4 * (depth + 1) if free else 4 * steps
                    use += 2 if depth or not order or not free else 0
                    use += 0 if full_block and free & full_block == full_block else 1
                    forbidden = kind == FEVGA and free & FAR_QUARTER == FAR_QUARTER
                    if use >= best_use and not forbidden:
                        if use > best_use:
                            size, best_use = 0, use
                        wanted = size == 0 or total >= kept_sums[0] - margin
                        if wanted and (size < keep or total > kept_sums[size - 1]):
                            twins = 0
                            for place in range(size):
                                twins += kept_keys[place] == key
                            if not twins:
                                place = size
                                while place and kept_sums[place - 1] < total:
                                    kept_sums[place] = kept_sums[place - 1]
                                    kept_keys[place] = kept_keys[place - 1]
                                    kept_paths[place] = kept_paths[place - 1]
                                    place -= 1
                                kept_sums[place], kept_keys[place] = total, key
                                kept_paths[place] = path
                                size = min(size + 1, keep)

                    if depth + 1 < steps:
                        counts[source] -= 1
                        counts[target] += 1
                        depth += 1
                        sums[depth], keys[depth], paths[depth] = total, key, path
                        frees[depth], hits[depth] = free, hits[depth - 1] | hit
                        onward = _sources(kind, free, pinned, counts[24], open_points, later_die)
                        if high == low and not any_order:
                            onward &= (2 << source) - 1
                        untried[depth] = onward

            end = starts[index * rolls + roll]
            if end + size > len(out):
                raise ValueError("no room for the results")
            for place in range(size):
                if place == 0 or kept_sums[place] >= kept_sums[0] - margin:
                    _write_result(kind, boards, index, kept_paths[place], out, end)
                    end += 1
            starts[index * rolls + roll + 1] = end
    return starts


@njit(cache=True, inline="always")
def _write_result(kind: int, boards: Boards, index: int, path: int, out: Boards, end: int) -> None:
    """`path` holds ten bits for each step: its source and its target."""
    for point in range(WIDTH):
        out[end, 0, point] = boards[index, 1, point]
        out[end, 1, point] = boards[index, 0, point]
    for shift in range(30, -1, -10):
        source, target = path >> shift + 5 & 31, path >> shift & 31
        if not source:
            continue
        out[end, 0, source] -= 1
        out[end, 0, target] += 1
        if kind != FEVGA and target > OFF and out[end, 1, 25 - target] == 1:
            if kind == PORTES:
                out[end, 1, 25 - target] = 0
                out[end, 1, BAR] += 1
            else:
                out[end, 1, 25 - target] = PINNED
        if kind == PLAKOTO and out[end, 0, source] == 0 and out[end, 1, 25 - source] == PINNED:
            out[end, 1, 25 - source] = 1


@njit(cache=True)
def deadlocks(kind: int, boards: Boards) -> Ints:
    """The indices of the boards on which neither side can play any die."""
    stuck = np.ones(len(boards), np.bool_)
    for index in range(len(boards)):
        for side in range(2):
            free, pinned, open_points, _ = _survey(kind, boards, index, side)
            on_start = boards[index, side, 24]
            for die in range(1, 7):
                sources = _sources(kind, free, pinned, on_start, open_points, die)
                while sources and stuck[index]:
                    source = highest(sources)
                    sources ^= 1 << source
                    after = free ^ (1 << source if boards[index, side, source] == 1 else 0)
                    after |= 1 << max(source - die, OFF)
                    stuck[index] = kind == FEVGA and after & FAR_QUARTER == FAR_QUARTER
    return np.flatnonzero(stuck)
