"""What each play leaves the opponent: a win, the mother, or a shot, weighed by its cost."""

from collections.abc import Iterator

from bot.house.equity import stakes
from bot.house.reasons.board import START, blots, in_the_way, pips_to_home
from bot.house.reasons.reason import Choice, Kind, Reason
from bot.house.reasons.rolls import THROWS, NextRolls
from bot.rules import OFF, Position

_LOSS = 3.0
"""Losing at once turns an open game into one or two points down."""
_LEAST_COST = 0.02
"""Shots that cost less than this are no risk worth naming."""
_CLEARLY_FEWER = 0.75
_MOST_OFF_IN_A_TURN = 4
_NEARBY = 3


def danger_reasons(choice: Choice) -> Iterator[Reason]:
    game = choice.game
    may_finish = choice.played.theirs[OFF] >= sum(choice.played.theirs) - _MOST_OFF_IN_A_TURN
    mother_pinned = choice.played.my_pins >> START & 1
    if not (blots(game, choice.played) or may_finish or mother_pinned):
        return
    best, played = NextRolls(game, choice.best.flipped()), NextRolls(game, choice.played.flipped())
    if game.has_pins and (mother := _fewer(best.that_catch(START), played.that_catch(START))):
        yield mother._replace(kind=Kind.GUARDS_MOTHER, points=(START,))
    elif stopped := _fewer(best.that_win(), played.that_win()):
        yield stopped
    else:
        yield from _shots(choice, best, played)


def mother_reasons(choice: Choice) -> Iterator[Reason]:
    """For a mother left alone with opposing checkers on their way, though not yet in range."""
    if not _mother_alone(choice, choice.played) or _mother_alone(choice, choice.best):
        return
    coming = pips_to_home(choice.played.theirs) > 0
    kind = Kind.STAYS_WITH_MOTHER if choice.best.mine[START] else Kind.MOVES_MOTHER
    yield Reason(kind, 0.12 if coming else 0.05, (START,))


def _mother_alone(choice: Choice, position: Position) -> bool:
    game = choice.game
    return START in blots(game, position) and in_the_way(game, position, START)


def _fewer(best: int, played: int) -> Reason | None:
    """Fewer rolls that lose the game."""
    if best >= played:
        return None
    return Reason(Kind.STOPS_WIN, _LOSS * (played - best) / THROWS, best=best, played=played)


def _shots(choice: Choice, best: NextRolls, played: NextRolls) -> Iterator[Reason]:
    best_shots, played_shots = best.that_catch(), played.that_catch()
    if not played_shots:
        return
    theirs = -stakes(choice.game, choice.score)[::-1]
    saved = played.worth_of_catching(theirs) - (best.worth_of_catching(theirs) if best_shots else 0)
    if saved < _LEAST_COST:
        return
    own, other = blots(choice.game, choice.best), blots(choice.game, choice.played)
    avoided = other - own
    for point in own - other:
        # A lone checker that merely stands on a point nearby has not been avoided.
        avoided -= {p for p in avoided if abs(p - point) <= _NEARBY}
    shots, point = max(((played.that_catch(point), point) for point in avoided), default=(0, 0))
    if shots and best_shots > _CLEARLY_FEWER * played_shots:
        yield Reason(Kind.AVOIDS_BLOT, saved, (point,), played=shots)
    elif best_shots < played_shots:
        yield Reason(Kind.SAFER, saved, best=best_shots, played=played_shots)
