"""Where the checkers go when nothing is caught or closed: out, past, or kept in play."""

from collections.abc import Iterator

from bot.house.phases import is_race, rearmost
from bot.house.reasons.board import (
    FAR_HOME,
    START,
    behind,
    blots,
    closed,
    in_the_way,
    wall,
)
from bot.house.reasons.holding import SHORTEST_WALL, wall_worth
from bot.house.reasons.reason import Choice, Kind, Reason
from bot.rules import BAR, HOME, OFF, Position, pips

_DEEP = (1, 2, 3)
_TALL = 5
_WORTH_STARTING = (5, 4, 7)
_LAST_STRETCH = 13


def back_checker_reasons(choice: Choice) -> Iterator[Reason]:
    """For Portes and Tavla, where back checkers start in the opponent's home."""
    before, best, played = choice.before, choice.best, choice.played
    if not any(in_the_way(choice.game, best, point) for point in FAR_HOME):
        return
    if _back(best) < min(_back(played), _back(before)):
        landings = _landings_from_the_back(choice)
        safe = [point for point in landings if best.mine[point] > 1]
        if safe and len(safe) == len(landings):
            yield Reason(Kind.ESCAPES, 0.14, (safe[0],))
        elif landings:
            yield Reason(Kind.RUNS, 0.05, (landings[0],))
    elif _back(best) == _back(played) and best.mine[START] < min(
        before.mine[START], played.mine[START]
    ):
        for point in FAR_HOME:
            if best.mine[point] == 1 and not before.mine[point] and not played.mine[point]:
                yield Reason(Kind.STEPS_UP, 0.035, (point,))
                return


def contact_reasons(choice: Choice) -> Iterator[Reason]:
    """When one play turns the game into a race and the other does not."""
    game, best, played = choice.game, choice.best, choice.played
    mine, theirs = pips(best.mine), pips(best.theirs)
    if is_race(game, best) and not is_race(game, played) and mine < theirs:
        yield Reason(Kind.BREAKS_CONTACT, 0.15, best=theirs - mine)
    elif is_race(game, played) and not is_race(game, best) and mine > theirs:
        yield Reason(Kind.KEEPS_CONTACT, 0.15, best=mine - theirs)


def passing_reasons(choice: Choice) -> Iterator[Reason]:
    game = choice.game
    theirs = tuple(map(game.facing, wall(game, choice.best.flipped())))
    if len(theirs) < SHORTEST_WALL or choice.best.theirs != choice.before.theirs:
        return
    best, played = (sum(p.mine[max(theirs) + 1 :]) for p in (choice.best, choice.played))
    if best < played:
        yield Reason(Kind.PASSES_WALL, wall_worth(len(theirs)) / 2, theirs)


def tidiness_reasons(choice: Choice) -> Iterator[Reason]:
    """Small gains, which are told only when nothing weighs more."""
    game, before, best, played = choice.game, choice.before, choice.best, choice.played
    last = rearmost(before.mine)
    cleared = before.mine[last] > 1 and not best.mine[last] and played.mine[last]
    if cleared and last <= _LAST_STRETCH and in_the_way(game, best, last) and game.holders > 1:
        yield Reason(Kind.CLEARS, 0.06, (last,))
    if last > HOME and (buried := _buried(choice)):
        yield Reason(Kind.STAYS_IN_PLAY, 0.07 - 0.01 * buried, (buried,))
    stacks = [p for p in range(1, BAR) if played.mine[p] >= _TALL and played.mine[p] > best.mine[p]]
    if stacks and last > HOME:
        tallest = max(stacks, key=played.mine.__getitem__)
        fewer, more = best.mine[tallest], played.mine[tallest]
        if tallest != START and _crowding(best) < _crowding(played):
            yield Reason(Kind.UNSTACKS, 0.03, (tallest,), best=fewer, played=more)
        elif tallest == START and game.holders == 1:
            yield Reason(Kind.LEAVES_START, 0.035, (START,), best=fewer, played=more)
    if game.holders > 1:
        lone, more_lone = len(blots(game, best)), len(blots(game, played))
        if lone < more_lone:
            yield Reason(Kind.FEWER_BLOTS, 0.022, best=lone, played=more_lone)
    if game.has_bar and last > HOME:
        for point in _WORTH_STARTING:
            started = best.mine[point] == 1 and not before.mine[point] and not played.mine[point]
            if started and any(best.mine[point + 1 : point + 7]):
                yield Reason(Kind.STARTS_POINT, 0.025, (point,))
                return


def _back(position: Position) -> int:
    return sum(position.mine[FAR_HOME.start :])


def _landings_from_the_back(choice: Choice) -> list[int]:
    """Where the checkers that the better play takes out of the opponent's home come to rest."""
    landings: list[int] = []
    for step in choice.best_play.steps:
        if step.source in landings:
            landings[landings.index(step.source)] = step.target
        elif step.source >= FAR_HOME.start > step.target:
            landings.append(step.target)
    return [p for p in landings if p != OFF and choice.best.mine[p] > choice.before.mine[p]]


def _buried(choice: Choice) -> int | None:
    """A deep point on which only the worse play drops a checker, without closing it or catching."""
    game, before, best, played = choice.game, choice.before, choice.best, choice.played
    if sum(played.mine[point] - best.mine[point] for point in _DEEP) <= 0:
        return None
    for point in _DEEP:
        dropped = played.mine[point] > max(before.mine[point], best.mine[point])
        catches = before.theirs[game.facing(point)] and not before.mine[point]
        closes = point in closed(game, played) - closed(game, before)
        if dropped and not catches and not (closes and behind(game, played, point)):
            return point
    return None


def _crowding(position: Position) -> int:
    return sum(count * count for count in position.mine[1:START])
