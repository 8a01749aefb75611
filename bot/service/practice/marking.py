"""Marking the answer to an exercise, and keeping what follows from it."""

from functools import partial
from typing import NamedTuple

from bot import house
from bot.house.levels import weigh
from bot.house.reasons.reason import Reason
from bot.rules import Play
from bot.service import turns
from bot.service.kernel.core import Kernel
from bot.service.pairing import Person, Venue
from bot.service.practice import daily, puzzles
from bot.service.practice.daily import Counted
from bot.service.practice.exercises import DAILY, OWN, STOCK, Exercise
from bot.service.reviews.reasons import why_better
from bot.service.reviews.verdicts import WORTH_SHOWING


class Marked(NamedTuple):
    exercise: Exercise
    played: Play | None
    """None if the person gave up."""
    best: Play
    solved: bool
    loss: float = 0
    reasons: tuple[Reason, ...] = ()
    streak: Counted | None = None
    tempting: Play | None = None
    """What the reasons compare the best play with, if not with the one that was played."""


async def answer(
    service: Kernel,
    venue: Venue,
    person: Person,
    exercise: Exercise,
    moves: turns.Moves | None,
    *,
    counts: bool = True,
) -> Marked:
    """With no moves, the person gives up. Raises `IllegalPlayError` for an illegal play.

    An answer that is only being shown again no longer `counts`.
    """
    game, turn = exercise.game, exercise.turn()
    played = None if moves is None else turn.play(turns.steps_of(turn, moves))
    if lesson := exercise.lesson:
        shown = game.parse_play(exercise.position, exercise.dice, lesson.answer)
        return Marked(
            exercise, played, shown, played is not None and lesson.is_done_by(game, played)
        )

    service.limits.spend(person.user_id, "review")
    best, loss = await service.house_worker.run_in_spare_time(partial(_cost, exercise, played))
    marked = Marked(exercise, played, best, played is not None and loss < WORTH_SHOWING, loss)
    if counts and exercise.kind in (OWN, STOCK):
        await puzzles.note(service, venue, person, exercise, solved=marked.solved)
    if counts and exercise.kind == DAILY:
        streak = await daily.note(service, venue, person, exercise.number, solved=marked.solved)
        marked = marked._replace(streak=streak)
    worse = played
    if played is None or marked.solved:
        worse = await service.house_worker.run_in_spare_time(partial(_tempting, exercise, best))
        marked = marked._replace(tempting=worse)
    if worse:
        reasons = await why_better(service, game, exercise.position, worse, best)
        marked = marked._replace(reasons=reasons)
    return marked


def _tempting(exercise: Exercise, best: Play) -> Play | None:
    """The mistake that was made; or else a beginner's play, or the second best."""
    if exercise.moment:
        return exercise.moment.turn.play
    question = exercise.game, exercise.position, exercise.dice
    if (natural := house.choose(*question, "beginner")) != best:
        return natural
    return next((c.play for c in house.best_plays(*question, count=2) if c.play != best), None)


def _cost(exercise: Exercise, played: Play | None) -> tuple[Play, float]:
    """The best play, and what the other loses. A review's own figures stand."""
    question, moment = (exercise.game, exercise.position, exercise.dice), exercise.moment
    best = moment.best if moment else house.choose(*question)
    if played is None or played == best:
        return best, 0
    if moment and played == moment.turn.play:
        return best, moment.verdict.loss
    better, worse = weigh(*question, [best, played], exercise.score)
    return best, max(better.value - worse.value, 0)
