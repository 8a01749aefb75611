"""An exact solver for short races. It shares nothing with the house's tables.

Both sides play every roll perfectly, each knowing the other's position. A side is one number, with
four bits for each point from 0, borne off, to 12.
"""

from typing import Any

from numba import njit, typed, types

from bot.rules import CHECKERS, HOME, Position

FURTHEST = 12
_A_PIP = 10.0
"""More than any difference in value. Tavla takes it off for each pip left, so wastes none."""


class Solver:
    def __init__(self, *, no_waste: bool = False) -> None:
        """With `no_waste`, it keeps Tavla's rule for bearing off."""
        self._pip = _A_PIP if no_waste else 0.0
        pair = types.UniTuple(types.int64, 2)  # type: ignore[no-untyped-call]
        self._known = typed.Dict.empty(pair, types.float64)

    def value(self, result: Position) -> float:
        """Points for the side that has just moved."""
        if len(self._known) > 15_000_000:
            self._known.clear()
        mine, theirs = (sum(n << 4 * point for point, n in enumerate(side)) for side in result[:2])
        return float(_search(self._known, mine, theirs, 0, 0, self._pip))


@njit()
def _pips(side: int) -> int:
    total = 0
    for point in range(1, FURTHEST + 1):
        total += point * (side >> 4 * point & 15)
    return total


@njit()
def _surely_loses(side: int, rival: int, steps: int) -> bool:
    """After so many steps, four checkers a roll are too few against a rival's two pips a roll."""
    return (CHECKERS - (side & 15) - steps + 3) // 4 >= (_pips(rival) + 1) // 2


@njit()
def _steps_to_first_off(side: int) -> int:
    """At the least."""
    total = 1
    for point in range(HOME + 1, FURTHEST + 1):
        total += side >> 4 * point & 15
    return 0 if side & 15 else total


@njit()
def _search(known: Any, mover: int, rival: int, die: int, steps: int, pip: float) -> float:
    """The mover's value with so many steps of one die still to take. Then the rival rolls.

    A negative `steps` stands for one step of `die` and then one of `-steps`.
    """
    if mover == CHECKERS:
        return 1.0 if rival & 15 else 2.0
    key = mover | die << 52 | (steps + 6) << 56, rival
    is_shared = 0 <= steps < 4  # The first step of a roll is reached in one way only.
    if is_shared and key in known:
        return float(known[key])
    best, is_lost = -1e9, _surely_loses(mover, rival, 2 if steps < 0 else steps)
    if steps:
        next_die, left = (die, steps - 1) if steps > 0 else (-steps, 1)
        for source in range(1, FURTHEST + 1):
            may_bear_off = not mover >> 4 * ((HOME if source == die else source) + 1)
            if mover >> 4 * source & 15 and (source > die or may_bear_off):
                after = mover - (1 << 4 * source) + (1 << 4 * max(source - die, 0))
                value = _search(known, after, rival, next_die if left else 0, left, pip)
                best = max(best, value if left else value - pip * _pips(after))
                if is_lost and not pip and best > -1 - 1e-9:
                    break  # The gammon is saved, and no play can do better.
    elif is_lost and mover & 15:
        best = -1.0
    elif is_lost and _steps_to_first_off(mover) > 4 * ((_pips(rival) - 1) // 2):
        best = -2.0
    else:
        best = 0.0
        for high in range(1, 7):
            for low in range(1, high + 1):
                if high == low:
                    reply = _search(known, rival, mover, high, 4, pip)
                else:
                    reply = max(
                        _search(known, rival, mover, high, -low, pip),
                        _search(known, rival, mover, low, -high, pip),
                    )
                if pip:
                    reply -= pip * round(reply / pip)
                best -= reply * (1 if high == low else 2) / 36
    if is_shared:
        known[key] = best
    return best
