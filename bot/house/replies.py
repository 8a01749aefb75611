"""The likeliest replies to many boards, for all 21 rolls at once.

Look-ahead meets about a thousand replies for each board. The rules core builds them one by one, so
this module repeats the rules of moving on arrays, and keeps the few that the scout marks best. It
only informs a judgement: every play that the house makes comes from the rules core, and a property
test holds the two equal. Tavla's replies are those of Portes.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.house.features import (
    AT_HOME,
    FAR_QUARTER,
    ON_BOARD,
    PINNED,
    WIDTH,
    Bits,
    Boards,
    Floats,
    highest,
    opposite,
    to_bits,
    to_flags,
)
from bot.rules import BAR, CHECKERS, OFF, ROLLS, Game

Ints = NDArray[np.intp]

GOES_ON = -1

_START = 24
_ORDERS = np.array(
    [(roll, *dice) for roll, (a, b) in enumerate(ROLLS) for dice in sorted({(a, b), (b, a)})]
)
"""The 36 throws: the place of each in `ROLLS`, the die played first, and the one played later."""


class Replies(NamedTuple):
    results: Boards
    rolls: Ints
    """For each result, 21 times the place of its board plus the place of its roll. Ascending."""


class _Drafts(NamedTuple):
    """Turns in progress, one a row."""

    board: Ints
    order: Ints
    """A row of `_ORDERS`."""
    checkers: NDArray[np.uint8]
    """The mover's, less any that are pinned."""
    hits: Bits
    marks: Floats
    allowed: Bits
    """The points from which the next step may be taken."""

    def take(self, rows: Ints) -> "_Drafts":
        return _Drafts._make(field.take(rows, axis=0) for field in self)


def likely_replies(game: Game, boards: Boards, marks: Floats, keep: int, margin: float) -> Replies:
    """The `keep` best legal replies to each board and roll, less any `margin` behind the first.

    `marks` are those of `Network.marks`.
    """
    walk = _Walk(game, boards, marks)
    by_steps = [walk.start()]
    for steps in range(4):
        by_steps.append(walk.step(by_steps[-1], steps))
    uses = np.concatenate([walk.use(drafts, steps) for steps, drafts in enumerate(by_steps)])
    drafts = _Drafts._make(map(np.concatenate, zip(*by_steps, strict=True)))
    rolls = drafts.board * len(ROLLS) + _ORDERS[:, 0].take(drafts.order)

    rows = np.flatnonzero(uses == _best_of_roll(uses, rolls))
    totals = drafts.marks[rows]
    rows = rows[totals >= _best_of_roll(totals, rolls[rows]) - margin]
    rows = rows[np.lexsort((-drafts.marks[rows], rolls[rows]))]
    results, rolls = walk.results(drafts.take(rows)), rolls[rows]

    # Two orders of the dice often come to the same thing. Compare whole rows, as strings of bytes.
    labelled = np.column_stack([rolls, results.reshape(len(rolls), -1).view(np.intp)])
    _, firsts = np.unique(labelled.view(f"V{labelled.strides[0]}"), return_index=True)
    firsts.sort()
    places = np.arange(len(firsts)) - np.searchsorted(rolls[firsts], rolls[firsts])
    kept = firsts[places < keep]
    return Replies(results[kept], rolls[kept])


def _best_of_roll(values: Floats, rolls: Ints) -> Floats:
    """For each value, the highest among those of its roll."""
    best = np.full(rolls.max() + 1, -np.inf, np.float32)
    np.maximum.at(best, rolls, values)
    return best.take(rolls)


