"""What a board shows, whether as a picture or as text."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.rules import BAR, OFF, Game, Position, Step
from bot.rules.events import SIDES, WHITE
from bot.rules.plakoto import MOTHER


class Banner(NamedTuple):
    """The strip on one player's side of the board."""

    name: str = ""
    note: str = ""
    score: str = ""


class ShownCube(NamedTuple):
    value: int
    owner: int | None = None
    """None in the middle."""
    offered: bool = False
    """Whether it lies before the mover, at the value that they may take."""


class Stack(NamedTuple):
    """What stands on one spot, and how the marked steps changed it."""

    side: int
    size: int
    pinning: bool = False
    arrived: int = 0
    left: int = 0
    hit: int = 0
    """How many of those on the bar the marked steps sent there."""
    mother: str = ""
    """The word for the lowest checker, if she is a mother to be labelled."""


class Scene(NamedTuple):
    """With no `viewer`, White sits at the bottom and the numbers are the mover's."""

    game: Game
    position: Position
    """As White sees it."""
    mover: int = WHITE
    """Whose banner is lit and whose dice are shown."""
    dice: tuple[int, ...] = ()
    unplayed: tuple[int, ...] = ()
    """Those of `dice` that are still to be used."""
    marked: Sequence[tuple[int, Step]] = ()
    """Steps to point out, in order, each with the side that made it."""
    banners: tuple[Banner, Banner] = (Banner(), Banner())
    title: str = ""
    mirror: bool = False
    viewer: int | None = None
    """The side that sits at the bottom, with its own numbers and route."""
    mother: str = ""
    """The word that labels a last checker on its own 24, in a game with pins."""
    played: Sequence[Step] = ()
    best: Sequence[Step] = ()
    """These two are plays of the mover's that start from `position`, to be compared."""
    cube: ShownCube | None = None

    @property
    def near_side(self) -> int:
        """Who sits at the bottom."""
        return WHITE if self.viewer is None else self.viewer

    @property
    def numbered_side(self) -> int:
        """Whose numbers and route are shown."""
        return self.mover if self.viewer is None else self.viewer

    def spot(self, side: int, point: int) -> int:
        """White's number for a side's point. It also turns White's number into that side's."""
        return point if side == WHITE or point in (OFF, BAR) else self.game.facing(point)

    def place(self, side: int, point: int) -> int:
        """Where a side's point is drawn, which is the near side's number for it."""
        return self.spot(self.near_side, self.spot(side, point))

    def number(self, place: int) -> int:
        """The number that is written beside a place."""
        return self.spot(self.numbered_side, self.spot(self.near_side, place))

    def stacks(self) -> list[tuple[int, Stack]]:
        """Each spot with checkers or marks. The bar and the trays come once for each side."""
        change, hits = [[0] * (BAR + 1) for _ in SIDES], [0, 0]
        for side, step in self.marked:
            change[side][step.source] -= 1
            change[side][step.target] += 1
            if step.hit:
                hits[1 - side] += 1
        found = []
        for side, view in zip(SIDES, (self.position, self.position.flipped()), strict=True):
            for point, (size, moved) in enumerate(zip(view.mine, change[side], strict=True)):
                if not size and moved >= 0:
                    continue
                pinning = mother = False
                if OFF < point < BAR:
                    facing = self.game.facing(point)
                    pinning = bool(view.their_pins >> facing & 1)
                    if view.theirs[facing] and not pinning:
                        continue  # the other side's stack stands for this point
                    mother = facing == MOTHER if pinning else point == MOTHER and size == 1
                arrived = min(moved, size) if moved > 0 else 0
                left = -moved if moved < 0 else 0
                hit = min(hits[side], size) if point == BAR else 0
                word = self.mother if mother and self.game.has_pins else ""
                stack = Stack(side, size, pinning, arrived, left, hit, word)
                found.append((self.spot(side, point), stack))
        return found

    def placed_stacks(self) -> list[tuple[int, Stack]]:
        """The same stacks, each with the place where it is drawn."""
        near_side = self.near_side
        return [(self.spot(near_side, spot), stack) for spot, stack in self.stacks()]
