"""Hints, and the pages of a review: a summary, and then the worst decisions."""

from discord import ButtonStyle

from bot.house import Candidate, Facts, facts_of
from bot.locales import Words, words_for
from bot.render import Banner, Scene, draw_comparison, line_chart
from bot.rules import Play
from bot.rules.events import SIDES, WHITE
from bot.service.reviews import Moment, Review, grade
from bot.store.matches import Match
from bot.telling.names import plain_names
from bot.telling.story import roll_name
from cogs.screens.names import DISCS, bold_names, escape
from cogs.screens.post import Button, Post, Upload

_CLEARLY_SAFER = 3
"""The fewest shots saved that are worth a mention beside other reasons."""


def hint(words: Words, match_id: int, candidates: list[Candidate]) -> Post:
    lines = [words("hint-title", id=str(match_id))]
    for place, candidate in enumerate(candidates, start=1):
        win, gammon, lose_gammon = map(_percent, (candidate.win, *candidate.chances[[0, -1]]))
        wins = words("hint-wins", win=win)
        lines.append(f"`{place}` **{escape(words.notation(str(candidate.play)))}** · {wins}")
        lines.append("-# " + words("hint-gammons", gammon=gammon, lose=lose_gammon))
    return Post("\n".join([*lines, "", "-# " + words("hint-assisted")]))


def hint_question(words: Words, named: str, match_id: int, seq: int) -> Post:
    yes = Button(words("button-hint"), "assist", (match_id, seq), ButtonStyle.primary)
    return Post(f"{named}\n{words('hint-ask')}", [[yes, Button(words("button-play-on"), "cancel")]])


def progress(words: Words, share: float | None) -> Post:
    """With no share done, the review is waiting for others."""
    if share is None:
        return Post(words("review-queued"))
    bar = ("▰" * round(10 * share)).ljust(10, "▱")
    return Post(words("review-progress", bar=bar, share=_percent(share)))


def ready(words: Words, match_id: int, user_id: int) -> Post:
    """For someone whose review took longer than their command could wait."""
    text = words("review-ready", name=f"<@{user_id}>", id=str(match_id))
    return Post(text, [[Button(words("button-review"), "review", (match_id,))]], ping=user_id)


def review_pages(language: str, match: Match, review: Review) -> list[Post]:
    """The summary, and then the worst decisions. The house's own teach nothing, so get no page."""
    words = words_for(language)
    if not review.moments:
        return [Post(words("review-nothing"))]
    worst = review.worst([side for side in SIDES if match.players[side]])
    posts = [_summary(words, match, review, bool(worst))]
    for page, moment in enumerate(worst, start=1):
        heading = words("review-mistake", page=page, pages=len(worst))
        posts.append(_mistake(words, match, moment, heading))

    def buttons(page: int) -> list[Button]:
        onward = "button-next" if page else "button-mistakes"
        return [
            Button(words(key), "review-page", (match.id, to))
            for key, to in (("button-previous", page - 1), (onward, page + 1))
            if 0 <= to < len(posts)
        ]

    return [post._replace(rows=[buttons(page)]) for page, post in enumerate(posts)]


def compare(words: Words, played: Facts, best: Facts, pins: bool) -> str:
    """One sentence on what the better play does that the other does not."""
    danger = "pin" if pins else "hit"
    shots: dict[str, str | int] = {"danger": danger, "best": best.shots, "played": played.shots}
    reasons = []
    if best.hits > played.hits:
        reasons.append(words(f"because-{danger}" if best.hits > 0 else "because-keep-pin"))
    if made := [point for point in best.made if point not in played.made]:
        reasons.append(words("because-makes", points=words.listed(made), count=len(made)))
    if kept := [point for point in played.given_up if point not in best.given_up]:
        reasons.append(words("because-keeps", points=words.listed(kept), count=len(kept)))
    if best.borne_off > played.borne_off:
        reasons.append(words("because-bears-off", count=best.borne_off - played.borne_off))
    if best.brought_home > played.brought_home:
        reasons.append(words("because-brings-home", count=best.brought_home))
    if played.shots - best.shots >= (_CLEARLY_SAFER if reasons else 1):
        reasons.append(words("because-safer", **shots))
    if reasons:
        return words("because", reasons=words.listed(reasons))
    if best.shots > played.shots:
        return words("because-bolder", **shots)
    return words("because-placement")


def _summary(words: Words, match: Match, review: Review, has_mistakes: bool) -> Post:
    names = bold_names(words, match)
    lines = [words("review-title", id=str(match.id))]
    for side in SIDES:
        errors = review.errors(side)
        word = words(f"grade-{grade(errors)}") if errors.decisions else "–"
        lines.append(f"{DISCS[side]} {names[side]}")
        lines.append(
            words(
                "review-errors",
                rate=words.number(errors.rate, places=1),
                grade=word,
                count=errors.decisions,
            )
        )
        lines.append(
            words(
                "review-luck",
                luck=f"{words.number(100 * review.luck(side), signed=True)}%",
                lost=_percent(review.given_away(side)),
            )
        )

    lines += ["", words(f"verdict-{review.verdict()}", winner=names[review.winner])]
    if not has_mistakes:
        lines.append(words("review-flawless"))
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


def _mistake(words: Words, match: Match, moment: Moment, heading: str) -> Post:
    state, (side, game, before, dice, played, _), verdict = moment
    best = game.parse_play(before, dice, verdict.best)
    name, roll = bold_names(words, match)[side], roll_name(words, dice)
    lines = [
        " · ".join(
            [heading, words("review-game", number=state.game_number), words(f"game-{game.key}")]
        ),
        f"{DISCS[side]} "
        + words("review-played", name=name, roll=roll, play=escape(words.notation(str(played)))),
        words("review-best", play=escape(words.notation(str(best)))),
        compare(
            words,
            facts_of(game, before, played.result),
            facts_of(game, before, best.result),
            game.has_pins,
        ),
        words(
            "review-cost",
            loss=words.number(verdict.loss, places=3),
            cost=f"{words.number(100 * verdict.cost, places=1)}%",
        ),
    ]

    def scene(play: Play, title: str) -> Scene:
        position = play.result if side == WHITE else play.result.flipped()
        banner, marked = (
            Banner(f"{title}: {words.notation(str(play))}"),
            [(side, step) for step in play.steps],
        )
        other = Banner(plain_names(words, match)[1 - side])
        banners = (banner, other) if side == WHITE else (other, banner)
        return Scene(
            game,
            position,
            side,
            dice,
            dice,
            marked,
            banners,
            title,
            viewer=side,
            mother=words("mother"),
        )

    scenes = scene(played, words("picture-played")), scene(best, words("picture-best"))
    alt = " | ".join(scene.banners[side].name for scene in scenes)
    return Post("\n".join(lines), upload=Upload("mistake.png", draw_comparison(*scenes), alt))


def _percent(share: float) -> str:
    return f"{100 * max(share, 0):.0f}%"
