"""Fevga: both sides run the same way round, one checker holds a point, and blocks are limited."""

from bot.rules.game import Game
from bot.rules.position import CHECKERS, OFF, Position, read_position

START = 24
BLOCK = 6


class Fevga(Game):
    key = "fevga"
    start = read_position("24x15 | 24x15")
    holders = 1

    def facing(self, point: int) -> int:
        return point + 12 if point <= 12 else point - 12

    def held(self, start: Position, position: Position) -> tuple[int, str]:
        mine = position.mine
        first_on_its_way = mine[START] == CHECKERS - 1 and any(mine[12:START])
        return (1 << START if first_on_its_way else 0), "first-checker"

    def forbids(self, result: Position) -> str | None:
        return "first-six" if all(result.mine[19 : START + 1]) else None

    def narrow(self, results: list[Position]) -> tuple[list[Position], str]:
        stack = results[0].theirs.find(CHECKERS, OFF + 1)
        if stack <= BLOCK:
            return results, ""
        ahead = [self.facing(stack - distance) for distance in range(1, BLOCK + 1)]
        leaving_a_gap = [r for r in results if not all(r.mine[point] for point in ahead)]
        return leaving_a_gap or results, "full-block"
