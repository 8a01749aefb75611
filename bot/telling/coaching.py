"""What the coach says: of a match, of a mistake, and of an exercise."""

from bot.house.lessons import LESSONS, Lesson
from bot.locales import Words
from bot.rules import Game, Play
from bot.service.practice.exercises import OWN, STOCK, Exercise
from bot.service.practice.marking import AnyMarked, Marked, MarkedCube
from bot.telling import cube, cube_advice, reasons, story


def percent(share: float) -> str:
    return f"{100 * max(share, 0):.0f}%"


def written(words: Words, game: Game, play: Play, *, own: bool = True) -> str:
    """Unless it is the viewer's `own`, in the opponent's numbers."""
    return words.notation(str(play) if own else play.renumbered(game.facing))


def title(words: Words, exercise: Exercise) -> str:
    number, count = str(exercise.number), len(LESSONS[exercise.game.key])
    name = words(f"exercise-{exercise.kind}", number=number, count=count)
    return f"{name} · {words(f'game-{exercise.game.key}')}"


def task(words: Words, exercise: Exercise) -> str:
    lesson, score, parts = exercise.lesson, exercise.score, []
    if lesson:
        parts.append(words(f"lesson-{lesson.name}"))
    elif score:
        parts.append(words("exercise-needs", mine=score.my_need, theirs=score.their_need))
        parts += [words("exercise-crawford")] * score.crawford
    if exercise.dice:
        roll = story.roll_name(words, exercise.dice)
        parts.append(words("exercise-roll" if lesson else "exercise-task", roll=roll))
    elif not lesson:
        value = 2 * exercise.state.cube.value
        parts.append(words("exercise-take" if exercise.doubled else "exercise-double", value=value))
    return " ".join(parts)


def one_way(words: Words, exercise: Exercise) -> str:
    """A lesson's answer, for someone who has missed it."""
    if isinstance(lesson := exercise.lesson, Lesson):
        play = written(words, exercise.game, lesson.play(exercise.game))
        return words("exercise-one-way", play=play)
    return words("exercise-one-choice", choice=cube.label(words, lesson.answer)) if lesson else ""


def outcome(words: Words, marked: AnyMarked) -> str:
    exercise = marked.exercise
    if marked.played is None:
        return words("exercise-shown")
    if exercise.lesson and marked.solved:
        return words("exercise-done")
    if exercise.lesson:
        miss = words("exercise-not-yet" if exercise.dice else "exercise-not-this-time")
        return f"{miss} {one_way(words, exercise)}"
    if not marked.solved:
        return words("exercise-missed", loss=words.number(marked.loss, places=3))
    if isinstance(marked, MarkedCube):
        return words("exercise-right" if marked.played == marked.best else "exercise-either")
    return words("exercise-best" if marked.played == marked.best else "exercise-as-good")


def remarks(words: Words, marked: AnyMarked) -> list[str]:
    """What follows the outcome and the plays."""
    exercise, lines = marked.exercise, []
    if exercise.lesson and marked.solved:
        lines.append(words(f"lesson-{exercise.lesson.name}-done"))
        if exercise.following is None:
            lines.append(words("exercise-ready", game=words(f"game-{exercise.game.key}")))
    if isinstance(marked, MarkedCube) and marked.action:
        cube = exercise.state.cube.value
        lines.append(cube_advice.advice(words, marked.action, cube, for_taker=exercise.doubled))
    if isinstance(marked, Marked) and marked.tempting:
        lines.append(
            words("exercise-tempting", play=written(words, exercise.game, marked.tempting))
        )
    if isinstance(marked, Marked) and marked.reasons:
        lines.append(reasons.explain(words, exercise.game, marked.reasons))
    if exercise.kind in (OWN, STOCK) and not marked.solved:
        lines.append(words("exercise-later"))
    if marked.streak and not marked.streak.counts:
        lines.append(words("streak-uncounted"))
    elif marked.streak and marked.streak.streak.longest:
        _, length, longest = marked.streak.streak
        lines.append(words("streak", length=length, longest=longest))
    return lines
