"""Positions as the inputs of our networks.

A board is two rows of 32 bytes, the side that just moved first: the checkers on each point, with
`PINNED` for a pinned one. A row of inputs holds, in this order:

1. `UNITS` for each side and point;
2. `Traits` for each side, which say what a small network is slow to learn from the checkers alone;
3. for each point, the share of rolls with which the side to move can hit or pin there (in Fevga,
   take it while it is empty);
4. in Plakoto, whether each side is pinned on each point.

Sets of points are held as bits, so that `points >> die` moves a checker from each of them at once.
The trainer has a compiled copy of `encode`, and a test holds the two equal.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.rules import BAR, CHECKERS, HOME, OFF, ROLLS, Game, Position

Boards = NDArray[np.uint8]
Floats = NDArray[np.float32]
Bits = NDArray[np.integer[Any]]
"""Sets of points, in 32 bits each."""
_Values = NDArray[np.floating[Any]]

PINNED = 16
WIDTH = 32
ON_BOARD = (1 << BAR) - 2
"""Points 1 to 24, as bits."""
AT_HOME = 0b111111 << 1
FAR_QUARTER = 0b111111 << 19

UNITS = np.array(
    [[n == 1, n >= 2, n >= 3, max(n - 3, 0) / 4] for n in range(PINNED)] + [[0, 0, 0, 0]],
    np.float32,
)
"""The four inputs for a point, by its count: a blot, a pair, a spare, and any more."""
ROLL_ODDS: Floats = np.array([(1 if high == low else 2) / 36 for high, low in ROLLS], np.float32)

_DIE = np.arange(1, 7, dtype=np.uint32)[:, None, None]
_HIGH, _LOW = np.array(ROLLS).T - 1
"""For each roll, the places of its two dice in `_DIE`."""
_DOUBLES = np.flatnonzero(_HIGH == _LOW)
_POINT = np.arange(BAR + 1)
_DISTANCES = np.array(
    [[p, max(p - HOME, 0), p > HOME, max(p - 1, 0) // HOME] for p in range(BAR + 1)], np.float32
)
"""What a checker on each point adds to the first four traits."""
_PAST = np.maximum(_POINT - _POINT[:, None], 0).astype(np.float32)
"""`_PAST[a, b]` is the pips from point b down to point a."""


class Traits(NamedTuple):
    """One side's standing, as if it were to roll. Each is scaled to about 0 to 1."""

    pips: _Values
    pips_outside: _Values
    """The pips that it takes to bring every checker home."""
    checkers_outside: _Values
    crossings: _Values
    """The moves into the next quarter that it takes to bring every checker home."""
    lead: _Values
    """In pips, against the length of the race."""
    gammon_lead: _Values
    """In the race to bear off every checker before the opponent is home."""
    pips_to_pass: _Values
    """The pips that it takes to get every checker past the last opposing one."""
    contact: _Values
    """Whether an opposing checker stands ahead of the rearmost."""
    rear: _Values
    """The point of the rearmost checker that is free to move."""
    rear_anchor: _Values
    """The rearmost point that the side holds."""
    rear_pin: _Values
    """The rearmost point on which it is pinned."""
    shots: _Values
    """The share of rolls that hit or pin; in Fevga, that take an empty point."""
    home_shots: _Values
    """The same, in its own home."""
    double_shots: _Values
    """The same, with a choice of two points or more."""
    point_making: _Values
    """The share of rolls that make a point or cover a blot, with spare checkers."""
    safe_rolls: _Values
    """The share of rolls that spare checkers can play without leaving a new blot."""
    rear_escapes: _Values
    """The share of rolls of which the rearmost checker can play both dice."""
    worst_escapes: _Values
    """The same, from the worst point that it has yet to leave."""
    escapes_if_sent_back: _Values
    """The same, from the worst point between the bar and 16."""
    hemmed_in: _Values
    """The checkers that are blocked, each weighed by how badly."""
    mobility: _Values
    """The pips of the free checkers, each weighed by its share of escapes."""
    block: _Values
    """The longest row of closed points ahead of the rearmost checker, squared."""
    closed_entries: _Values
    """The closed points from 24 to 19, squared."""
    shut_out: _Values
    """The same, while a checker is on the bar."""
    moves_by_die: _Values
    """Six inputs: from how many points each die can be played."""
    safe_moves_by_die: _Values
    """Six inputs: from how many points a spare checker can play each die and be safe."""


def _escaping_rolls(closed: int) -> int:
    """How many of the 36 rolls a checker on 12 can play both dice of, past these closed points."""

    def is_open(distance: int) -> bool:
        return not closed >> (12 - distance) & 1

    dice = range(1, 7)
    return sum(is_open(a + b) and (is_open(a) or is_open(b)) for a in dice for b in dice)


ESCAPES = np.array([_escaping_rolls(closed) / 36 for closed in range(1 << 12)], np.float32)
"""The share of escaping rolls, by the twelve points ahead of a checker as bits."""


