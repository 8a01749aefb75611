"""`bot.house.features.encode`, compiled. That module says what each input means."""

from typing import Any

import numpy as np
from numba import njit

from bot.house.features import (
    AT_HOME,
    ESCAPES,
    FAR_QUARTER,
    ON_BOARD,
    PINNED,
    UNITS,
    Bits,
    Boards,
    Floats,
)
from bot.rules import BAR, CHECKERS, HOME, OFF, ROLLS
from tools.training.bits import FEVGA, PLAKOTO, facing, highest, how_many

_TRAITS = 36
_FIRST_TRAIT = 2 * (BAR + 1) * 4
_FIRST_SHOT = _FIRST_TRAIT + 2 * _TRAITS
_FIRST_PIN = _FIRST_SHOT + 24
_LEAD, _GAMMON_LEAD = 4, 5
_WAYS = np.array([1 if high == low else 2 for high, low in ROLLS] + [0] * 3, np.uint32)
"""Of throwing each roll, padded to a length that vector instructions divide."""


def input_count(kind: int) -> int:
    return _FIRST_PIN + 48 if kind == PLAKOTO else _FIRST_PIN


def encode(kind: int, boards: Boards) -> Floats:
    rows = np.empty((len(boards), input_count(kind)), np.float32)
    encode_into(kind, boards, rows)
    return rows


@njit(cache=True, fastmath=True, error_model="numpy")
def encode_into(kind: int, boards: Boards, rows: Floats) -> None:
    shots = np.zeros(len(_WAYS), np.uint32)
    for index in range(len(boards)):
        for side in range(2):
            for point in range(BAR + 1):
                count = boards[index, side, point]
                for unit in range(4):
                    rows[index, (side * (BAR + 1) + point) * 4 + unit] = UNITS[count, unit]
            if kind == PLAKOTO:
                for point in range(24):
                    pinned = boards[index, side, point + 1] == PINNED
                    rows[index, _FIRST_PIN + 24 * side + point] = pinned

        pips, crossings, _ = _write_traits(kind, boards, index, 0, rows, shots)
        their_pips, their_crossings, targets = _write_traits(kind, boards, index, 1, rows, shots)
        lead = _squash((their_pips - pips) / (2 * np.sqrt(pips + their_pips + 1)))
        for side, sign in enumerate((1, -1)):
            first, left = _FIRST_TRAIT + side * _TRAITS, CHECKERS - boards[index, side, OFF]
            rows[index, first + _LEAD] = sign * lead
            gammon_lead = sign * (their_crossings - crossings) - left
            rows[index, first + _GAMMON_LEAD] = _squash(gammon_lead / 4)

        for point in range(24):
            rows[index, _FIRST_SHOT + point] = 0
        while targets:
            point = highest(targets)
            targets ^= 1 << point
            ways = 0
            for roll in range(24):
                ways += _WAYS[roll] * (shots[roll] >> point & 1)
            rows[index, _FIRST_SHOT + point - 1] = ways / 18


@njit(cache=True)
def _squash(value: float) -> float:
    return value / (1 + abs(value))


