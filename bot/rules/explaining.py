"""Why a checker that someone tried to move cannot go."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from bot.rules.errors import IllegalPlayError
from bot.rules.graph import Node
from bot.rules.notation import write_steps
from bot.rules.position import OFF, Step
from bot.rules.turn import Turn


def why_not(turn: Turn, draft: Sequence[Step], source: int, target: int | None) -> IllegalPlayError:
    """The rule against a move after `draft`. The move is trusted not to be a legal one.

    With no `target`, it is the rule that keeps the checker from moving by any one die.
    """
    node = position, dice = turn.follow(draft)
    game, misfit = turn.game, IllegalPlayError("wrong-dice", dice="{}-{}".format(*turn.dice))
    if not dice:
        return misfit
    # The lowest die is the likeliest to stay on the board.
    aim = max(source - min(dice), OFF) if target is None else target
    move = write_steps([Step(source, aim)])
    held, cause = game.held(turn.position, position)
    if not position.mine[source]:
        return IllegalPlayError("no-checker", move=move)
    if held >> source & 1:
        return IllegalPlayError(cause)
    if aim >= source:
        return IllegalPlayError("backwards", move=move)
    if reached := next(_landings(turn, node, source, target), None):
        # The step itself is allowed, but no legal play goes on from it.
        return IllegalPlayError(turn.objection(_furthest(turn, reached)) or "incomplete")
    if aim == OFF:
        return misfit if game.may_bear_off(position) else IllegalPlayError("not-home")
    if source - aim not in {*dice, *accumulate(dice)}:
        return misfit
    return IllegalPlayError("closed", move=move)


def _landings(turn: Turn, node: Node, source: int, target: int | None) -> Iterator[Node]:
    """Where the turn stands once the checker is on `target`; with none, after its first step."""
    for step, following in turn.edges[node]:
        if step.source == source and target in (None, step.target):
            yield following
        elif step.source == source:
            yield from _landings(turn, following, step.target, target)


def _furthest(turn: Turn, node: Node) -> Node:
    onward = (_furthest(turn, following) for _, following in turn.edges[node])
    return min(onward, key=lambda end: len(end[1]), default=node)
