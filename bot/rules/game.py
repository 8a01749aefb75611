"""What the games share. Each game's own file overrides only where it differs."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bot.rules.errors import PositionError
from bot.rules.graph import StepGraph
from bot.rules.matching import find_play
from bot.rules.movement import Movement
from bot.rules.notation import Play
from bot.rules.position import BAR, CHECKERS, OFF, ROLLS, Dice, Position, read_position


class Ending(NamedTuple):
    """How a game ended. `points` is for the side that just moved: negative if it lost."""

    points: int
    cause: str


@dataclass(frozen=True, repr=False)
class Game(Movement):
    """One game's rules. It holds no state, and always speaks from the mover's side."""

    key: ClassVar[str]
    start: ClassVar[Position]
    has_bar = False
    has_pins = False
    has_cube = False
    may_waste_pips = True

    def parse_position(self, text: str) -> Position:
        """Read a position, or raise `MalformedError` if this game cannot hold it."""
        position = read_position(text)
        self.check(position)
        return position

    def legal_plays(self, position: Position, dice: Dice) -> list[Play]:
        """One play for each distinct result; one empty play if nothing can move."""
        return StepGraph(self, position, dice).plays()

    def parse_play(self, position: Position, dice: Dice, text: str) -> Play:
        """The legal play that `text` means.

        Raises `MalformedError`, `IllegalPlayError` or `AmbiguousPlayError`, naming the cause.
        """
        return find_play(StepGraph(self, position, dice), text)

    def check(self, position: Position) -> None:
        """Raise `MalformedError` unless this game can hold the position."""
        if fault := next(self._faults(position), None):
            raise fault

    def ending(self, position: Position) -> Ending | None:
        """How the game ends after a turn that left `position`; None if it goes on."""
        if decided := self.decided(position):
            return decided
        if not self._can_move(position) and not self._can_move(position.flipped()):
            return Ending(0, "deadlock")
        return None

    def decided(self, result: Position) -> Ending | None:
        """The ending that the checkers show at a glance, which is any but a deadlock."""
        is_won = result.mine[OFF] == CHECKERS
        return Ending(self.stake(result.theirs), "borne-off") if is_won else None

    def stake(self, loser: bytes) -> int:
        """What a side with these checkers gives by losing now, before any cube."""
        return stake(loser)

    def __repr__(self) -> str:
        return f"GAMES[{self.key!r}]"

    def _can_move(self, position: Position) -> bool:
        steps = (step for die in range(1, 7) for step in self.steps(position, position, die))
        return any(not self.forbids(self.after(position, step)) for step in steps) or any(
            self.legal_plays(position, roll)[0].steps for roll in ROLLS
        )

    def _faults(self, position: Position) -> Iterator[PositionError]:
        if position.mine[OFF:1] == position.theirs[OFF:1] == bytes([CHECKERS]):
            yield PositionError("both-off")
        views = position, position.flipped()
        if any(len(view.mine) != BAR + 1 or sum(view.mine) != CHECKERS for view in views):
            yield PositionError("count")
        for mine, theirs, my_pins, their_pins in views:
            if mine[BAR] and not self.has_bar:
                yield PositionError("bar", self.key)
            if my_pins and not self.has_pins:
                yield PositionError("pins", self.key)
            for point in range(1, BAR):
                other = self.facing(point)
                pinned = my_pins >> point & 1
                if pinned and (mine[point] != 1 or not theirs[other] or their_pins >> other & 1):
                    yield PositionError("unpinned", point)
                if mine[point] and theirs[other] and not (pinned or their_pins >> other & 1):
                    yield PositionError("shared", point)


def stake(loser: bytes) -> int:
    """What a side gives by losing at tavli now: 2 points if it has borne off nothing, else 1."""
    return 1 if loser[OFF] else 2
