"""Why a checker that someone tried to move cannot go, or why a die is not on offer."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from bot.rules.errors import IllegalPlayError, not_home
from bot.rules.graph import Node
from bot.rules.notation import write_steps
from bot.rules.position import BAR, OFF, Step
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
    landings = list(_landings(turn, node, source))
    if reached := next((there for point, there in landings if target in (None, point)), None):
        # The step itself is allowed, but no legal play goes on from it.
        return IllegalPlayError(turn.objection(_furthest(turn, reached)) or "incomplete")
    if aim == OFF and not game.may_bear_off(position):
        return not_home(any_pinned=bool(position.my_pins))
    stops = [(source, node), *landings]
    if aim == OFF and any(die > point > OFF for point, (_, left) in stops for die in left):
        return IllegalPlayError("higher-first")
    if source - aim not in {*dice, *accumulate(dice)}:
        return misfit
    if source - aim not in dice:
        # It takes several dice, and a rule may hold the checker at a point on its way.
        for point, (there, _) in landings:
            held, cause = game.held(turn.position, there)
            if point > aim and held >> point & 1:
                return IllegalPlayError(cause)
    return IllegalPlayError("closed", move=move)


def idle_die(turn: Turn, draft: Sequence[Step]) -> tuple[int, str] | None:
    """If only one of two dice can be played after `draft`: the other, and the cause."""
    node = position, dice = turn.follow(draft)
    playable = {turn.die_of(node, *edge) for edge in turn.legal_edges(node)}
    if len(set(dice)) < 2 or len(playable) != 1:
        return None
    [idle] = set(dice) - playable
    for step, following in turn.edges[node]:
        if turn.die_of(node, step, following) == idle:
            return idle, turn.objection(_furthest(turn, following)) or "incomplete"
    held, cause = turn.game.held(turn.position, position)
    landings = (point - idle for point in range(BAR) if held >> point & 1 and position.mine[point])
    would_go = any(point > OFF and turn.game.is_open(position, point) for point in landings)
    return idle, cause if would_go or position.mine[BAR] else "blocked"


def _landings(turn: Turn, node: Node, source: int) -> Iterator[tuple[int, Node]]:
    """Each point that the checker can reach, by one die or several, and the turn once it has."""
    for step, following in turn.edges[node]:
        if step.source == source:
            yield step.target, following
            yield from _landings(turn, following, step.target)


def _furthest(turn: Turn, node: Node) -> Node:
    onward = (_furthest(turn, following) for _, following in turn.edges[node])
    return min(onward, key=lambda end: len(end[1]), default=node)