@njit(cache=True, inline="always")
def _write_traits(
    kind: int, boards: Boards, index: int, side: int, rows: Floats, shots: Bits
) -> tuple[int, int, int]:
    """Fill in one side's traits but for its leads, and the points that each roll can hit.

    Returns its pips, its crossings, and the points that any roll can hit.
    """
    holders = 1 if kind == FEVGA else 2
    free = pinned = pairs = triples = opposing = lone = pinning = 0
    pips = pips_outside = outside = crossings = 0
    count: Any  # Widened by `np.int64`, which numba treats as `int` and mypy does not.
    for point in range(1, BAR + 1):
        count = np.int64(boards[index, side, point])
        pinned |= (count >> 4) << point
        free |= 1 << point if count & 15 > 0 else 0
        pairs |= 1 << point if count & 15 > 1 else 0
        triples |= 1 << point if count & 15 > 2 else 0
        count = (count & 15) + (count >> 4)  # `PINNED` is bit 4, and stands for one checker.
        pips += count * point
        pips_outside += count * max(point - HOME, 0)
        outside += count if point > HOME else 0
        crossings += count * ((point - 1) // HOME)
    for point in range(1, BAR):
        count = np.int64(boards[index, 1 - side, point])
        bit = 1 << facing(kind, point)
        opposing |= bit if count & 15 else 0
        lone |= bit if count == 1 else 0
        pinning |= bit if count == PINNED else 0
    lone = lone & ~pinned if holders > 1 else 0
    closed = opposing & ~lone
    open_points = ON_BOARD & ~closed
    held = ((pairs if holders > 1 else free) | pinning) & ON_BOARD
    blots = free & ON_BOARD & ~held
    spare = ((triples if holders > 1 else pairs) | (pinning & pairs) | blots) & ON_BOARD
    safe = held if holders > 1 else open_points
    targets = lone if holders > 1 else open_points & ~free

    entering = boards[index, side, BAR]
    movers = 1 << BAR if entering else free
    first = _FIRST_TRAIT + side * _TRAITS
    roll = hits = home_hits = double_hits = making = safe_rolls = reached = 0
    for high in range(1, 7):
        by_high = movers >> high & open_points
        after_high = by_high | (free & ON_BOARD) if by_high and entering < 2 else 0
        rows[index, first + 23 + high] = min(how_many(by_high), 4) / 4
        rows[index, first + 29 + high] = min(how_many(spare >> high & safe), 2) / 2
        for low in range(1, high + 1):
            by_low = movers >> low & open_points
            after_low = by_low | (free & ON_BOARD) if by_low and entering < 2 else 0
            landings = by_high | by_low | ((after_high >> low | after_low >> high) & open_points)
            made = (spare >> high | spare >> low) & blots
            if high == low:
                landings |= landings >> high & open_points
                landings |= landings >> high & open_points
                made |= (spare & triples) >> high & open_points & ~held
            else:
                made |= spare >> high & spare >> low & open_points & ~held
            ways, hit = (1 if high == low else 2), landings & targets
            shots[roll] = hit
            reached |= hit
            hits += ways if hit else 0
            home_hits += ways if hit & AT_HOME else 0
            double_hits += ways if hit & (hit - 1) else 0
            making += ways if made else 0
            each_safe = (spare >> high & safe != 0) & (spare >> low & safe != 0)
            safe_rolls += ways if each_safe | (made | (spare >> (high + low) & safe) != 0) else 0
            roll += 1

    rear = highest(free)
    ahead = (1 << rear) - 1
    last_opposing = highest(opposing & -opposing) if opposing else BAR
    if boards[index, 1 - side, BAR]:
        last_opposing = 0
    worst = sent_back = np.float32(1)
    hemmed_in = mobility = np.float32(0)
    to_pass = 0
    for point in range(1, BAR + 1):
        count = boards[index, side, point] & 15
        escapes = ESCAPES[(closed << 12) >> point & 0xFFF]
        worst = min(worst, escapes if point <= rear else np.float32(1))
        sent_back = min(sent_back, escapes if point >= 16 else np.float32(1))
        hemmed_in += np.float32(count) * (np.float32(1) - escapes) ** 2
        mobility += np.float32(count * point) * escapes
        to_pass += count * max(point - last_opposing, 0)
    block, run = 0, closed & ahead
    for _ in range(6):
        block += run != 0
        run &= run >> 1
    entries = how_many(closed & FAR_QUARTER) ** 2 / 18

    rows[index, first] = pips / 200
    rows[index, first + 1] = pips_outside / 100
    rows[index, first + 2] = outside / 10
    rows[index, first + 3] = crossings / 20
    rows[index, first + 6] = to_pass / 200
    rows[index, first + 7] = opposing & ahead != 0
    rows[index, first + 8] = rear / 24
    rows[index, first + 9] = highest(held) / 24
    rows[index, first + 10] = highest(pinned) / 12
    rows[index, first + 11] = hits / 18
    rows[index, first + 12] = home_hits / 18
    rows[index, first + 13] = double_hits / 18
    rows[index, first + 14] = making / 36
    rows[index, first + 15] = safe_rolls / 36
    rows[index, first + 16] = ESCAPES[(closed << 12) >> rear & 0xFFF]
    rows[index, first + 17] = worst
    rows[index, first + 18] = sent_back
    rows[index, first + 19] = hemmed_in / 3
    rows[index, first + 20] = mobility / 100
    rows[index, first + 21] = block * block / 18
    rows[index, first + 22] = entries
    rows[index, first + 23] = entries if entering else 0
    return pips, crossings, reached
