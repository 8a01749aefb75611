"""`portes review`: a match's review as text, with no database and no Discord."""

from collections.abc import Iterator
from functools import partial

from tqdm import tqdm

from bot.house.reasons.ranking import reasons_for
from bot.locales import Words
from bot.records import Record
from bot.rules.events import SIDES
from bot.service.opponent import score_of
from bot.service.reviews import assessing
from bot.service.reviews.verdicts import AnyMoment, CubeMoment
from bot.telling import reviewing, story
from bot.telling.names import clean
from bot.telling.reasons import explain

WORST = 5
"""How many of each side's mistakes are written out."""


def report(words: Words, record: Record) -> str:
    """It shows its progress on standard error, if that is a terminal."""
    progress = partial(tqdm, disable=None, leave=False, unit="")
    review = assessing.review(record.terms, record.events, progress)
    names = clean(record.names[0]) or "?", clean(record.names[1]) or "?"
    game, score = words(f"game-{record.terms.game}"), "{}–{}".format(*record.state.shown_score)
    lines = [words("terms", game=game, length=record.terms.length), f" {score} ".join(names)]
    if not review.moments:
        return "\n".join([*lines, words("review-nothing")])
    lines.append(reviewing.verdict_line(words, review, names))
    for side in SIDES:
        mistakes = review.mistakes([side])
        summary = reviewing.side_summary(words, review, side)
        summary.append(words("review-count", count=len(mistakes)))
        lines += ["", names[side], *(f"  {_unmarked(line)}" for line in summary)]
        for moment in mistakes[:WORST]:
            lines += ["", *(f"    {line}" for line in _mistake(words, moment, names[side]))]
    return "\n".join([*lines, "", words("review-scale")])


def _mistake(words: Words, moment: AnyMoment, name: str) -> Iterator[str]:
    state = moment.state
    own, other = state.score[moment.side], state.score[1 - moment.side]
    yield f"{words('review-game', number=state.game_number)} · {own}–{other} · {state.position}"
    if isinstance(moment, CubeMoment):
        yield _unmarked(reviewing.cube_act(words, moment, name))
        yield reviewing.cube_slip(words, moment)
        yield reviewing.cube_reason(words, moment)
        return
    turn, best = moment.turn, moment.best
    yield story.turn_line(words, turn, name, words.notation(str(turn.play)))
    better = words("review-best", play=words.notation(str(best)))
    yield f"{words('review-slip', loss=words.number(moment.verdict.loss, 3))} {better}."
    reasons = reasons_for(turn.game, turn.before, turn.play, best, score_of(state))
    yield _unmarked(explain(words, turn.game, reasons))


def _unmarked(text: str) -> str:
    return text.replace("**", "")
