"""Portes: a lone checker is hit, and must enter again from the bar."""

from bot.rules.game import Game
from bot.rules.position import BAR, Position, Step, moved, read_position

_ALL_BUT_THE_BAR = (1 << BAR) - 1


class Portes(Game):
    key = "portes"
    start = read_position("24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5")
    has_bar = True

    def held(self, start: Position, position: Position) -> tuple[int, str]:
        return (_ALL_BUT_THE_BAR if position.mine[BAR] else 0), "bar"

    def after(self, position: Position, step: Step) -> Position:
        theirs = position.theirs
        if step.hit:
            theirs = moved(theirs, self.facing(step.target), BAR)
        return Position(moved(position.mine, step.source, step.target), theirs)
