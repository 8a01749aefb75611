"""Races: saving the gammon, coming home and bearing off."""

from bot.house.engines import evaluator_for
from bot.house.evaluator import POINTS, chances_of
from bot.house.phases import is_race
from bot.house.reasons.board import crossings_to_home, pips_to_home
from bot.house.reasons.reason import Choice, Kind, Reason
from bot.house.reasons.rolls import NextRolls
from bot.rules import CHECKERS, HOME, OFF, pips
from bot.rules.position import outside_home

_PIPS_A_TURN = 8.17
_STEPS_A_TURN = 2.33
"""The average roll, doubles included."""
_TURNS_OF_LUCK = 1.5
_GAMMONS_THAT_MATTER = 0.02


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
    if played.mine[OFF]:
        return False
    my_turns = _turns(pips_to_home(played.mine), crossings_to_home(played.mine) + 1)
    their_steps = crossings_to_home(played.theirs) + CHECKERS - played.theirs[OFF]
    if _turns(pips(played.theirs), their_steps) > my_turns + _TURNS_OF_LUCK:
        return False
    if is_race(choice.game, played):
        return True
    best, worse = chances_of(choice.game, evaluator_for(choice.game), [choice.best, played], 0)
    gammons_saved = float(worse[-1] - best[-1])
    return gammons_saved > max(_GAMMONS_THAT_MATTER, 0.75 * float((best - worse) @ POINTS))


def _turns(distance: int, steps: int) -> float:
    return max(distance / _PIPS_A_TURN, steps / _STEPS_A_TURN)
