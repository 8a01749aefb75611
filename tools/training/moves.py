"""The trainer's compiled move generator, on the boards of `bot.house.features`.

A property test holds it equal to the rules core.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from bot.house.features import PINNED, WIDTH, Boards
from bot.rules import BAR, CHECKERS, HOME, OFF

PORTES, PLAKOTO, FEVGA = range(3)
KINDS = {"portes": PORTES, "plakoto": PLAKOTO, "fevga": FEVGA}
GOES_ON = -1
WIN_2, WIN_1, DRAW, LOSE_1, LOSE_2 = range(5)

Ints = NDArray[np.int64]

_MOST_NODES = 16384
_KEYS = np.random.default_rng(0).integers(1, 2**62, (2, WIDTH, PINNED + 1))


@njit(cache=True, inline="always")
def _facing(kind: int, point: int) -> int:
    if kind == FEVGA:
        return point + 12 if point <= 12 else point - 12
    return 25 - point


@njit(cache=True)
def _sources(kind: int, board: Boards, die: int) -> int:
    """The points, as bits, from which the mover can play `die`."""
    rear, pinned = OFF, False
    for point in range(1, BAR + 1):
        if board[0, point]:
            rear = point
            pinned |= board[0, point] == PINNED
    found = 0
    for source in range(BAR if rear == BAR else 1, rear + 1):
        if board[0, source] == 0 or board[0, source] == PINNED:
            continue
        if (
            kind == FEVGA
            and source == 24
            and board[0, 24] == CHECKERS - 1
            and board[0, 12:24].any()
        ):
            continue
        target = source - die
        if target > OFF:
            others = board[1, _facing(kind, target)]
            room = others == 0 or (kind != FEVGA and (others == 1 or others == PINNED))
            legal = room and board[0, target] != PINNED
        else:
            legal = rear <= HOME and not pinned and (target == OFF or source == rear)
        if legal:
            found |= 1 << source
    return found


@njit(cache=True, inline="always")
def _put(board: Boards, side: int, point: int, count: int) -> int:
    """Set one count, and return the change to the board's hash."""
    change: int = _KEYS[side, point, board[side, point]] ^ _KEYS[side, point, count]
    board[side, point] = count
    return change


@njit(cache=True)
def _step(kind: int, board: Boards, source: int, target: int) -> int:
    change = _put(board, 0, source, board[0, source] - 1) ^ _put(
        board, 0, target, board[0, target] + 1
    )
    if target > OFF and board[1, _facing(kind, target)] == 1:
        if kind == PORTES:
            change ^= _put(board, 1, 25 - target, 0) ^ _put(board, 1, BAR, board[1, BAR] + 1)
        else:
            change ^= _put(board, 1, 25 - target, PINNED)
    if kind == PLAKOTO and board[0, source] == 0 and board[1, 25 - source] == PINNED:
        change ^= _put(board, 1, 25 - source, 1)
    return change


@njit(cache=True)
def _holds_six(board: Boards, their_point: int) -> bool:
    """Whether the mover holds the six Fevga points in front of one of the opponent's."""
    held = 0
    for distance in range(1, 7):
        held += board[0, _facing(FEVGA, their_point - distance)] > 0
    return held == 6


@njit(cache=True)
def _explore(kind: int, nodes: Boards, left: Ints, keys: Ints, high: int, low: int) -> int:
    """Fill `nodes` with every moment of the turn, and `left` with the dice each has left.

    Dice left are a count for a double; otherwise 3 is both, 2 the high die and 1 the low.
    """
    left[0], keys[0] = (4 if high == low else 3), 0
    size, index = 1, 0
    while index < size:
        for choice in range(1 if high == low else 2):
            bit = 2 - choice
            if left[index] == 0 or (high != low and not left[index] & bit):
                continue
            die = low if choice else high
            sources = _sources(kind, nodes[index], die)
            for source in range(BAR, OFF, -1):
                if not sources >> source & 1:
                    continue
                _copy(nodes[index], nodes[size])
                key = keys[index] ^ _step(kind, nodes[size], source, max(source - die, OFF))
                rest = left[index] - 1 if high == low else left[index] ^ bit
                if nodes[size, 0, OFF] == CHECKERS:
                    rest = 0
                twins = 0
                for earlier in range(size):
                    twins += (keys[earlier] == key) & (left[earlier] == rest)
                if not twins:
                    keys[size], left[size] = key, rest
                    size += 1
        index += 1
    return size


@njit(cache=True, inline="always")
def _copy(source: Boards, target: Boards) -> None:
    for side in range(2):
        for point in range(WIDTH):
            target[side, point] = source[side, point]


@njit(cache=True)
def all_results(kind: int, boards: Boards, dice: Ints, out: Boards) -> Ints:
    """Write each board's legal results to `out`, and return where each board's begin."""
    nodes = np.empty((_MOST_NODES, 2, WIDTH), np.uint8)
    left, keys = np.empty(_MOST_NODES, np.int64), np.empty(_MOST_NODES, np.int64)
    starts = np.zeros(len(boards) + 1, np.int64)
    for game in range(len(boards)):
        _copy(boards[game], nodes[0])
        size = _explore(kind, nodes, left, keys, dice[game].max(), dice[game].min())
        if kind == FEVGA:
            _strike_out_blocks(nodes[:size], left[:size])
        fewest, end = left[:size].min(), starts[game]
        if end + size > len(out):
            raise ValueError("no room for the results")
        for index in range(size):
            if left[index] == fewest:
                _copy(nodes[index], out[end])
                end += 1
        starts[game + 1] = end
    return starts


@njit(cache=True)
def _strike_out_blocks(nodes: Boards, left: Ints) -> None:
    struck = 9
    for index in range(1, len(nodes)):
        if _holds_six(nodes[index], 13):
            left[index] = struck
    for stack in range(7, BAR):
        if nodes[0, 1, stack] == CHECKERS:
            fullest = np.flatnonzero(left == left.min())
            blocking = np.array([_holds_six(nodes[index], stack) for index in fullest])
            if not blocking.all():
                left[fullest[blocking]] = struck


@njit(cache=True)
def endings(kind: int, boards: Boards) -> Ints:
    """For each board, how the game ended for the side that just moved, or `GOES_ON`."""
    found = np.full(len(boards), GOES_ON)
    for index in range(len(boards)):
        board = boards[index]
        mine, theirs = board[0, 24], board[1, 24]
        if mine == PINNED and theirs == PINNED:
            found[index] = DRAW
        elif theirs == PINNED and mine == 0:
            found[index] = WIN_2
        elif mine == PINNED and theirs == 0:
            found[index] = LOSE_2
        elif board[0, OFF] == CHECKERS:
            found[index] = WIN_1 if board[1, OFF] else WIN_2
        elif _stuck(kind, board) and _stuck(kind, board[::-1].copy()):
            found[index] = DRAW
    return found


@njit(cache=True)
def _stuck(kind: int, board: Boards) -> bool:
    die = 1
    while die <= 6 and not _sources(kind, board, die):
        die += 1
    return die > 6
