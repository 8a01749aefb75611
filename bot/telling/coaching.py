"""What the coach says: of a match, of a mistake, and of an exercise."""

from bot.house.lessons import LESSONS
from bot.locales import Words
from bot.rules import Game, Play
from bot.service.practice.exercises import OWN, STOCK, Exercise
from bot.service.practice.marking import Marked
from bot.service.reviews.verdicts import Review, grade
from bot.telling import reasons, story


def percent(share: float) -> str:
    return f"{100 * max(share, 0):.0f}%"


def written(words: Words, game: Game, play: Play, *, own: bool = True) -> str:
    """Unless it is the viewer's `own`, in the opponent's numbers."""
    return words.notation(str(play) if own else play.renumbered(game.facing))


def side_summary(words: Words, review: Review, side: int) -> list[str]:
    """Two lines, with their figures in markdown's bold."""
    errors = review.errors(side)
    rate = words.number(errors.rate, places=1)
    word = words(f"grade-{grade(errors)}") if errors.decisions else "–"
    luck = f"{words.number(100 * review.luck(side), signed=True)}%"
    return [
        words("review-errors", rate=rate, grade=word, count=errors.decisions),
        words("review-luck", luck=luck, lost=percent(review.given_away(side))),
    ]


def verdict_line(words: Words, review: Review, names: story.Names) -> str:
    """With what became of a forfeited game, if that ended the match or decided it."""
    verdict, forfeit = review.verdict(), review.forfeit
    line = words(f"verdict-{verdict}", winner=names[review.winner])
    if forfeit and (review.ended_by_forfeit or verdict == "forfeit"):
        loser = names[1 - review.winner]
        how = words(f"ended-{forfeit.cause}", loser=loser, margin=forfeit.margin)
        line += " " + words("story-ended-in", number=forfeit.number, how=how)
    return line


def title(words: Words, exercise: Exercise) -> str:
    number, count = str(exercise.number), len(LESSONS[exercise.game.key])
    name = words(f"exercise-{exercise.kind}", number=number, count=count)
    return f"{name} · {words(f'game-{exercise.game.key}')}"


def task(words: Words, exercise: Exercise) -> str:
    roll = story.roll_name(words, exercise.dice)
    if exercise.lesson:
        return f"{words(f'lesson-{exercise.lesson.name}')} {words('exercise-roll', roll=roll)}"
    return words("exercise-task", roll=roll)


def outcome(words: Words, marked: Marked) -> str:
    if marked.played is None:
        return words("exercise-shown")
    if marked.exercise.lesson:
        return words("exercise-done" if marked.solved else "exercise-not-yet")
    if marked.solved:
        return words("exercise-best" if marked.played == marked.best else "exercise-as-good")
    return words("exercise-missed", loss=words.number(marked.loss, places=3))


def remarks(words: Words, marked: Marked) -> list[str]:
    """What follows the outcome and the plays."""
    exercise, lines = marked.exercise, []
    if exercise.lesson and marked.solved:
        lines.append(words(f"lesson-{exercise.lesson.name}-done"))
        if exercise.following is None:
            lines.append(words("exercise-ready", game=words(f"game-{exercise.game.key}")))
    if marked.tempting:
        lines.append(
            words("exercise-tempting", play=written(words, exercise.game, marked.tempting))
        )
    if marked.reasons:
        lines.append(reasons.explain(words, exercise.game, marked.reasons))
    if exercise.kind in (OWN, STOCK) and not marked.solved:
        lines.append(words("exercise-later"))
    if marked.streak and not marked.streak.counts:
        lines.append(words("streak-uncounted"))
    elif marked.streak and marked.streak.streak.longest:
        _, length, longest = marked.streak.streak
        lines.append(words("streak", length=length, longest=longest))
    return lines
