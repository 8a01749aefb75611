"""The pages of a review: the wait for it, its summary, and one mistake."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.house.reasons.reason import Reason
from bot.locales import Words
from bot.render import line_chart
from bot.rules.events import SIDES, WHITE
from bot.service.opponent import score_of
from bot.service.practice import exercises
from bot.service.reviews.verdicts import AnyMoment, CubeMoment, Moment, Review, sides_for
from bot.service.views import BoardView
from bot.store.matches import Match
from bot.telling import coaching, reviewing
from bot.telling.names import plain_names
from bot.telling.reasons import explain
from bot.telling.story import roll_name
from cogs.screens import diagrams
from cogs.screens.diagrams import Look
from cogs.screens.names import DISCS, bold, bold_names
from cogs.screens.post import Button, Post, Upload
from cogs.screens.story import void_lines

SUMMARY = -1
"""In place of a moment's `seq`."""


def progress(words: Words, share: float | None) -> Post:
    """With no share done, the review is waiting for others."""
    if share is None:
        return Post(words("review-queued"))
    bar = ("▰" * round(10 * share)).ljust(10, "▱")
    return Post(words("review-progress", bar=bar, share=coaching.percent(share)))


def ready(words: Words, match_id: int, user_id: int) -> Post:
    """For someone whose review took longer than their command could wait."""
    text = words("review-ready", name=f"<@{user_id}>", id=str(match_id))
    return Post(text, [[Button(words("button-review"), "review", (match_id,))]], ping=user_id)


def summary(words: Words, match: Match, review: Review) -> Post:
    """It is the same for everyone, and has no buttons yet. Its chart is slow to draw."""
    names = bold_names(words, match)
    lines = [*void_lines(words, match), words("review-title", id=str(match.id))]
    for side in SIDES:
        lines += [f"{DISCS[side]} {names[side]}", *reviewing.side_summary(words, review, side)]
        lines.append(words("review-count", count=len(review.mistakes([side]))))
    lines += ["", reviewing.verdict_line(words, review, names)]
    notes = [words("review-scale")]
    for judge in sorted({moment.verdict.judge for moment in review.moments}):
        judged = dict.fromkeys(m.turn.game.key for m in review.moments if m.verdict.judge == judge)
        notes.append(
            words(f"judge-{judge}", games=words.listed(words(f"game-{k}") for k in judged))
        )
    lines.append("-# " + " ".join(notes))

    title = words("review-chart", name=plain_names(words, match)[WHITE])
    games = {m.state.game_number: index for index, m in reversed(list(enumerate(review.moments)))}
    marks = {index: words("review-game", number=number) for number, index in sorted(games.items())}
    chart = line_chart(title, review.whites_chances(), {0: "0%", 0.5: "50%", 1: "100%"}, marks)
    return Post("\n".join(lines), upload=Upload("chances.png", chart, title))


def summary_buttons(words: Words, match: Match, review: Review, user_id: int) -> list[list[Button]]:
    mistakes = []
    if review.mistakes(sides_for(match, user_id)):
        mistakes.append(
            Button(words("button-mistakes"), "review-page", (match.id, 1), ButtonStyle.primary)
        )
    for side, name in enumerate(plain_names(words, match, 24)):
        if side != match.side_of(user_id) and (theirs := review.mistakes([side])):
            label = words("button-mistakes-of", name=name)
            mistakes.append(Button(label, "mistake", (match.id, theirs[0].state.seq)))
    replay = Button(words("button-replay"), "replay", (match.id, 0, ""))
    return [mistakes, [replay, Button(words("button-share"), "share", (match.id, SUMMARY))]]


def mistake(
    look: Look, match: Match, review: Review, moment: AnyMoment, reasons: Sequence[Reason]
) -> Post:
    """As its maker saw it, among that side's mistakes."""
    words, state, side, verdict = look.words, moment.state, moment.side, moment.verdict
    of_side = review.mistakes([side])
    heading = [
        words("review-mistake", page=of_side.index(moment) + 1, pages=len(of_side)),
        words("review-game", number=state.game_number),
        words(f"game-{state.game.key}"),
    ]
    name, played, best = bold_names(words, match)[side], None, None
    if isinstance(moment, CubeMoment):
        done, why = reviewing.cube_act(words, moment, name), [reviewing.cube_reason(words, moment)]
    else:
        played, best = moment.turn.play, moment.best
        done = words("review-rolled", name=name, roll=roll_name(words, moment.turn.dice))
        why = [
            *diagrams.legend(look, state.game, played, best),
            explain(words, state.game, reasons),
        ]
    loss, cost = words.number(verdict.loss, 3), f"{words.number(100 * verdict.cost, 1)}%"
    lines = [
        *void_lines(words, match),
        " · ".join(heading),
        f"{DISCS[side]} {done}",
        *why,
        words("review-cost", loss=loss, cost=cost),
    ]
    drawn = diagrams.scene(look, BoardView(state), plain_names(words, match), side, played, best)
    return diagrams.post(look, lines, drawn)


def mistake_buttons(
    words: Words, match: Match, review: Review, moment: AnyMoment
) -> list[list[Button]]:
    of_side, seq = review.mistakes([moment.side]), moment.state.seq
    index = of_side.index(moment)
    turns = [
        Button(words(key), "mistake", (match.id, of_side[to].state.seq))
        for key, to in (("button-previous", index - 1), ("button-next", index + 1))
        if 0 <= to < len(of_side)
    ]
    again = _again_code(match.id, moment)
    return [
        [*turns, Button(words("button-summary"), "review-page", (match.id, 0))],
        [
            Button(words("button-try-again"), "exercise", (again,), ButtonStyle.primary),
            Button(words("button-share"), "share", (match.id, seq)),
        ],
    ]


def _again_code(match_id: int, moment: AnyMoment) -> str:
    if isinstance(moment, Moment):
        return exercises.again_code(match_id, moment)
    state, kind = moment.state, exercises.AGAIN
    asked = state.game, state.position, None, score_of(state), moment.side
    return exercises.puzzle(kind, match_id, *asked, doubled=state.doubled).code


def shared(words: Words, post: Post, match: Match, name: str, circle_id: int) -> Post:
    """For the whole channel, whose members may look for themselves if it was played among them."""
    footer = words("shared-by", id=str(match.id), name=bold(name))
    buttons = [
        Button(words("button-review"), "review", (match.id,)),
        Button(words("button-replay"), "replay", (match.id, 0, "")),
    ]
    is_open = match.circle_id == circle_id and not match.private
    return post._replace(text=f"{post.text}\n-# {footer}", rows=[buttons] if is_open else [])
