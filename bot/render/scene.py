"""What a board shows, whether as a picture or as text."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.rules import BAR, OFF, Game, Position, Step
from bot.rules.events import SIDES, WHITE


class Banner(NamedTuple):
    """The strip on one player's side of the board."""

    name: str = ""
    note: str = ""
    score: str = ""


class Stack(NamedTuple):
    """What stands on one spot, and how the marked steps changed it."""

    side: int
    size: int
    pinning: bool = False
    arrived: int = 0
    left: int = 0


class Scene(NamedTuple):
    """The board never turns round: White's home is at the bottom. Only the numbers change."""

    game: Game
    position: Position
    """As White sees it."""
    mover: int = WHITE
    """Whose numbers, direction and banner are shown."""
    dice: tuple[int, ...] = ()
    unplayed: tuple[int, ...] = ()
    """Those of `dice` that are still to be used."""
    marked: Sequence[tuple[int, Step]] = ()
    """Steps to point out, in order, each with the side that made it."""
    banners: tuple[Banner, Banner] = (Banner(), Banner())
    title: str = ""
    mirror: bool = False
    viewer: int | None = None
    """The side that sits at the bottom, with its own numbers and its home on the right."""
    mother: str = ""
    """The word that labels a last checker on its own 24, in a game with pins."""

    def spot(self, side: int, point: int) -> int:
        """White's number for a side's point. It also turns White's number into that side's."""
        return point if side == WHITE or point in (OFF, BAR) else self.game.facing(point)

    def stacks(self) -> list[tuple[int, Stack]]:
        """Each spot with checkers or marks. The bar and the trays come once for each side."""
        change = Counter[tuple[int, int]]()
        for side, step in self.marked:
            change[side, step.source] -= 1
            change[side, step.target] += 1
        found = []
        for side, view in zip(SIDES, (self.position, self.position.flipped()), strict=True):
            for point, size in enumerate(view.mine):
                moved, on_board = change[side, point], OFF < point < BAR
                facing = self.game.facing(point)
                taken = on_board and view.theirs[facing] and not view.their_pins >> facing & 1
                if (size or moved < 0) and not taken:
                    pinning = on_board and bool(view.their_pins >> facing & 1)
                    stack = Stack(side, size, pinning, min(max(moved, 0), size), max(-moved, 0))
                    found.append((self.spot(side, point), stack))
        return found
