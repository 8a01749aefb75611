"""A review in words: each side's errors and luck, the verdict, and a mistake with the cube."""

from bot.locales import Words
from bot.service.reviews.verdicts import CubeMoment, Review, grade
from bot.telling import story
from bot.telling.coaching import percent
from bot.telling.cube_advice import advice


def side_summary(words: Words, review: Review, side: int) -> list[str]:
    """Its figures are in markdown's bold. A match that never had a cube says nothing of one."""
    errors, cube = review.errors(side), review.cube_errors(side)
    word = words(f"grade-{grade(errors)}") if errors.decisions else "–"
    key = "review-checker-errors" if review.cubes else "review-errors"
    lines = [words(key, rate=words.number(errors.rate, 1), grade=word, count=errors.decisions)]
    if review.cubes:
        rate = words.number(cube.rate, 1)
        lines.append(words("review-cube-errors", rate=rate, count=cube.decisions))
    luck = f"{words.number(100 * review.luck(side), signed=True)}%"
    return [*lines, words("review-luck", luck=luck, lost=percent(review.given_away(side)))]


def verdict_line(words: Words, review: Review, names: story.Names) -> str:
    """With what became of a forfeited game, if that ended the match or decided it."""
    if review.winner is None:
        return words("review-unfinished")
    verdict, forfeit = review.verdict(), review.forfeit
    line = words(f"verdict-{verdict}", winner=names[review.winner])
    if forfeit and (review.ended_by_forfeit or verdict == "forfeit"):
        loser = names[1 - review.winner]
        how = words(f"ended-{forfeit.cause}", loser=loser, margin=forfeit.margin)
        line += " " + words("story-ended-in", number=forfeit.number, how=how)
    return line


def cube_act(words: Words, moment: CubeMoment, name: str) -> str:
    """What was done."""
    if moment.act == "roll":
        return words("review-no-double", name=name)
    return words(f"story-cube-{moment.act}", name=name, value=2 * moment.state.cube.value)


def cube_slip(words: Words, moment: CubeMoment) -> str:
    return words("review-cube-slip", act=moment.act, loss=words.number(moment.verdict.loss, 3))


def cube_reason(words: Words, moment: CubeMoment) -> str:
    return advice(words, moment.action, moment.state.cube.value, for_taker=moment.state.doubled)
