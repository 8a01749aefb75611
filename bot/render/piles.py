"""Where the checkers of each stack lie in the picture.

A depth is a distance from the top or the bottom edge of the field, towards the middle.
"""

from typing import NamedTuple

from bot.render.scene import Scene, Stack
from bot.render.surface import BOTTOM, TOP, Layout
from bot.rules import BAR, OFF

EDGE = 14
"""The room that a checker takes in a tray."""
_ON_POINT = 24, 69, 114, 159, 204
_ON_BAR = 190, 145, 100


def slots(place: int) -> tuple[int, ...]:
    """The depths at which a point or the bar shows checkers, in the order in which they fill."""
    return _ON_BAR if place == BAR else _ON_POINT


def tray_count_depth(size: int) -> int:
    return 20 + EDGE * size


class Pile(NamedTuple):
    """A stack, and where it is drawn."""

    place: int
    stack: Stack
    x: int
    upper: bool

    @classmethod
    def of(cls, scene: Scene, layout: Layout, place: int, stack: Stack) -> "Pile":
        # A side waits on the bar beside the quarter where it will enter, and bears off at home.
        if place == BAR:
            upper = stack.side == scene.near_side
        elif place == OFF:
            upper = stack.side != scene.near_side
        else:
            upper = place > 12
        return cls(place, stack, layout.x(place, upper=upper), upper)

    def y(self, depth: float) -> float:
        return TOP + depth if self.upper else BOTTOM - depth

    @property
    def height(self) -> int:
        """How many checkers it holds, of both sides."""
        return self.stack.size + 1 if self.stack.pinning else self.stack.size

    @property
    def overflows(self) -> bool:
        """Whether it has more checkers than are drawn, so that the top one carries a count."""
        return self.place != OFF and self.height > len(slots(self.place))

    @property
    def top(self) -> int:
        """The depth of its last checker, or of the count in a tray."""
        if self.place == OFF:
            return tray_count_depth(self.height)
        return slots(self.place)[: max(self.height, 1)][-1]

    @property
    def vacancy(self) -> int | None:
        """The depth at which one more checker would be drawn, if there is room for one."""
        if self.place == OFF or self.height >= len(slots(self.place)):
            return None
        return slots(self.place)[self.height]


def piles_of(scene: Scene, layout: Layout) -> list[Pile]:
    return [Pile.of(scene, layout, place, stack) for place, stack in scene.placed_stacks()]
