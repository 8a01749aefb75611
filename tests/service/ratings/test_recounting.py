"""Working a season out again in steps, whatever happens between two of them."""

import asyncio
from itertools import count

import pytest

from bot.rules.match import Terms
from bot.service import challenges, pairing, privacy, ratings, turns
from bot.service.club import managing
from bot.service.pairing import Offer
from bot.service.ratings import recounting, seasons
from bot.store import results
from bot.store.matches import House
from tests.support.asking import (
    ALICE,
    BOB,
    CAFE,
    CAROL,
    CROWD,
    DAVE,
    refused,
)

HERE = CAFE.guild_id
WHILE_COUNTING, WHILE_SAVING = 2, 5


@pytest.fixture(autouse=True)
async def _a_season(world, monkeypatch):
    monkeypatch.setattr(recounting, "STEP", 4)
    await world.win(ALICE, DAVE, game="fevga")
    for pair in (ALICE, BOB), (BOB, CAROL), (CAROL, ALICE), (ALICE, BOB):
        await world.win(*pair)


def stored(world):
    standings = world.sql("SELECT * FROM standings ORDER BY 1, 2, 3, 4, 5")
    return standings, world.sql("SELECT * FROM results ORDER BY id")


async def check_against_a_rebuild(world):
    assert world.sql("SELECT * FROM recounts") == []
    counted = stored(world)
    async with world.service.change() as change:
        await ratings.rebuild(change.tx)
    assert counted == stored(world)


async def void_until(world, step):
    """Void the first match, and return during that step. Whoever next asks to write is next."""
    steps, reached, following = count(1), asyncio.Event(), results.following

    async def noticed(*arguments):
        if next(steps) == step:
            reached.set()
        return await following(*arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(results, "following", noticed)
        world.service.scheduler.spawn(managing.void(world.service, HERE, 1))
        await asyncio.wait_for(reached.wait(), 10)


async def test_standings_that_are_kept_match_by_match_equal_a_rebuild(world):
    await world.win(ALICE, BOB, game="fevga")
    await check_against_a_rebuild(world)


async def test_a_void_returns_with_the_ratings_as_if_the_match_had_not_been_played(world):
    await managing.void(world.service, HERE, 1)
    assert [old for old, _ in (await world.view(2)).ratings] == [1500, 1500]
    assert world.sql("SELECT * FROM standings WHERE game = 'fevga'") == []
    await check_against_a_rebuild(world)


@pytest.mark.parametrize("step", [WHILE_COUNTING, WHILE_SAVING])
@pytest.mark.parametrize("event", ["a result", "a second void", "forget", "a restart"])
async def test_a_recount_comes_out_right_after(world, event, step):
    await world.play_until(await world.begin(ALICE, BOB), each_has_chosen=3)
    await void_until(world, step)
    if event == "a result":
        await turns.resign(world.service, 6, ALICE.user_id, game_number=None)
        assert world.sql("SELECT * FROM recounts")
    elif event == "a second void":
        await managing.void(world.service, HERE, 2)
    elif event == "forget":
        await privacy.forget(world.service, BOB.user_id)
    else:
        await world.service.drain(0)
        assert world.sql("SELECT * FROM recounts")
        await world.restart()
    await world.settle()
    await check_against_a_rebuild(world)


async def test_no_season_ends_in_the_middle_of_one(world):
    await void_until(world, WHILE_COUNTING)
    with refused("recounting"):
        await seasons.start(world.service, HERE, 2)


async def test_a_void_recounts_the_season_of_its_match(world):
    await world.do(seasons.start, HERE, 2)
    await world.win(BOB, ALICE)
    await world.do(managing.void, HERE, 2)
    await check_against_a_rebuild(world)


async def test_a_step_that_stops_short_of_splitting_a_match_is_not_the_last(world, alice_starts):
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "none", House("expert")))
    await world.do(pairing.begin, 6, 1)
    await world.do(turns.resign, 6, ALICE.user_id, game_number=None)
    for winner in CROWD[:3]:
        await world.win(winner, ALICE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recounting, "STEP", 14)
        patch.setattr(recounting, "islice", lambda lines, most: lines)  # All are saved at once.
        await world.do(managing.void, HERE, 1)
    await check_against_a_rebuild(world)


async def test_a_rebuild_restores_the_standings_and_each_results_ratings(world):
    kept = stored(world)
    world.sql("DELETE FROM standings")
    world.sql("UPDATE results SET old_rating = 1, new_rating = 2")
    async with world.service.change() as change:
        await ratings.rebuild(change.tx)
    assert stored(world) == kept
