"""One roll in one position: every way to play it, and which of them are legal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.rules.errors import IllegalPlayError, MalformedError
from bot.rules.notation import Play, write_steps
from bot.rules.position import BAR, CHECKERS, OFF, Dice, Position, Step, outside_home

if TYPE_CHECKING:
    from bot.rules.game import Game

Node = tuple[Position, tuple[int, ...]]
"""A moment within a turn: the position, and the dice still to play."""


class Turn:
    """The graph of steps from a position, built once and then asked questions.

    `results` are the positions in which the turn may end.
    """

    def __init__(self, game: "Game", position: Position, dice: Dice) -> None:
        if len(dice) != 2 or not all(isinstance(die, int) and 1 <= die <= 6 for die in dice):
            raise MalformedError("dice", dice=repr(dice))
        low, high = sorted(dice)
        self.game = game
        self.position = position
        self.dice = (high, low)
        self.root: Node = (position, (high,) * 4 if high == low else (high, low))
        self.edges: dict[Node, list[tuple[Step, Node]]] = {}
        self._explore()

        allowed = [node for node in self.edges if not game.forbids(node[0])] or [self.root]
        # Fewest dice left over and then the lowest: as much as possible, else the higher die.
        self._unused = min({left for _, left in allowed}, key=lambda left: (len(left), left))
        fullest = [result for result, left in allowed if left == self._unused]
        self.results, self._narrowed_by = game.narrow(fullest)
        self._narrowed = len(self.results) < len(fullest)
        self._ends = {(result, self._unused) for result in self.results}

    def plays(self, draft: Sequence[Step] = ()) -> list[Play]:
        """The ways to finish after the steps of `draft`: the rest of the play, one per result."""
        start = self.follow(draft)
        routes: dict[Node, tuple[Step, ...]] = {start: ()}
        queue = [start]
        for node in queue:
            # Rearmost checker first, so that 13/10 10/5 is found, and written, as 13/5.
            for step, following in sorted(self.edges[node], key=lambda edge: -edge[0].source):
                if following not in routes:
                    routes[following] = (*routes[node], step)
                    queue.append(following)
        return [Play(steps, node[0]) for node, steps in routes.items() if node in self._ends]

    def next_steps(self, draft: Sequence[Step] = ()) -> list[Step]:
        """The steps after `draft` that lead on to a complete legal play."""
        edges = self.edges[self.follow(draft)]
        return sorted({step for step, node in edges if self._leads_to_end(node)}, reverse=True)

    def follow(self, draft: Sequence[Step]) -> Node:
        """Where `draft` leads. Raises `IllegalPlayError` unless it begins a legal play."""
        node = self.root
        for step in draft:
            onward = (n for s, n in self.edges[node] if s == step and self._leads_to_end(n))
            if (following := next(onward, None)) is None:
                raise IllegalPlayError("closed", move=write_steps([step]))
            node = following
        return node

    def play(self, steps: Sequence[Step]) -> Play:
        """The play made of exactly these steps, or `IllegalPlayError`."""
        node = self.follow(steps)
        if cause := self.objection(node):
            raise IllegalPlayError(cause)
        return next(play for play in self.plays() if play.result == node[0])

    def objection(self, node: Node) -> str | None:
        """The cause for which the turn may not end at `node`; None if it may."""
        result, left = node
        if node in self._ends:
            return None
        if len(left) > len(self._unused):
            return "incomplete"
        return self.game.forbids(result) or (
            self._narrowed_by if left == self._unused else "higher-die"
        )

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

    def _explore(self) -> None:
        game, start, edges = self.game, self.position, self.edges
        edges[self.root] = []
        queue = [self.root]
        for node in queue:
            position, left = node
            found = edges[node]
            for index in range(len(set(left))):
                rest = left[:index] + left[index + 1 :]
                for step in game.steps(start, position, left[index]):
                    after = game.after(position, step)
                    # Bearing off the last checker ends the game, so no die is left over.
                    following = (after, () if after.mine[OFF] == CHECKERS else rest)
                    found.append((step, following))
                    if following not in edges:
                        edges[following] = []
                        if following[1]:
                            queue.append(following)

    def _leads_to_end(self, node: Node) -> bool:
        return node in self._ends or any(self._leads_to_end(n) for _, n in self.edges[node])
