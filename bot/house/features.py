"""Positions as the inputs of our networks. The trainer and the bot share this one encoding.

A board is two rows of 32 bytes, the side that just moved first: the checkers on each point, with
`PINNED` for a pinned one. Beyond the raw counts, the inputs say what a small network is slow to
learn: the chance of being hit or pinned, and how well each side is blocked. They are worked out
on bit sets, one bit a point, for all the boards and all 36 rolls at once.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bot.rules import BAR, HOME, Game, Position

Boards = NDArray[np.uint8]
Floats = NDArray[np.float32]
_Bits = NDArray[np.uint32]

PINNED = 16
WIDTH = 32

_POINTS = np.uint32((1 << BAR) - 2)
_DIE = np.arange(1, 7, dtype=np.uint32)[:, None, None]
_QUARTERS = [np.uint32(0b111111 << first) for first in (1, 7, 13, 19)]
_COUNT = np.array([*range(PINNED), 1], np.float32)
_UNITS = np.array(
    [[n == 1, n >= 2, n >= 3, max(n - 3, 0) / 4] for n in range(PINNED)] + [[0, 0, 0, 0]],
    np.float32,
)
_DISTANCES = np.array(
    [
        [p / 100, max(p - HOME, 0) / 50, (p > HOME) / 5, max(p - 1, 0) // HOME / 10, (p == 0) / 8]
        for p in range(BAR + 1)
    ],
    np.float32,
)


def to_boards(positions: Sequence[Position]) -> Boards:
    counts = np.frombuffer(b"".join([p.mine + p.theirs for p in positions]), np.uint8)
    pins = np.array([p[2:] for p in positions], "<u4")
    pinned = np.unpackbits(pins.view(np.uint8), bitorder="little").reshape(-1, 2, WIDTH)
    boards = pinned * np.uint8(PINNED - 1)
    boards[:, :, : BAR + 1] += counts.reshape(-1, 2, BAR + 1)
    return boards


def encode(game: Game, boards: Boards) -> Floats:
    """One row of inputs for each board."""
    size = len(boards)
    points = boards[:, :, : BAR + 1].astype(np.intp)
    distances = (_COUNT.take(points).reshape(-1, BAR + 1) @ _DISTANCES).reshape(size, 2, -1)
    columns = [
        _UNITS.take(points, axis=0).reshape(size, -1),
        distances.reshape(size, -1),
        np.tanh(4 * (distances[:, 0, :2] - distances[:, 1, :2])),
        _tactics(game, boards).transpose(1, 2, 0).reshape(size, -1),
    ]
    if game.has_pins:
        columns.append((boards[:, :, 1:BAR] == PINNED).reshape(size, -1))
    return np.concatenate(columns, axis=1, dtype=np.float32)


def _bits(flags: NDArray[np.bool_]) -> _Bits:
    return np.packbits(flags.reshape(-1), bitorder="little").view("<u4").reshape(-1, 2)


def _tactics(game: Game, boards: Boards) -> Floats:
    """What each side could do with its next roll, indexed by feature, board and side."""
    facing = [game.facing(p) if 0 < p < BAR else WIDTH - 1 for p in range(WIDTH)]
    others = boards[:, ::-1].take(facing, axis=2)
    pinned = _bits(boards == PINNED)
    free = _bits(boards > 0) & ~pinned & ~np.uint32(1)
    opposing = _bits((others > 0) & (others < PINNED))
    lone = _bits(others == 1) & ~pinned
    closed = opposing & ~lone if game.holders > 1 else opposing
    open_points = _POINTS & ~closed

    entering = boards[:, :, BAR]
    first = (np.where(entering > 0, np.uint32(1 << BAR), free) >> _DIE) & open_points
    second_from = np.where((first > 0) & (entering < 2), first | (free & _POINTS), np.uint32(0))
    landings = first[:, None] | ((second_from[:, None] >> _DIE) & open_points)
    landings = landings | landings.swapaxes(0, 1)
    for die in range(6):
        for _ in range(2):
            landings[die, die] |= (landings[die, die] >> np.uint32(die + 1)) & open_points
    shots = landings.reshape(36, -1, 2) & lone

    rear = np.frexp(free.astype(np.float32))[1].astype(np.uint32)
    rear_bit = (np.uint32(1) << rear) >> np.uint32(1)
    rear_first = (rear_bit >> _DIE) & open_points
    escapes = ((rear_first[:, None] >> _DIE) & open_points) > 0

    block, run = np.zeros(free.shape, np.float32), closed & (rear_bit - np.uint32(1))
    for _ in range(6):
        block += run > 0
        run = run & (run >> np.uint32(1))

    def share(rolls: NDArray[np.bool_]) -> Floats:
        return np.asarray(rolls.sum(axis=0, dtype=np.uint8) * np.float32(1 / len(rolls)))

    features = [
        *(share((shots & quarter) > 0) * 2 for quarter in _QUARTERS),
        share(shots > 0) * 2,
        share((shots & (shots - np.uint32(1))) > 0) * 2,
        share((escapes | escapes.swapaxes(0, 1)).reshape(36, -1, 2)),
        share(rear_first > 0),
        share(first > 0),
        np.bitwise_count(first).sum(axis=0, dtype=np.uint8) * np.float32(1 / 24),
        np.bitwise_count(closed & _QUARTERS[3]) ** 2 * np.float32(1 / 18),
        block * block / 18,
        rear * np.float32(1 / 24),
        (opposing & (rear_bit - np.uint32(1))) > 0,
    ]
    return np.stack(features, dtype=np.float32)
