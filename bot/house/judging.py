"""Judging a turn that was played: what the choice cost, and what the roll was worth."""

from functools import partial
from typing import NamedTuple

from bot.house.engines import evaluator_for
from bot.house.equity import Score, match_chance, stakes, worth
from bot.house.features import ROLL_ODDS
from bot.house.lookahead import best_by_roll
from bot.house.search import rank
from bot.rules import ROLLS, Dice, Game, Play, Position


class Verdict(NamedTuple):
    """`loss` is in points at the score. The other figures are the mover's match-winning chance."""

    best: Play
    loss: float
    cost: float
    """What the play gave away against the best."""
    luck: float
    """The roll less the average roll, each played as well as a glance can tell."""
    chance: float
    """After the play that was made."""
    judge: str


def judge_turn(game: Game, position: Position, dice: Dice, played: Play, score: Score) -> Verdict:
    game.check(position)
    evaluator = evaluator_for(game)
    ranked = rank(game, evaluator, game.legal_plays(position, dice), score, include=[played])
    best, made = ranked[0], next(candidate for candidate in ranked if candidate.play == played)
    glances = best_by_roll(game, evaluator, position, stakes(game, score))
    by_roll = worth(game, score, [position], glances)
    rolled, average = by_roll[ROLLS.index((max(dice), min(dice)))], ROLL_ODDS @ by_roll
    winning = partial(match_chance, game, score)
    return Verdict(
        best=best.play,
        loss=max(best.value - made.value, 0),
        cost=max(winning(best.value) - winning(made.value), 0),
        luck=winning(float(rolled)) - winning(float(average)),
        chance=winning(made.value),
        judge=evaluator.name,
    )
