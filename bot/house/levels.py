"""The four levels. The expert searches; the others glance, and are tempted by rules of thumb."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bot.house.engines import evaluator_for
from bot.house.equity import Score, stakes
from bot.house.evaluator import Evaluator
from bot.house.instinct import instinct
from bot.house.phases import is_race
from bot.house.search import Candidate, rank
from bot.rules import OFF, Dice, Game, Play, Position

LEVELS = ("beginner", "casual", "strong", "expert")


class Temperament(NamedTuple):
    instinct_weight: float
    """The points of equity that one unit of instinct outweighs."""
    noise: float
    """The spread of the noise on instinct, in its own units."""


TEMPERAMENTS = {
    "beginner": Temperament(instinct_weight=0.3, noise=2.35),
    "casual": Temperament(instinct_weight=0.155, noise=1.0),
    "strong": Temperament(instinct_weight=0.034, noise=1.0),
}
"""Calibrated with `tools.strength`."""
WORST_ERROR = 0.5
"""No level plays anything that it can see to be this many points worse than the best."""


def choose(
    game: Game,
    position: Position,
    dice: Dice,
    level: str = "expert",
    score: Score | None = None,
    *,
    depth: int | None = None,
    evaluator: Evaluator | None = None,
) -> Play:
    """The house's play; the same every time for the same arguments.

    The expert plays to `score`, or for points without one, and looks at most `depth` rolls ahead.
    At backgammon every level plays to the score.
    Raises `ValueError` for an unknown level, or an impossible position or roll.
    """
    check_level(level)
    plays = _checked_plays(game, position, dice)
    if len(plays) == 1:
        return plays[0]
    evaluator = evaluator or evaluator_for(game)
    if level == "expert":
        return rank(game, evaluator, plays, score, depth=depth)[0].play

    ranked = _at_a_glance(game, evaluator, plays, score)
    top = ranked[0]
    is_safe = is_race(game, position) or not (game.has_bar or game.has_pins)
    is_formality = top.is_decided and is_safe and top.play.result.mine[OFF]
    if is_formality or (game.decided(top.play.result) and top.value > 0):
        return top.play
    temperament = TEMPERAMENTS[level]
    random = Random(f"{position} {sorted(dice)}")

    def appeal(candidate: Candidate) -> float:
        feeling = instinct(game, candidate.play.result) + random.gauss(0, temperament.noise)
        return candidate.value + temperament.instinct_weight * feeling

    return max((c for c in ranked if c.value > ranked[0].value - WORST_ERROR), key=appeal).play


def _at_a_glance(
    game: Game, evaluator: Evaluator, plays: list[Play], score: Score | None
) -> list[Candidate]:
    """Without the doubles to come, which can make the best and the worst play look the same."""
    if not game.has_cube:
        return rank(game, evaluator, plays, depth=0)
    points, ranked = stakes(game, score), rank(game, evaluator, plays, score, depth=0)
    return [each._replace(value=float((each.chances * points).sum())) for each in ranked]


def best_plays(
    game: Game, position: Position, dice: Dice, score: Score | None = None, count: int = 3
) -> list[Candidate]:
    """The expert's top plays, best first, with their chances."""
    plays = _checked_plays(game, position, dice)
    return rank(game, evaluator_for(game), plays, score, at_least=count)[:count]


def weigh(
    game: Game, position: Position, dice: Dice, plays: Sequence[Play], score: Score | None = None
) -> list[Candidate]:
    """The expert's view of these plays, in the same order, all searched equally deep."""
    legal = _checked_plays(game, position, dice)
    ranked = rank(game, evaluator_for(game), legal, score, include=plays)
    by_play = {candidate.play: candidate for candidate in ranked}
    return [by_play[play] for play in plays]


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"The level must be one of {', '.join(LEVELS)}, not {level!r}.")


def check_position(game: Game, position: Position) -> None:
    game.check(position)
    if game.decided(position) or game.decided(position.flipped()):
        raise ValueError(f"The game is already over in {position}.")


def _checked_plays(game: Game, position: Position, dice: Dice) -> list[Play]:
    check_position(game, position)
    return game.legal_plays(position, dice)
