"""One roll in one position: every way to play it, and which of them are legal."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from bot.rules.errors import IllegalPlayError, MalformedError
from bot.rules.movement import Movement
from bot.rules.notation import Play, write_steps
from bot.rules.position import CHECKERS, OFF, Dice, Position, Step

Node = tuple[Position, tuple[int, ...]]
"""A moment within a turn: the position, and the dice still to play."""


class StepGraph:
    """The graph of steps from a position, built once and then asked questions.

    `results` are the positions in which the turn may end.
    """

    def __init__(self, game: Movement, position: Position, dice: Dice) -> None:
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
        routes = self._routes(self.follow(draft))
        return [Play(steps, node[0]) for node, steps in routes if node in self._ends]

    def follow(self, draft: Sequence[Step]) -> Node:
        """Where `draft` leads. Raises `IllegalPlayError` unless it begins a legal play."""
        node = self.root
        for step in draft:
            onward = (n for s, n in self.edges[node] if s == step and n in self._viable)
            if (following := next(onward, None)) is None:
                raise IllegalPlayError("closed", move=write_steps([step]))
            node = following
        return node

    def legal_edges(self, node: Node) -> list[tuple[Step, Node]]:
        """The steps from `node` that lead on to a complete legal play, and where each leads."""
        viable = self._viable
        return [edge for edge in self.edges[node] if edge[1] in viable]

    def only_finish(self, node: Node) -> tuple[Step, ...] | None:
        """The steps that are left after `node`, if there is no more choice in them."""
        ends: set[Node] = set()
        stack, seen = [node], {node}
        while stack and len(ends) < 2:
            if (current := stack.pop()) in self._ends:
                ends.add(current)
            unseen = {following for _, following in self.edges[current]} - seen
            seen |= unseen
            stack += unseen
        if len(ends) != 1:
            return None
        steps = []
        while node not in ends:
            step, node = self.legal_edges(node)[0]
            steps.append(step)
        return tuple(steps)

    @staticmethod
    def die_of(node: Node, step: Step, following: Node) -> int:
        """The last checker off leaves no dice at all, so it is given the lowest that reaches."""
        if following[1] or len(node[1]) == 1:
            return sum(node[1]) - sum(following[1])
        return min(die for die in node[1] if die >= step.source - step.target)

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

    def _explore(self) -> None:
        steps, after, start, edges = self.game.steps, self.game.after, self.position, self.edges
        edges[self.root] = []
        known = {self.root: self.root}  # Many orders of steps meet, and one copy serves them all.
        queue = [self.root]
        for node in queue:
            position, left = node
            found = edges[node]
            for index in range(len(set(left))):
                rest = left[:index] + left[index + 1 :]
                for step in steps(start, position, left[index]):
                    result = after(position, step)
                    # Bearing off the last checker ends the game, so no die is left over.
                    reached = (result, () if result.mine[OFF] == CHECKERS else rest)
                    if (following := known.setdefault(reached, reached)) is reached:
                        edges[following] = []
                        if following[1]:
                            queue.append(following)
                    found.append((step, following))

    def _routes(self, start: Node) -> Iterator[tuple[Node, tuple[Step, ...]]]:
        """Each node that can be reached, as soon as it is found, with the steps that reach it."""
        routes: dict[Node, tuple[Step, ...]] = {start: ()}
        queue = [start]
        yield start, ()
        for node in queue:
            # Rearmost checker first, so that 13/10 10/5 is found, and written, as 13/5.
            for step, following in sorted(self.edges[node], key=lambda edge: -edge[0].source):
                if following not in routes:
                    routes[following] = (*routes[node], step)
                    queue.append(following)
                    yield following, routes[following]

    @cached_property
    def _viable(self) -> set[Node]:
        """The nodes that end a legal play, or lead on to one."""
        viable = set(self._ends)
        # A node with steps was found after those that lead to it, so one pass backwards will do.
        for node, edges in reversed(self.edges.items()):
            for _, following in edges:
                if following in viable:
                    viable.add(node)
                    break
        return viable
