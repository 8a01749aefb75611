"""Judging a turn that was played: what the choice cost, and what the roll was worth."""

from typing import NamedTuple

from bot.house.engines import evaluator_for
from bot.house.equity import Score, match_chances, stakes
from bot.house.evaluator import values_of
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
    worth, winning = stakes(game, score), match_chances(game, score)
    ranked = rank(game, evaluator, game.legal_plays(position, dice), worth, include=[played])
    best, made = ranked[0], next(candidate for candidate in ranked if candidate.play == played)
    by_roll = values_of(best_by_roll(game, evaluator, position, worth), winning)
    return Verdict(
        best=best.play,
        loss=max(best.value - made.value, 0),
        cost=max(float((best.chances - made.chances) @ winning), 0),
        luck=float(by_roll[ROLLS.index((max(dice), min(dice)))] - ROLL_ODDS @ by_roll),
        chance=float(made.chances @ winning),
        judge=evaluator.name,
    )
