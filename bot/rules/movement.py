"""How checkers move within a turn: the part of a game's rules that finding its plays needs."""

from collections.abc import Iterator

from bot.rules.position import OFF, STEPS, Position, Step, moved, outside_home


class Movement:
    """Single steps, and where a turn may end. `Game` adds whole plays and endings."""

    holders = 2
    """How many checkers it takes to close a point."""

    def steps(self, start: Position, position: Position, die: int) -> Iterator[Step]:
        """Every step that `die` allows in `position`, during a turn that began at `start`."""
        mine = position.mine
        held, _ = self.held(start, position)
        rearmost = len(mine.rstrip(b"\0")) - 1
        for source in range(rearmost, OFF, -1):
            if not mine[source] or held >> source & 1:
                continue
            target = source - die
            if target > OFF:
                if self.is_open(position, target):
                    hit = not mine[target] and position.theirs[self.facing(target)] > 0
                    yield STEPS[source][target][hit]
            elif (target == OFF or source == rearmost) and self.may_bear_off(position):
                yield STEPS[source][OFF][False]

    def may_bear_off(self, position: Position) -> bool:
        return not position.my_pins and not outside_home(position.mine)

    # The rules in which the games differ.

    def facing(self, point: int) -> int:
        """The opponent's number for one of the mover's points."""
        return 25 - point

    def is_open(self, position: Position, point: int) -> bool:
        """Whether the mover may land on a point."""
        return position.theirs[self.facing(point)] < self.holders

    def held(self, start: Position, position: Position) -> tuple[int, str]:
        """The points, as bits, that no checker may leave just now, and the cause."""
        return 0, ""

    def after(self, position: Position, step: Step) -> Position:
        """The position after a step, which is trusted to be legal."""
        return Position(moved(position.mine, step.source, step.target), position.theirs)

    def forbids(self, result: Position) -> str | None:
        """The cause, if no turn may end so. Applied before the use of the roll is judged."""
        return None

    def narrow(self, results: list[Position]) -> tuple[list[Position], str]:
        """Which of the otherwise legal results stand, and the cause that struck out the rest."""
        return results, ""