def to_boards(positions: Sequence[Position]) -> Boards:
    counts = np.frombuffer(b"".join([p.mine + p.theirs for p in positions]), np.uint8)
    pins = np.array([p[2:] for p in positions], "<u4")
    pinned = np.unpackbits(pins.view(np.uint8), bitorder="little").reshape(-1, 2, WIDTH)
    boards = pinned * np.uint8(PINNED - 1)
    boards[:, :, : BAR + 1] += counts.reshape(-1, 2, BAR + 1)
    return boards


def encode(game: Game, boards: Boards) -> Floats:
    """One row of inputs for each board."""
    size, sides = len(boards), _survey(game, boards)
    shots = _shots(boards, sides)
    traits = np.concatenate([t.reshape(-1, size, 2) for t in _traits(boards, sides, shots)])
    columns = [
        UNITS.take(boards[:, :, : BAR + 1], axis=0).reshape(size, -1),
        traits.transpose(1, 2, 0).reshape(size, -1),
        _ways_by_point(shots[:, :, 1]) / np.float32(18),
    ]
    if game.has_pins:
        columns.append((boards[:, :, 1:BAR] == PINNED).reshape(size, -1))
    return np.concatenate(columns, axis=1, dtype=np.float32)


class _Sides(NamedTuple):
    """Sets of points for each board and side, in that side's own numbering."""

    free: Bits
    """Where it has a checker that is not pinned, the bar included."""
    pinned: Bits
    held: Bits
    triples: Bits
    blots: Bits
    spare: Bits
    """Where a checker can leave without giving up a point or a pin."""
    opposing: Bits
    closed: Bits
    open: Bits
    safe: Bits
    """Where a checker can land and not be a blot."""
    targets: Bits
    """The opposing blots; in Fevga, the empty points."""


def _survey(game: Game, boards: Boards) -> _Sides:
    others = opposite(game, boards)
    pinned, pinning = to_bits(boards == PINNED), to_bits(others == PINNED)
    free, pairs, triples = (to_bits(boards > least) & ~pinned for least in range(3))
    free &= ~np.uint32(1 << OFF)
    opposing = to_bits(others > 0) & ~pinning
    if game.holders > 1:
        targets = to_bits(others == 1) & ~pinned
        closed = opposing & ~targets
        held = safe = (pairs | pinning) & ON_BOARD
        blots = free & ON_BOARD & ~held
        spare = (triples | (pinning & pairs) | blots) & ON_BOARD
    else:
        closed, safe = opposing, ~opposing & ON_BOARD
        targets, held = safe & ~free, free
        blots, spare = np.zeros_like(free), pairs & ON_BOARD
    open_points = ~closed & ON_BOARD
    return _Sides(
        free, pinned, held, triples, blots, spare, opposing, closed, open_points, safe, targets
    )


def _first_steps(boards: Boards, sides: _Sides) -> Bits:
    """For each die, where it can land a checker at the start of a turn."""
    movers = np.where(boards[:, :, BAR] > 0, np.uint32(1 << BAR), sides.free)
    return np.asarray(movers >> _DIE & sides.open)


def _shots(boards: Boards, sides: _Sides) -> Bits:
    """For each of the 21 rolls, the targets that it reaches."""
    first = _first_steps(boards, sides)
    may_go_on = (first > 0) & (boards[:, :, BAR] < 2)
    then_from = (first | (sides.free & ON_BOARD)) * may_go_on
    second = then_from[_HIGH] >> _DIE[_LOW] | then_from[_LOW] >> _DIE[_HIGH]
    landings = first[_HIGH] | first[_LOW] | (second & sides.open)
    for _ in range(2):
        landings[_DOUBLES] |= landings[_DOUBLES] >> _DIE & sides.open
    return np.asarray(landings & sides.targets)


