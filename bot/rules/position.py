"""Positions, steps and dice: the values that every game shares."""

import re
from operator import mul
from typing import NamedTuple

from bot.rules.errors import PositionError

OFF = 0
BAR = 25
HOME = 6
"""The highest point of a player's home."""
CHECKERS = 15

Dice = tuple[int, int]
ROLLS: tuple[Dice, ...] = tuple((high, low) for high in range(1, 7) for low in range(1, high + 1))
"""The 21 different rolls. A double comes once in 36 throws, any other roll twice."""

_STACK = re.compile(r"(bar|[0-9]{1,2})(?:x([0-9]{1,2})|(p))?")


class Position(NamedTuple):
    """The checkers as the mover sees them, each side in its owner's numbering.

    `mine[p]` counts the mover's checkers on point p, from `OFF` to `BAR`. Bit p of `my_pins` is
    set when the mover's lone checker on p is pinned.
    """

    mine: bytes
    theirs: bytes
    my_pins: int = 0
    their_pins: int = 0

    def flipped(self) -> "Position":
        """The same position as the opponent sees it."""
        return Position(self.theirs, self.mine, self.their_pins, self.my_pins)

    def __str__(self) -> str:
        return f"{_write(self.mine, self.my_pins)} | {_write(self.theirs, self.their_pins)}"

    def __repr__(self) -> str:
        return f"<Position {self}>"


class Step(NamedTuple):
    """One checker moved by one die. `hit` marks a hit or a pin."""

    source: int
    target: int
    hit: bool = False


STEPS = tuple(
    tuple((Step(source, target), Step(source, target, hit=True)) for target in range(BAR))
    for source in range(BAR + 1)
)
"""`STEPS[source][target][hit]`. Looking one up is several times as quick as making it."""


def pips(side: bytes) -> int:
    """How far one side's checkers still have to travel."""
    return sum(map(mul, range(BAR + 1), side))


def outside_home(side: bytes) -> int:
    """How many of one side's checkers have yet to come home."""
    return sum(side[HOME + 1 :])


def moved(side: bytes, source: int, target: int) -> bytes:
    """One side's checkers after one of them goes from `source` to `target`."""
    counts = bytearray(side)
    counts[source] -= 1
    counts[target] += 1
    return bytes(counts)


def read_position(text: str) -> Position:
    """Read what `str(position)` writes. `Game.parse_position` also checks it against a game."""
    sides = text.lower().split("|")
    if len(sides) != 2:
        raise PositionError("sides")
    (mine, my_pins), (theirs, their_pins) = map(_read, sides)
    return Position(mine, theirs, my_pins, their_pins)


def _read(text: str) -> tuple[bytes, int]:
    if not text.strip():
        raise PositionError("blank")
    counts, pins = bytearray(BAR + 1), 0
    for word in [] if text.strip() == "-" else text.split():
        stack = _STACK.fullmatch(word)
        if not stack or (stack[1] != "bar" and not OFF < int(stack[1]) < BAR):
            raise PositionError("word", word)
        point = BAR if stack[1] == "bar" else int(stack[1])
        if counts[point]:
            raise PositionError("twice", stack[1])
        counts[point] = int(stack[2] or 1)
        if stack[3]:
            pins |= 1 << point
    if sum(counts) > CHECKERS:
        raise PositionError("crowded")
    counts[OFF] = CHECKERS - sum(counts)
    return bytes(counts), pins


def _write(side: bytes, pins: int) -> str:
    stacks = (
        ("bar" if point == BAR else str(point))
        + (f"x{side[point]}" if side[point] > 1 else "")
        + ("p" if pins >> point & 1 else "")
        for point in range(BAR, OFF, -1)
        if side[point]
    )
    return " ".join(stacks) or "-"
