"""Which legal play a typed text means, or why it means none."""

from contextlib import suppress

from bot.rules.errors import AmbiguousPlayError, IllegalPlayError, not_home
from bot.rules.graph import Node, StepGraph
from bot.rules.notation import Move, Play
from bot.rules.position import BAR, OFF
from bot.rules.reading import read_play

_Attempt = tuple[Node, tuple[Move, ...]]
"""How far a reading has come, and the moves it has yet to make."""


def find_play(turn: StepGraph, text: str) -> Play:
    """The legal play that `text` describes, in any order and by any route."""
    moves, stated = read_play(text)
    if stated and sorted(stated) != sorted(turn.dice):
        rolls = {"stated": "{}-{}".format(*stated), "dice": "{}-{}".format(*turn.dice)}
        raise IllegalPlayError("other-roll", **rolls)
    try:
        return _meaning(turn, moves)
    except IllegalPlayError:
        # In "3-1 8/5 6/5" the roll looks like a move.
        if len(moves) > 1 and sorted(moves[0][:2]) == sorted(turn.dice):
            with suppress(IllegalPlayError):
                return _meaning(turn, moves[1:])
        raise


def _meaning(turn: StepGraph, moves: list[Move]) -> Play:
    for move in moves:
        if move.source <= move.target:
            raise IllegalPlayError("backwards", move=str(move))
    # Every move takes a die. Checking that first also keeps the search below small.
    _, dice = turn.root
    if len(moves) > len(dice):
        raise _wrong_dice(turn)

    attempts = _attempts(turn, moves)
    reached = sorted((node for node, left in attempts if not left), key=lambda node: len(node[1]))
    if not reached:
        raise _why_stuck(turn, min(attempts, key=lambda attempt: _shortfall(moves, attempt[1])))
    results = {node[0] for node in reached if not turn.objection(node)}
    if not results:
        raise IllegalPlayError(turn.objection(reached[0]) or "incomplete")
    return _choose_route(turn, moves, [play for play in turn.plays() if play.result in results])


def _attempts(turn: StepGraph, moves: list[Move]) -> list[_Attempt]:
    """Every way to make some of the moves. Their steps may interleave, as in `bar/17(2)`."""
    attempts: list[_Attempt] = [(turn.root, tuple(sorted(moves)))]
    seen = set(attempts)
    for node, left in attempts:
        for step, following in turn.edges[node]:
            for index, move in enumerate(left):
                if move.source == step.source and move.target <= step.target:
                    unmade = [*left[:index], *left[index + 1 :]]
                    if step.target > move.target:
                        unmade.append(move._replace(source=step.target))
                    rest = tuple(sorted(unmade))
                    if (following, rest) not in seen:
                        seen.add((following, rest))
                        attempts.append((following, rest))
    return attempts


def _choose_route(turn: StepGraph, moves: list[Move], plays: list[Play]) -> Play:
    """Routes differ only in what they hit on the way. A star with no blot under it asks to."""
    blots = {p for p in range(1, BAR) if turn.position.theirs[turn.game.facing(p)] == 1}
    wants_hit = any(move.starred and move.target not in blots for move in moves)
    on_the_bar = [play.result.theirs[BAR] for play in plays]
    hits = max(on_the_bar) if wants_hit else min(on_the_bar)
    fitting = [play for play in plays if play.result.theirs[BAR] == hits]
    if len(fitting) > 1:
        raise AmbiguousPlayError("two-routes", first=str(fitting[0]), second=str(fitting[1]))
    return fitting[0]


def _shortfall(typed: list[Move], left: tuple[Move, ...]) -> tuple[int, int, int]:
    """The reading to blame made the most moves, began the fewest others, and got furthest along."""
    untouched = [typed.index(move) for move in left if move in typed]
    return len(left), len(left) - len(untouched), -min(untouched, default=0)


def _why_stuck(turn: StepGraph, attempt: _Attempt) -> IllegalPlayError:
    (position, dice), left = attempt
    game, move = turn.game, left[-1]
    held, cause = game.held(turn.position, position)
    if not position.mine[move.source]:
        return IllegalPlayError("no-checker", move=str(move))
    if held >> move.source & 1:
        return IllegalPlayError(cause)
    if move.target == OFF and not game.may_bear_off(position):
        return not_home(any_pinned=bool(position.my_pins))
    distance = move.source - move.target
    if move.target != OFF and distance in (*dice, *(sum(dice[:n]) for n in (2, 3, 4))):
        return IllegalPlayError("closed", move=str(move))
    return _wrong_dice(turn)


def _wrong_dice(turn: StepGraph) -> IllegalPlayError:
    return IllegalPlayError("wrong-dice", dice="{}-{}".format(*turn.dice))
