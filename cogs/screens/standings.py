"""The leaderboard and one person's statistics."""

from collections import Counter
from math import ceil, floor

from bot.locales import HouseName, Words
from bot.render import line_chart
from bot.render.charts import stacked
from bot.service.ratings.standings import Accuracy, Leaderboard, Stats
from bot.service.reviews.verdicts import grade
from bot.store.standings import ALL_GAMES, ESTABLISHED, PEOPLE, Rung, Standing
from bot.telling.names import clean, short
from cogs.screens.names import bold
from cogs.screens.post import Button, Post, Upload

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_NAME_LENGTH = 20
"""Keeps a row on one line of a phone, and a full page within one message."""


def leaderboard(words: Words, board: Leaderboard, asker: str) -> Post:
    ladder = board.ladder
    rated = ladder.against == PEOPLE

    def figures(rung: Rung) -> str:
        record = words("record", wins=rung.wins, losses=rung.losses)
        return f"{_rating(rung)} · {record}" if rated else record

    title = [words("ladder-title", season=ladder.season)]
    if ladder.game != ALL_GAMES:
        title.append(words(f"game-{ladder.game}"))
    if not rated:
        title.append(words("house", level=words(f"level-{ladder.against}")))
    lines = [" · ".join(title)]
    established = max((n for n, r in enumerate(board.rungs, 1) if not r.provisional), default=0)
    for number, (rung, name) in enumerate(_named(words, board.rungs)):
        # A ladder with only provisional ratings has nothing to set them apart from.
        if number == established and (established or board.page):
            lines += ["", words("ladder-apart")]
        place = _MEDALS[rung.medal] if rung.medal else None
        lines.append(f"{place or f'`{rung.rank}`'} {name} {figures(rung)}")
    if board.is_over and not board.rungs:
        lines.append(words("ladder-empty-over"))
    elif not board.rungs:
        lines.append(words("ladder-empty" if rated else "ladder-empty-house"))
    elif board.own:
        lines += [
            "",
            words(
                "ladder-own-over" if board.is_over else "ladder-own",
                name=bold(asker),
                rank=board.own.rank,
                figures=figures(board.own),
            ),
        ]
    elif board.is_unlisted:
        lines += ["", words("ladder-unlisted", name=bold(asker))]
    elif not board.is_over:
        lines += ["", words("ladder-unranked", name=bold(asker))]
    if any(rung.provisional for rung in (*board.rungs, board.own) if rung):
        lines.append("-# " + words("ladder-provisional", count=ESTABLISHED))
    if board.is_over and any(rung.medal for rung in board.rungs):
        lines.append("-# " + words("ladder-medals-stand"))
    if board.house:
        lines += ["", words("ladder-house")]
    for level, rungs in board.house.items():
        best = ", ".join(f"{name} {r.wins}–{r.losses}" for r, name in _named(words, rungs))
        lines.append(f"{words(f'level-{level}')}: {best}")
    if board.pages > 1:
        lines.append("-# " + words("page", page=board.page + 1, pages=board.pages))

    buttons = [
        Button(words(key), "ladder", (ladder.season, ladder.game, ladder.against, page))
        for key, page in (("button-previous", board.page - 1), ("button-next", board.page + 1))
        if 0 <= page < board.pages
    ]
    return Post("\n".join(lines), [buttons])


def season_end(words: Words, season: int, podium: list[Rung]) -> Post:
    lines = [words("season-ended", season=season)]
    for rung, name in _named(words, podium):
        record = words("record", wins=rung.wins, losses=rung.losses)
        lines.append(f"{_MEDALS[rung.rank]} {name} {_rating(rung)} · {record}")
    if any(rung.provisional for rung in podium):
        lines.append("-# " + words("ladder-provisional", count=ESTABLISHED))
    return Post("\n".join([*lines, words("season-onward", season=season + 1)]))


