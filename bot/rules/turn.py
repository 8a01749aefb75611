"""A turn as a player takes it: step by step, and told why it was cut short."""

from collections.abc import Sequence

from bot.rules.errors import IllegalPlayError
from bot.rules.game import Game
from bot.rules.graph import Node, StepGraph
from bot.rules.notation import Play
from bot.rules.position import BAR, OFF, Dice, Position, Step, outside_home


class Turn(StepGraph):
    """One roll to be played in a game. Raises `MalformedError` for an impossible roll."""

    game: Game

    def __init__(self, game: Game, position: Position, dice: Dice) -> None:
        super().__init__(game, position, dice)

    def next_steps(self, draft: Sequence[Step] = ()) -> list[Step]:
        """The steps after `draft` that lead on to a complete legal play."""
        return sorted({step for step, _ in self.legal_edges(self.follow(draft))}, reverse=True)

    def check(self, steps: Sequence[Step]) -> Node:
        """Where these steps end. Raises `IllegalPlayError` unless they are a whole legal play."""
        end = self.follow(steps)
        if cause := self.objection(end):
            raise IllegalPlayError(cause)
        return end

    def play(self, steps: Sequence[Step]) -> Play:
        """The play made of exactly these steps, or `IllegalPlayError`."""
        end = self.check(steps)
        return next(Play(route, end[0]) for node, route in self._routes(self.root) if node == end)

    def limit(self, result: Position) -> str | None:
        """The cause that cut short, skipped or forced a turn that ended in `result`, if any."""
        if not self._unused:
            return self._narrowed_by if self._narrowed and len(self.results) == 1 else None
        if struck_out := self.edges.get((result, self._unused)):
            _, (further, _) = struck_out[0]
            return self.game.forbids(further)
        if any(len(left) == len(self._unused) and left != self._unused for _, left in self.edges):
            return "higher-die"
        held, cause = self.game.held(self.position, result)
        landings = (p - die for p in range(BAR) if held >> p & 1 for die in self._unused)
        could_go_on = any(p > OFF and self.game.is_open(result, p) for p in landings)
        return cause if held and (could_go_on or not outside_home(result.mine)) else "blocked"
