"""Seasons, and their podiums."""

import pytest

from bot.service import privacy, turns
from bot.service.club import managing
from bot.service.ratings import seasons, standings
from bot.store.standings import Ladder
from tests.support.asking import ALICE, BOB, CAFE, CAROL, CROWD, refused

HERE = CAFE.guild_id


async def medals(world, season):
    board = await world.do(standings.leaderboard, Ladder(HERE, season), 0, ALICE.user_id)
    return [(rung.medal, rung.name) for rung in board.rungs if rung.medal]


async def test_only_the_next_season_can_begin(world):
    await world.do(seasons.start, HERE, 2)
    for number in 2, 4:
        with refused("season-begun", current=2):
            await world.do(seasons.start, HERE, number)
    for asked, season in (None, 2), (1, 1), (2, 2):
        assert (await world.do(standings.ladder_for, HERE, asked, "all", "people")).season == season
    with refused("no-such-season", current=2):
        await world.do(standings.ladder_for, HERE, 3, "all", "people")


async def test_a_match_counts_in_the_season_in_which_it_ends_from_fresh_ratings(world):
    await world.win()
    await world.play_until(await world.begin(), each_has_chosen=3)
    await world.do(seasons.start, HERE, 2)
    await world.do(turns.resign, 2, ALICE.user_id, game_number=None)
    assert [old for old, _ in (await world.view(2)).ratings] == [1500, 1500]
    assert [await medals(world, season) for season in (1, 2)] == [[(1, "alice")], [(1, "bob")]]
    boards = [await world.do(standings.leaderboard, Ladder(HERE, n), 0, 1) for n in (1, 2)]
    assert [board.is_over for board in boards] == [True, False]


@pytest.mark.parametrize("later", ["void", "unlist", "relist", "forget"])
async def test_nothing_later_changes_a_podium(world, later):
    for winner, length in (ALICE, 5), (BOB, 3), (CAROL, 9):
        await world.win(winner, CROWD[length], length=length)
    await world.do(managing.restrict, HERE, CAROL, barred=None, unlisted=True)
    await world.do(seasons.start, HERE, 2)
    announced = await world.do(seasons.podium, HERE, 1)
    if later == "void":
        await world.do(managing.void, HERE, 1)
    elif later == "unlist":
        await world.do(managing.restrict, HERE, ALICE, barred=None, unlisted=True)
    elif later == "relist":
        await world.do(managing.restrict, HERE, CAROL, barred=None, unlisted=False)
    else:
        await world.do(privacy.forget, ALICE.user_id)
        announced[0] = announced[0]._replace(name=None)
    assert await world.do(seasons.podium, HERE, 1) == announced
    assert await medals(world, 1) == [(1, announced[0].name), (2, "bob")]
