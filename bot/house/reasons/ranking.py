"""Choosing, from all that is true of two plays, the main point and at most one more."""

from collections.abc import Callable, Iterator

from bot.house.equity import Score
from bot.house.phases import is_race
from bot.house.reasons.blocking import blocking_reasons
from bot.house.reasons.catching import hit_reasons, pin_reasons
from bot.house.reasons.danger import danger_reasons, mother_reasons
from bot.house.reasons.endings import ending_reason
from bot.house.reasons.holding import point_reasons, wall_reasons
from bot.house.reasons.placing import (
    back_checker_reasons,
    contact_reasons,
    passing_reasons,
    tidiness_reasons,
)
from bot.house.reasons.racing import gammon_at_stake, race_reason, triple_reason
from bot.house.reasons.reason import Choice, Kind, Reason
from bot.rules import Game, Play, Position

Finder = Callable[[Choice], Iterator[Reason]]

_LEAST_FIRST = 0.02
_LEAST_SECOND = 0.05
_SHARE_OF_FIRST = 0.4
"""A second reason that weighs less than this beside the first is trivia."""
_ALWAYS_TOLD = Kind.HITS, Kind.HITS_MORE, Kind.PINS, Kind.PINS_MORE


def reasons_for(
    game: Game, before: Position, played: Play, best: Play, score: Score | None = None
) -> tuple[Reason, ...]:
    """One or two reasons why `best` is better than `played`, the main one first.

    Both must be legal plays of one roll in `before`. That `best` is the better at `score` is taken
    on trust.
    `Kind.PLACEMENT` stands alone, when no difference that can be named speaks for it.
    """
    choice = Choice(game, before, played.result, best.result, best, score)
    if ending := ending_reason(choice):
        return (ending,)
    if triple := triple_reason(choice):
        return (triple,)
    progress = race_reason(choice)
    if progress and gammon_at_stake(choice):
        return Reason(Kind.SAVES_GAMMON), progress
    if is_race(game, choice.best) and is_race(game, choice.played):
        return (progress or Reason(Kind.PLACEMENT),)

    found = [reason for finder in _finders(game) for reason in finder(choice)]
    if progress and _coming_home(choice):
        found.append(progress._replace(weight=max(progress.weight, _LEAST_FIRST)))
    found.sort(key=lambda reason: -reason.weight)
    if not found or found[0].weight < _LEAST_FIRST:
        return (Reason(Kind.PLACEMENT),)
    first = found[0]
    least = max(_LEAST_SECOND, _SHARE_OF_FIRST * first.weight)
    seconds = [
        r
        for r in found[1:]
        if (r.weight >= least or r.kind in _ALWAYS_TOLD) and not _repeats(first, r)
    ]
    return (first, *seconds[:1])


def _finders(game: Game) -> list[Finder]:
    shared: list[Finder] = [
        wall_reasons,
        point_reasons,
        contact_reasons,
        passing_reasons,
        tidiness_reasons,
    ]
    if game.has_bar:
        return [hit_reasons, danger_reasons, back_checker_reasons, *shared]
    if game.has_pins:
        return [pin_reasons, danger_reasons, mother_reasons, *shared]
    return [blocking_reasons, *shared]


def _coming_home(choice: Choice) -> bool:
    """Whether the mover's checkers are past all that could stop them, or nearly all home."""
    return not any(choice.best.mine[13:]) and not choice.best.my_pins


def _repeats(first: Reason, second: Reason) -> bool:
    """Whether both speak of one point. A hit that also makes the point is two things."""
    if first.kind in (Kind.HITS, Kind.HITS_MORE):
        return False
    return bool(set(first.points) & set(second.points))
