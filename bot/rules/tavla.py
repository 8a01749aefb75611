"""Tavla: Portes with no hit-and-run at home, and no wasted pips when bearing off."""

from bot.rules.portes import Portes
from bot.rules.position import BAR, HOME, Position, pips


class Tavla(Portes):
    key = "tavla"
    may_waste_pips = False

    def held(self, start: Position, position: Position) -> tuple[int, str]:
        if position.mine[BAR] or position.theirs == start.theirs:
            return super().held(start, position)
        hitters = sum(
            1 << point
            for point in range(1, HOME + 1)
            if position.mine[point] == 1 and start.theirs[self.facing(point)]
        )
        return hitters, "hit-and-run"

    def narrow(self, results: list[Position]) -> tuple[list[Position], str]:
        lowest = min(pips(result.mine) for result in results)
        return [result for result in results if pips(result.mine) == lowest], "wasted-pips"
