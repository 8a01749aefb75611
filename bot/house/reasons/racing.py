"""Races: saving the gammon, coming home and bearing off."""

from bot.house.engines import evaluator_for
from bot.house.equity import stakes
from bot.house.evaluator import chances_of, points_of, values_of
from bot.house.phases import is_race
from bot.house.reasons.board import FAR_HOME, caught, crossings_to_home, pips_to_home
from bot.house.reasons.reason import Choice, Kind, Reason
from bot.house.reasons.rolls import NextRolls
from bot.rules import CHECKERS, HOME, OFF, pips
from bot.rules.position import outside_home

_PIPS_A_TURN = 8.17
_STEPS_A_TURN = 2.33
"""The average roll, doubles included."""
_TURNS_OF_LUCK = 1.5
_GAMMONS_THAT_MATTER = 0.02
_LEAST_PRICE = 0.1
"""What a worse ending must cost to be worth naming, where a gammon for points costs 1."""
_MAINLY = 0.75
_GAMMON, _TRIPLE = 2, 3


def race_reason(choice: Choice) -> Reason | None:
    """The plainest way in which the better play is further on, if there is one."""
    game, best, played = choice.game, choice.best, choice.played
    if best.mine[OFF] > played.mine[OFF]:
        off = choice.before.mine[OFF]
        return Reason(
            Kind.BEARS_OFF, 0.04, best=best.mine[OFF] - off, played=played.mine[OFF] - off
        )
    if best.mine[OFF] >= CHECKERS - 4:
        wins, fewer = (NextRolls(game, result).that_win() for result in (best, played))
        if wins > fewer:
            return Reason(Kind.FINISHES_SOONER, 0.04, best=wins, played=fewer)
    outside, more = outside_home(best.mine), outside_home(played.mine)
    if outside < more:
        return Reason(Kind.BRINGS_HOME, 0.021, best=outside, played=more)
    to_go, further = pips_to_home(best.mine), pips_to_home(played.mine)
    if to_go < further:
        return Reason(Kind.NEARS_HOME, best=to_go, played=further)
    if not best.mine[OFF] and outside <= 3:
        rolls, fewer = (
            NextRolls(game, result).that_can(lambda after: after.mine[OFF])
            for result in (best, played)
        )
        if rolls > fewer:
            return Reason(Kind.STARTS_OFF_SOONER, best=rolls, played=fewer)
    if crossings_to_home(best.mine) < crossings_to_home(played.mine):
        return Reason(Kind.CROSSES)
    empty, more_empty = (result.mine[1 : HOME + 1].count(0) for result in (best, played))
    for point in range(HOME, OFF, -1):
        filled = best.mine[point] and not played.mine[point] and not choice.before.mine[point]
        if filled and empty <= more_empty:
            return Reason(Kind.FILLS_GAP, points=(point,))
    return None


def gammon_at_stake(choice: Choice) -> bool:
    """Whether the choice is mainly about bearing off one checker before the opponent finishes."""
    played = choice.played
    if played.mine[OFF] or _price(choice, _GAMMON) < _LEAST_PRICE:
        return False
    if caught(choice.game, choice.before, choice.best) - caught(choice.game, choice.before, played):
        return False  # A hit or a pin is no race, whatever it saves.
    my_turns = _turns(pips_to_home(played.mine), crossings_to_home(played.mine) + 1)
    their_steps = crossings_to_home(played.theirs) + CHECKERS - played.theirs[OFF]
    if _turns(pips(played.theirs), their_steps) > my_turns + _TURNS_OF_LUCK:
        return False
    return is_race(choice.game, played) or _mainly_saves(choice, _GAMMON)


def triple_reason(choice: Choice) -> Reason | None:
    """If the choice is mainly about leaving the opponent's home before they finish."""
    if not choice.game.has_cube or choice.played.mine[OFF] or not choice.played.theirs[OFF]:
        return None
    left, more = (sum(result.mine[FAR_HOME.start :]) for result in (choice.best, choice.played))
    if left < more and _price(choice, _TRIPLE) >= _LEAST_PRICE and _mainly_saves(choice, _TRIPLE):
        return Reason(Kind.SAVES_TRIPLE, best=left, played=more)
    return None


def _price(choice: Choice, points: int) -> float:
    """What losing so many points costs, at this score and cube, beyond losing one fewer."""
    endings, worth = points_of(choice.game), stakes(choice.game, choice.score)
    return float(worth[endings == 1 - points].item() - worth[endings == -points].item())


def _mainly_saves(choice: Choice, points: int) -> bool:
    """Whether most of the better play's gain is in losing that many points less often."""
    game = choice.game
    chances = chances_of(game, evaluator_for(game), [choice.best, choice.played], 0)
    best, worse = chances[:, points_of(game) <= -points].sum(axis=1)
    saved = float(worse - best) * _price(choice, points)
    best, worse = values_of(chances, stakes(game, choice.score))
    return saved > max(_GAMMONS_THAT_MATTER, _MAINLY * float(best - worse))


def _turns(distance: int, steps: int) -> float:
    return max(distance / _PIPS_A_TURN, steps / _STEPS_A_TURN)