def stats(words: Words, found: Stats, name: str, rival: str | None, may_attach: bool) -> Post:
    record = found.record
    lines = [words("stats-title", name=bold(name), season=found.season)]
    unrated = found.unrated
    if found.rung:
        lines.append(words("stats-rating", rating=_rating(found.rung), rank=found.rung.rank))
        if found.rung.provisional:
            lines.append("-# " + words("stats-provisional", count=ESTABLISHED - record.opponents))
    elif record.experience:
        lines.append(words("stats-unlisted", rating=f"{record.rating:.0f}"))
    count, titles = found.titles
    if count:
        names = [*map(bold, titles), "…"] if count > len(titles) else map(bold, titles)
        lines.append(words("stats-titles", count=count, names=", ".join(names)))
    if record.wins or record.losses:
        lines += [
            words("stats-record", record=_record(words, record)),
            words(
                "stats-winning" if record.streak > 0 else "stats-losing", count=abs(record.streak)
            ),
        ]
    if unrated.wins or unrated.losses:
        lines.append(words("stats-friendly", record=_record(words, unrated)))
    if record.experience or unrated.experience:
        won = record.gammons_won + unrated.gammons_won
        lost = record.gammons_lost + unrated.gammons_lost
        lines.append(words("stats-gammons", won=won, lost=lost))
    else:
        lines.append(words("stats-unrated", season=found.season))
    if rival is not None:
        lines.append(
            words("stats-versus", rival=bold(rival), record=_record(words, found.head_to_head))
        )
    for level, standing in found.house.items():
        if standing.wins or standing.losses:
            house = HouseName(words("house", level=words(f"level-{level}")))
            lines.append(words("stats-versus", rival=house, record=_record(words, standing)))
    everything = [record, unrated, *found.house.values()]
    if rolls := sum(standing.rolls for standing in everything):
        doubles = sum(standing.doubles for standing in everything)
        lines.append(
            words("stats-doubles", doubles=doubles, rolls=rolls, expected=round(rolls / 6))
        )
    if found.streak.longest:
        lines.append(
            words("stats-puzzles", length=found.streak.length, longest=found.streak.longest)
        )
    lines += _error_lines(words, found.accuracy, may_attach)
    charts = []
    if found.ratings and may_attach:
        charts.append(_rating_chart(words, clean(name), found.ratings))
    if len(found.accuracy.trend) > 1 and may_attach:
        charts.append(_trend_chart(words, clean(name), found.accuracy))
    if len(charts) > 1:
        both = stacked([chart.data for chart in charts])
        charts = [Upload("rating.png", both, ". ".join(chart.description for chart in charts))]
    return Post("\n".join(lines), upload=next(iter(charts), None))


def own_errors(words: Words, found: Accuracy, name: str, may_attach: bool) -> Post:
    lines = _error_lines(words, found, may_attach) or [words("own-errors-none")]
    chart = _trend_chart(words, clean(name), found) if len(found.trend) > 1 and may_attach else None
    return Post("\n".join([words("own-errors-title"), *lines]), upload=chart)


def _error_lines(words: Words, found: Accuracy, has_chart: bool) -> list[str]:
    errors, lines = found.errors, []
    if errors.decisions:
        rate, word = words.number(errors.rate, places=1), words(f"grade-{grade(errors)}")
        lines.append(words("stats-errors", rate=rate, grade=word, count=errors.matches))
    if found.cube.decisions:
        rate = words.number(found.cube.rate, places=1)
        lines.append(words("stats-cube-errors", rate=rate, count=found.cube.decisions))
    phases = [
        f"{words(f'phase-{phase}')}\u00a0**{words.number(errors.rate, places=1)}**"
        for phase, errors in found.phases.items()
        if errors.decisions
    ]
    if phases:
        lines.append(words("stats-phases", count=len(found.trend), phases=" · ".join(phases)))
    if len(found.trend) > 1 and not has_chart:
        rates = ", ".join(f"{errors.rate:.0f}" for errors in found.trend[-10:])
        lines.append(words("stats-trend-text", rates=rates))
    return lines


def _trend_chart(words: Words, name: str, found: Accuracy) -> Upload:
    rates = [errors.rate for errors in found.trend]
    high = 10 * ceil((max(rates) + 1) / 10)
    levels: dict[float, str] = {level: str(level) for level in (0, high // 2, high)}
    title = words("stats-trend", name=name)
    alt = f"{title}: {', '.join(f'{rate:.0f}' for rate in rates)}"
    return Upload("errors.png", line_chart(title, rates, levels, {}), alt)


def _named(words: Words, rungs: list[Rung]) -> list[tuple[Rung, str]]:
    """Long names that begin alike lose their middles instead of their ends."""
    names = [words("forgotten") if rung.name is None else clean(rung.name) for rung in rungs]
    beginnings = Counter(short(name, _NAME_LENGTH) for name in set(names))

    def fitted(name: str) -> str:
        plain = short(name, _NAME_LENGTH)
        is_ambiguous = plain != name and beginnings[plain] > 1
        return short(name, _NAME_LENGTH - 6) + name[-6:] if is_ambiguous else plain

    return [(rung, bold(fitted(name))) for rung, name in zip(rungs, names, strict=True)]


def _rating(rung: Rung) -> str:
    return f"{rung.rating:.0f}?" if rung.provisional else f"{rung.rating:.0f}"


def _record(words: Words, standing: Standing) -> str:
    return words("record", wins=standing.wins, losses=standing.losses)


def _rating_chart(words: Words, name: str, ratings: list[float]) -> Upload:
    low, high = 20 * floor((min(ratings) - 1) / 20), 20 * ceil((max(ratings) + 1) / 20)
    levels: dict[float, str] = {level: str(level) for level in (low, (low + high) // 2, high)}
    title = words("stats-chart", name=name, count=len(ratings) - 1)
    alt = f"{title}: {', '.join(f'{rating:.0f}' for rating in ratings)}"
    return Upload("rating.png", line_chart(title, ratings, levels, {}), alt)