def _traits(boards: Boards, sides: _Sides, shots: Bits) -> Traits:
    cells = boards[:, :, : BAR + 1]
    free_counts = (cells % PINNED).astype(np.float32)
    counts = free_counts + (cells == PINNED)
    pips, pips_outside, outside, crossings = np.moveaxis(_times(counts, _DISTANCES), 2, 0)
    race_length = np.sqrt(pips + pips[:, ::-1] + 1)
    left = CHECKERS - counts[:, :, OFF]

    rear = highest(sides.free)
    ahead = (np.uint32(1) << rear) - np.uint32(1)
    entering = boards[:, :, BAR] > 0
    # `bits & -bits` keeps only the lowest bit.
    last_opposing = np.where(sides.opposing, highest(sides.opposing & -sides.opposing), BAR)
    last_opposing[entering[:, ::-1]] = 0

    # For every point, look up the twelve bits below it.
    escapes = ESCAPES.take((sides.closed.astype(np.int64) << 12) >> _POINT[:, None, None] & 0xFFF)
    free_by_point = np.ascontiguousarray(np.moveaxis(free_counts, 2, 0))

    # Each pass shortens every row of closed points by one.
    block, rows = np.zeros_like(pips), sides.closed & ahead
    for _ in range(6):
        block += rows > 0
        rows &= rows >> 1
    closed_entries = _how_many(sides.closed & FAR_QUARTER) ** 2 / 18

    spare_steps = sides.spare >> _DIE
    new_points = sides.open & ~sides.held
    high_steps, low_steps = spare_steps[_HIGH], spare_steps[_LOW]
    made = high_steps & low_steps & new_points
    made[_DOUBLES] = (sides.spare & sides.triples) >> _DIE & new_points
    made |= (high_steps | low_steps) & sides.blots
    safe_steps = spare_steps & sides.safe
    each_die_safe = (safe_steps[_HIGH] > 0) & (safe_steps[_LOW] > 0)
    whole_roll_safe = (high_steps >> _DIE[_LOW] & sides.safe) > 0

    return Traits(
        pips=pips / 200,
        pips_outside=pips_outside / 100,
        checkers_outside=outside / 10,
        crossings=crossings / 20,
        lead=_squash((pips[:, ::-1] - pips) / (2 * race_length)),
        gammon_lead=_squash((crossings[:, ::-1] - crossings - left) / 4),
        pips_to_pass=np.einsum("bsp,bsp->bs", free_counts, _PAST.take(last_opposing, axis=0)) / 200,
        contact=((sides.opposing & ahead) > 0).astype(np.float32),
        rear=rear.astype(np.float32) / 24,
        rear_anchor=highest(sides.held).astype(np.float32) / 24,
        rear_pin=highest(sides.pinned).astype(np.float32) / 12,
        shots=2 * _share(shots > 0),
        home_shots=2 * _share((shots & AT_HOME) > 0),
        double_shots=2 * _share(np.bitwise_count(shots) > 1),
        point_making=_share(made > 0),
        safe_rolls=_share(each_die_safe | whole_roll_safe | (made > 0)),
        rear_escapes=np.take_along_axis(escapes, rear[None], axis=0)[0],
        worst_escapes=np.maximum(escapes, _POINT[:, None, None] > rear).min(axis=0),
        escapes_if_sent_back=escapes[16:].min(axis=0),
        hemmed_in=(free_by_point * (1 - escapes) ** 2).sum(axis=0) / 3,
        mobility=np.tensordot(_POINT.astype(np.float32), free_by_point * escapes, 1) / 100,
        block=block**2 / 18,
        closed_entries=closed_entries,
        shut_out=closed_entries * entering,
        moves_by_die=np.minimum(_how_many(_first_steps(boards, sides)), 4) / 4,
        safe_moves_by_die=np.minimum(_how_many(safe_steps), 2) / 2,
    )


def opposite(game: Game, boards: Boards) -> Boards:
    """For each side and each of its points, the other side's checkers there."""
    facing = [game.facing(p) if 0 < p < BAR else WIDTH - 1 for p in range(WIDTH)]
    return boards[:, ::-1].take(facing, axis=2)


def to_bits(flags: NDArray[np.bool_]) -> Bits:
    """Each row of 32 flags as one number."""
    return np.packbits(flags.reshape(-1), bitorder="little").view("<u4").reshape(flags.shape[:-1])


def to_flags(points: Bits) -> NDArray[np.bool_]:
    octets = np.ascontiguousarray(points, "<u4").view(np.uint8).reshape(-1)
    return np.unpackbits(octets, bitorder="little").view(np.bool_).reshape(*points.shape, WIDTH)


def highest(points: Bits) -> Bits:
    """The highest point in each set, or 0. A float's exponent is the place of its top bit."""
    _, exponent = np.frexp((points | 1).astype(np.float64))
    return np.asarray(exponent - 1, np.uint32)


def _how_many(points: Bits) -> Floats:
    return np.bitwise_count(points).astype(np.float32)


def _share(rolls: NDArray[np.bool_]) -> Floats:
    """The chance of throwing one of the marked rolls."""
    return np.tensordot(ROLL_ODDS, rolls.astype(np.float32), 1)


def _ways_by_point(shots: Bits) -> NDArray[np.uint8]:
    """For each point, how many of the 36 throws reach it."""
    reached = to_flags(shots).view(np.uint8)
    ways = 2 * reached.sum(axis=0, dtype=np.uint8) - reached[_DOUBLES].sum(axis=0, dtype=np.uint8)
    return np.asarray(ways[:, 1:BAR])


def _times(counts: Floats, table: Floats) -> Floats:
    return (counts.reshape(-1, BAR + 1) @ table).reshape(len(counts), 2, -1)


def _squash(values: Floats) -> Floats:
    """Any number, brought between -1 and 1."""
    return values / (1 + abs(values))
