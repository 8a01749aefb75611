"""Plakoto: a lone checker is pinned where it stands, and a pinned mother can lose the game."""

from bot.rules.game import Ending, Game
from bot.rules.position import Position, Step, moved, read_position

MOTHER = 24


class Plakoto(Game):
    key = "plakoto"
    start = read_position("24x15 | 24x15")
    has_pins = True

    def is_open(self, position: Position, point: int) -> bool:
        return position.theirs[self.facing(point)] < 2 and not position.my_pins >> point & 1

    def held(self, start: Position, position: Position) -> tuple[int, str]:
        return position.my_pins, "pinned"

    def after(self, position: Position, step: Step) -> Position:
        mine = moved(position.mine, step.source, step.target)
        their_pins = position.their_pins
        if step.hit:
            their_pins |= 1 << self.facing(step.target)
        if not mine[step.source]:
            their_pins &= ~(1 << self.facing(step.source))
        return Position(mine, position.theirs, position.my_pins, their_pins)

    def decided(self, result: Position) -> Ending | None:
        mine_pinned = result.my_pins >> MOTHER & 1
        theirs_pinned = result.their_pins >> MOTHER & 1
        if mine_pinned and theirs_pinned:
            return Ending(0, "both-mothers")
        if theirs_pinned and not result.mine[MOTHER]:
            return Ending(2, "mother")
        if mine_pinned and not result.theirs[MOTHER]:
            return Ending(-2, "mother")
        return super().decided(result)
