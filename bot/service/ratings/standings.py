"""Reading the standings: the leaderboard, one person's statistics, and a match's rating changes."""

from collections.abc import Collection, Iterable
from itertools import groupby
from math import ceil
from typing import NamedTuple

from bot.house import LEVELS
from bot.house.phases import PHASES
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store import (
    Reader,
    circles,
    decisions,
    players,
    puzzles,
    results,
    reviews,
    standings,
    tournaments,
)
from bot.store.decisions import Total
from bot.store.puzzles import Streak
from bot.store.reviews import Errors
from bot.store.standings import PEOPLE, UNRATED, Ladder, Rung, Standing

PAGE_SIZE = 10
HOUSE_TOP = 3
CHARTED_MATCHES = 50
NAMED_TITLES = 3
TREND_MATCHES = 30


class Leaderboard(NamedTuple):
    ladder: Ladder
    page: int
    pages: int
    rungs: list[Rung]
    own: Rung | None
    house: dict[str, list[Rung]]
    """The best few against each level, beside the first page of the people's ladder."""
    is_over: bool
    """Whether a later season has begun."""
    is_unlisted: bool
    """Whether a manager keeps the asker off it."""


class Accuracy(NamedTuple):
    errors: Errors
    trend: list[Errors]
    """In each of the latest reviewed matches, the earliest first."""
    phases: dict[str, Errors]
    """In those matches together."""
    cube: Errors = Errors()
    """The other three are of checker plays alone."""


class Stats(NamedTuple):
    season: int
    record: Standing
    rung: Rung | None
    house: dict[str, Standing]
    head_to_head: Standing
    ratings: list[float]
    accuracy: Accuracy
    unrated: Standing
    titles: tuple[int, list[str]]
    """How many tournaments they have won in any season, and the names of the latest."""
    streak: Streak
    """At the daily puzzle. Its length is 0 once a day has been missed."""


async def ladder_for(
    service: Kernel, circle_id: int, season: int | None, game: str, against: str
) -> Ladder:
    current = (await circles.get(service.db, circle_id)).season
    if season is not None and season > current:
        raise Refusal("no-such-season", current=current)
    return Ladder(circle_id, season or current, game, against)


async def leaderboard(service: Kernel, ladder: Ladder, page: int, user_id: int) -> Leaderboard:
    service.limits.spend(user_id, "standings")
    db = service.db
    pages = max(ceil(await standings.size(db, ladder) / PAGE_SIZE), 1)
    page = min(max(page, 0), pages - 1)
    house = {
        level: await standings.rungs(db, ladder._replace(against=level), 0, HOUSE_TOP)
        for level in (reversed(LEVELS) if ladder.against == PEOPLE and page == 0 else ())
    }
    rungs = await standings.rungs(db, ladder, page * PAGE_SIZE, PAGE_SIZE)
    own = await standings.rung_of(db, ladder, user_id)
    house = {level: top for level, top in house.items() if top}
    is_over = ladder.season < (await circles.get(db, ladder.circle_id)).season
    asker = None if own else await players.find(db, ladder.circle_id, user_id)
    is_unlisted = asker is not None and (await players.restrictions(db, asker.id)).unlisted
    return Leaderboard(ladder, page, pages, rungs, own, house, is_over, is_unlisted)


async def stats(
    service: Kernel, circle_id: int, user_id: int, versus: int | None, *, asker: int
) -> Stats | None:
    """This season's figures, or None for someone who has never played here."""
    db = service.db
    service.limits.spend(asker, "standings")
    if versus == user_id:
        raise Refusal("versus-yourself")
    if (player := await players.find(db, circle_id, user_id)) is None:
        return None
    rival = await players.find(db, circle_id, versus) if versus else None
    ladder = Ladder(circle_id, (await circles.get(db, circle_id)).season)

    streak = await puzzles.streak(db, player.id)
    if streak.number < (await puzzles.daily(db, circle_id)).number - 1:
        streak = streak._replace(length=0)

    async def against(whom: str) -> Standing:
        return await standings.get(db, ladder._replace(against=whom), player.id)

    return Stats(
        season=ladder.season,
        record=await against(PEOPLE),
        rung=await standings.rung_of(db, ladder, user_id),
        house={level: await against(level) for level in LEVELS},
        head_to_head=await against(str(rival.id)) if rival else Standing(),
        ratings=await results.recent_ratings(db, player.id, ladder.season, CHARTED_MATCHES),
        accuracy=await _accuracy(db, [player.id]),
        unrated=await against(UNRATED),
        titles=await tournaments.titles(db, player.id, NAMED_TITLES),
        streak=streak,
    )


async def own_accuracy(service: Kernel, user_id: int) -> Accuracy:
    """In the person's matches everywhere, which only they may be shown."""
    service.limits.spend(user_id, "standings")
    return await _accuracy(service.db, (await players.everywhere(service.db, user_id)).values())


async def _accuracy(db: Reader, player_ids: Collection[int]) -> Accuracy:
    totals = await decisions.totals(db, player_ids, TREND_MATCHES)
    return Accuracy(
        errors=await reviews.errors_of(db, player_ids),
        trend=[_summed(rows) for _, rows in groupby(totals, key=lambda total: total.match_id)],
        phases={phase: _summed(t for t in totals if t.phase == phase) for phase in PHASES},
        cube=await reviews.errors_of(db, player_ids, cube=True),
    )


def _summed(totals: Iterable[Total]) -> Errors:
    rows = list(totals)
    matches = len({row.match_id for row in rows})
    return Errors(matches, sum(row.decisions for row in rows), sum(row.loss for row in rows))