class _Walk:
    """What stays the same while the second side of each board takes its turn."""

    def __init__(self, game: Game, boards: Boards, marks: Floats) -> None:
        self._game, self._boards, self._marks = game, boards, marks
        self._blocking = game.holders == 1
        others = opposite(game, boards)[:, 1]
        self._pinned = to_bits(boards[:, 1] == PINNED)
        self._lone = to_bits((others == 1) | (others == PINNED)) & ~self._pinned
        if self._blocking:
            self._lone[:] = 0
        self._open = (~to_bits(others > 0) | self._lone) & ON_BOARD
        self._full_block = np.zeros(len(boards), np.uint32)
        if self._blocking:
            for board, stack in np.argwhere(boards[:, 0] == CHECKERS).tolist():
                if stack > 6:
                    ahead = range(stack - 6, stack)
                    self._full_block[board] = sum(1 << game.facing(point) for point in ahead)

    def start(self) -> _Drafts:
        board, order = np.divmod(np.arange(len(self._boards) * len(_ORDERS)), len(_ORDERS))
        nothing = np.zeros(len(board), np.uint32)
        checkers = self._boards[board, 1] % PINNED
        return _Drafts(board, order, checkers, nothing, nothing.astype(np.float32), ~nothing)

    def step(self, drafts: _Drafts, steps: int) -> _Drafts:
        """Every way to take one more step, after so many."""
        _, first_die, later_die = _ORDERS.take(drafts.order, axis=0).T
        dice, double = (later_die if steps else first_die), first_die == later_die
        sources = self._sources(drafts, dice.astype(np.uint32)) & drafts.allowed
        if steps >= 2:
            sources[~double] = 0
        parents, source = np.divmod(np.flatnonzero(to_flags(sources)), WIDTH)
        target = np.maximum(source - dice[parents], OFF)
        board, order, checkers, hits, marks, allowed = drafts.take(parents)

        row = np.arange(len(parents))
        staying, waiting = checkers[row, source] - 1, checkers[row, target]
        checkers[row, source], checkers[row, target] = staying, waiting + 1
        marks += self._marks[board, target, np.minimum(waiting, 3)]
        marks -= self._marks[board, source, np.minimum(staying, 3)]

        lone = self._lone[board]
        hit = lone & ~hits & (1 << target).astype(np.uint32)
        if self._game.has_pins:
            # A pin lasts only while a checker stands on it.
            hit[waiting > 0] = 0
            released = (staying == 0) & (lone >> source & 1 > 0)
            marks -= np.where(released, self._marks[board, source, -1], 0)
        else:
            hits |= hit
        marks += np.where(hit > 0, self._marks[board, target, -1], 0)

        # A double is played from the rear forwards, which reaches each result once. Fevga's first
        # checker is the exception, as it frees those behind it.
        in_order = double[parents]
        if self._blocking:
            in_order &= self._boards[board, 1, _START] < CHECKERS - 1
        allowed = np.where(in_order, (2 << source) - 1, allowed).astype(np.uint32)
        return _Drafts(board, order, checkers, hits, marks, allowed)

    def use(self, drafts: _Drafts, steps: int) -> Floats:
        """How well each draft uses its roll. Only the best of a roll are legal plays.

        A die counts 4, the higher of two 2 more, and a full block in Fevga 1 less.
        """
        use = np.full(len(drafts.board), 4 * steps, np.float32)
        _, first_die, later_die = _ORDERS.take(drafts.order, axis=0).T
        if steps == 1:
            use[first_die > later_die] += 2
        # Bearing off the last checker ends the game, so no die is left over.
        finished = drafts.checkers[:, OFF] == CHECKERS
        use[finished] = np.where(first_die == later_die, 4 * 4, 4 * 2)[finished]
        if self._blocking and steps:
            held, full_block = to_bits(drafts.checkers > 0), self._full_block[drafts.board]
            use[(full_block > 0) & (held & full_block == full_block)] -= 1
            use[held & FAR_QUARTER == FAR_QUARTER] = -1
        return use

    def results(self, drafts: _Drafts) -> Boards:
        results = self._boards[drafts.board, ::-1]
        mine, theirs = results[:, 0], results[:, 1]
        np.copyto(mine, drafts.checkers, where=mine != PINNED)
        facing = slice(BAR, OFF, -1)  # Their points 25 to 1 are the mover's 0 to 24.
        if self._game.has_bar:
            theirs[:, facing] -= to_flags(drafts.hits)[:, :BAR]
            theirs[:, BAR] += np.bitwise_count(drafts.hits)
        if self._game.has_pins:
            lone = to_flags(self._lone[drafts.board])[:, :BAR]
            after = np.where(mine[:, :BAR] > 0, np.uint8(PINNED), np.uint8(1))
            np.copyto(theirs[:, facing], after, where=lone)
        return results

    def _sources(self, drafts: _Drafts, dice: Bits) -> Bits:
        free = to_bits(drafts.checkers > 0) & ~np.uint32(1 << OFF)
        movers = np.where(free >> BAR, np.uint32(1 << BAR), free)
        if self._blocking:
            first_on_its_way = (drafts.checkers[:, _START] == CHECKERS - 1) & (
                free & (0xFFF << 12) > 0
            )
            movers[first_on_its_way] &= ~np.uint32(1 << _START)
        sources = movers & self._open[drafts.board] << dice
        all_home = (free & ~np.uint32(AT_HOME) | self._pinned[drafts.board]) == 0
        bearing_off = free & np.uint32(1) << np.minimum(dice, highest(free))
        return np.asarray(sources | np.where(all_home, bearing_off, np.uint32(0)))


def endings(boards: Boards) -> Ints:
    """`Game.decided` for many boards: the place of each ending in `POINTS`, or `GOES_ON`."""
    mine, theirs = boards[:, 0, _START], boards[:, 1, _START]
    borne_off = boards[:, 0, OFF] == CHECKERS
    found = np.full(len(boards), GOES_ON)
    found[borne_off] = np.minimum(boards[borne_off, 1, OFF], 1)
    found[(theirs == PINNED) & (mine == 0)] = 0
    found[(theirs == PINNED) & (mine == PINNED)] = 2
    found[(mine == PINNED) & (theirs == 0)] = 4
    return found
