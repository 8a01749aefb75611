"""Marking the answer to an exercise, and keeping what follows from it."""

from functools import partial
from typing import NamedTuple

from bot import house
from bot.house import CubeAction
from bot.house.lessons import CubeLesson, Lesson
from bot.house.levels import weigh
from bot.house.reasons.reason import Reason
from bot.rules import Dice, Play
from bot.rules.events import CubeChoice
from bot.service import turns
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.opponent import cube_question
from bot.service.pairing import Person, Venue
from bot.service.practice import daily, puzzles
from bot.service.practice.daily import Counted
from bot.service.practice.exercises import DAILY, OWN, STOCK, Exercise
from bot.service.reviews.reasons import why_better
from bot.service.reviews.verdicts import WORTH_SHOWING, CubeMoment, Moment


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


class MarkedCube(NamedTuple):
    exercise: Exercise
    played: CubeChoice | None
    """None if the person gave up."""
    best: CubeChoice
    solved: bool
    loss: float = 0
    action: CubeAction | None = None
    """None in a lesson, which has words of its own."""
    streak: Counted | None = None


AnyMarked = Marked | MarkedCube
Answer = turns.Moves | str | None
"""Moves, or what is done about the cube. With None, the person gives up."""


async def answer(
    service: Kernel,
    venue: Venue,
    person: Person,
    exercise: Exercise,
    given: Answer,
    *,
    counts: bool = True,
) -> AnyMarked:
    """Raises `IllegalPlayError` for an illegal play, and `Refusal` for what was not offered.

    An answer that is only being shown again no longer `counts`.
    """
    marked: AnyMarked
    if exercise.dice and not isinstance(given, str):
        marked = await _mark_play(service, person, exercise, exercise.dice, given)
    else:
        act = next((each for each in exercise.state.cube_choices if each == given), None)
        if act is None and given is not None:
            raise Refusal("old-board")
        marked = await _mark_cube(service, person, exercise, act)
    if counts and exercise.kind in (OWN, STOCK):
        await puzzles.note(service, venue, person, exercise, solved=marked.solved)
    if counts and exercise.kind == DAILY:
        streak = await daily.note(service, venue, person, exercise.number, solved=marked.solved)
        marked = marked._replace(streak=streak)
    return marked


async def _mark_cube(
    service: Kernel, person: Person, exercise: Exercise, act: CubeChoice | None
) -> MarkedCube:
    """A review's own figures stand."""
    if isinstance(lesson := exercise.lesson, CubeLesson):
        return MarkedCube(exercise, act, lesson.answer, act == lesson.answer)
    service.limits.spend(person.user_id, "review")
    if isinstance(exercise.moment, CubeMoment):
        action = exercise.moment.action
    else:
        action = await service.house_worker.run_in_spare_time(cube_question(exercise.state))
    best: CubeChoice
    if exercise.doubled:
        best, gap = "take" if action.take else "pass", action.double_take - action.double_pass
    else:
        best = "double" if action.double else "roll"
        gap = min(action.double_take, action.double_pass) - action.no_double
    loss = 0 if act in (None, best) else abs(gap)
    return MarkedCube(exercise, act, best, act is not None and loss < WORTH_SHOWING, loss, action)


async def _mark_play(
    service: Kernel, person: Person, exercise: Exercise, dice: Dice, moves: turns.Moves | None
) -> Marked:
    game, turn, think = exercise.game, exercise.turn(), service.house_worker.run_in_spare_time
    played = None if moves is None else turn.play(turns.steps_of(turn, moves))
    if isinstance(lesson := exercise.lesson, Lesson):
        is_done = played is not None and lesson.is_done_by(game, played)
        return Marked(exercise, played, lesson.play(game), is_done)

    service.limits.spend(person.user_id, "review")
    best, loss = await think(partial(_cost, exercise, dice, played))
    marked = Marked(exercise, played, best, played is not None and loss < WORTH_SHOWING, loss)
    worse = played
    if played is None or marked.solved:
        worse = await think(partial(_tempting, exercise, dice, best))
        marked = marked._replace(tempting=worse)
    if worse:
        reasons = await why_better(service, game, exercise.position, worse, best, exercise.score)
        marked = marked._replace(reasons=reasons)
    return marked


def _tempting(exercise: Exercise, dice: Dice, best: Play) -> Play | None:
    """The mistake that was made; or else a beginner's play, or the second best."""
    if isinstance(exercise.moment, Moment):
        return exercise.moment.turn.play
    question, score = (exercise.game, exercise.position, dice), exercise.score
    if (natural := house.choose(*question, "beginner", score)) != best:
        return natural
    ranked = house.best_plays(*question, score, count=2)
    return next((each.play for each in ranked if each.play != best), None)


def _cost(exercise: Exercise, dice: Dice, played: Play | None) -> tuple[Play, float]:
    """The best play, and what the other loses. A review's own figures stand."""
    question, score = (exercise.game, exercise.position, dice), exercise.score
    moment = exercise.moment if isinstance(exercise.moment, Moment) else None
    best = moment.best if moment else house.choose(*question, "expert", score)
    if played is None or played == best:
        return best, 0
    if moment and played == moment.turn.play:
        return best, moment.verdict.loss
    better, worse = weigh(*question, [best, played], score)
    return best, max(better.value - worse.value, 0)
