"""What the trainer's compiled parts share: the games as numbers, and sets of points as bits."""

from typing import Any

import numpy as np
from numba import njit, types
from numba.extending import intrinsic
from numpy.typing import NDArray

PORTES, PLAKOTO, FEVGA = range(3)
KINDS = {"portes": PORTES, "plakoto": PLAKOTO, "fevga": FEVGA}

Ints = NDArray[np.int64]


def _leading_zeros_code(_context: Any, _bits: Any) -> Any:
    """The processor's own instruction, as numba has no `int.bit_length`."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctlz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


_leading_zeros: Any = intrinsic(_leading_zeros_code)


@njit(cache=True)
def highest(points: int) -> int:
    """The highest point in a set; 0 if it is empty."""
    zeros: int = _leading_zeros(points | 1)
    return 63 - zeros


@njit(cache=True)
def how_many(points: int) -> int:
    count = 0
    while points:
        points &= points - 1  # Drops the lowest bit.
        count += 1
    return count


@njit(cache=True)
def facing(kind: int, point: int) -> int:
    """The opponent's number for a point."""
    if kind == FEVGA:
        return point + 12 if point <= 12 else point - 12
    return 25 - point
