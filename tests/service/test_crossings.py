"""Faults that lay where two features meet, each as the few steps that show it."""

import pytest

from bot.service import ratings
from bot.service.club import managing
from bot.service.ratings import seasons, standings
from bot.store.standings import ALL_GAMES, Ladder
from tests.support.engine import ALICE, BOB, CAFE


async def medals(world, season, game):
    ladder = Ladder(CAFE.guild_id, season, game)
    shown = await world.do(standings.leaderboard, ladder, 0, ALICE.user_id)
    return [(rung.medal, rung.name) for rung in shown.rungs if rung.medal]


@pytest.mark.parametrize("later", ["void", "unlist"])
async def test_a_finished_seasons_medals_stay_on_each_games_leaderboard(world, later):
    at_plakoto = await world.win(ALICE, BOB, game="plakoto")
    await world.win(BOB, ALICE, game="fevga")
    await world.do(seasons.start, CAFE.guild_id, 2)
    if later == "void":
        await world.do(managing.void, CAFE.guild_id, at_plakoto)
    else:
        await world.do(managing.restrict, CAFE.guild_id, ALICE, barred=None, unlisted=True)
    assert await medals(world, 1, "plakoto") == [(1, "alice")]
    async with world.service.change() as change:
        await ratings.rebuild(change.tx)
    assert await medals(world, 1, "plakoto") == [(1, "alice")]
    assert await medals(world, 1, "fevga") == [(1, "bob")]
    assert await medals(world, 1, ALL_GAMES) == [(1, "bob"), (2, "alice")]
    podium = await world.do(seasons.podium, CAFE.guild_id, 1)
    assert [rung.name for rung in podium] == ["bob", "alice"]
