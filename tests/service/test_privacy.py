"""Forgetting a person, and purging a server that has removed the bot."""

import asyncio

import pytest

from bot.clock import DAY
from bot.rules.match import Terms
from bot.service import challenges, links, privacy, reach
from bot.service.club import days_off, managing
from bot.service.pairing import Offer
from bot.store import circles
from bot.store.matches import House
from tests.support.asking import (
    ALICE,
    ALICES_DM,
    BOB,
    CAFE,
    CAROL,
    CROWD,
    TAVERN,
    refused,
)

HERE = CAFE.guild_id


async def test_forgetting_gives_up_all_that_is_open_and_leaves_no_name(world):
    told = []
    world.service.listeners.forgetters.append(told.append)
    await world.begin(ALICE, BOB)
    await world.begin(BOB, ALICE, venue=TAVERN)
    for maker, other in (ALICE, BOB), (BOB, ALICE), (BOB, CAROL):
        await world.do(challenges.make, CAFE, maker, Offer(Terms(), "daily", other))
    await world.do(challenges.make, ALICES_DM, ALICE, Offer(Terms(), "none", House("expert")))
    key = await world.do(links.issue, ALICE.user_id, CAFE, 1)
    assert await world.do(privacy.count_open, ALICE.user_id) == 5
    await world.do(privacy.forget, ALICE.user_id)
    assert world.sql("SELECT status, winner FROM matches ORDER BY id") == [
        ("finished", 1),
        ("finished", 0),
        ("withdrawn", None),
        ("declined", None),
        ("offered", None),
    ]
    assert told == [ALICE.user_id]
    assert not any(b"alice" in file.read_bytes() for file in world.path.parent.iterdir())
    with refused("link-dead"):
        await world.do(links.redeem, key)
    with refused("opponent-gone"):
        await world.do(challenges.rematch, 1, BOB)


async def test_a_restriction_outlasts_it(world):
    await world.do(managing.restrict, HERE, ALICE, barred=True, unlisted=None)
    assert await world.do(privacy.is_restricted, ALICE.user_id)
    await world.do(privacy.forget, ALICE.user_id)
    await world.begin()
    assert (await world.match()).unrated == "barred"
    assert not await world.do(privacy.is_restricted, BOB.user_id)


async def test_a_damaged_match_does_not_stand_in_its_way(world, errors):
    await world.begin()
    world.sql("DELETE FROM events")
    await world.restart()
    await world.do(privacy.forget, ALICE.user_id)
    assert "Match 1 is damaged" in errors.take()
    assert (await world.match()).white.name is None


async def circle_ids(world):
    return [circle.id for circle in await reach.known(world.service)]


async def test_a_servers_data_goes_thirty_days_after_the_first_word_of_its_removal(world):
    await world.win()
    await world.win(venue=TAVERN)
    await world.do(reach.note_removed, HERE)
    await world.wait(30 * DAY - 1)
    await world.do(reach.note_removed, HERE)
    assert await circle_ids(world) == [HERE, TAVERN.guild_id]
    await world.wait(1)
    assert await circle_ids(world) == [TAVERN.guild_id]
    for table in "matches", "players", "results", "standings":
        assert world.sql(f"SELECT DISTINCT guild_id FROM {table}") == [(TAVERN.guild_id,)]


@pytest.mark.parametrize(
    ("news", "about"), [(reach.note_joined, [HERE]), (reach.note_in_use, HERE)]
)
async def test_a_server_that_takes_the_bot_back_or_plays_on_keeps_its_data(world, news, about):
    await world.win()
    await world.do(reach.note_removed, HERE)
    await world.do(news, about)
    await world.wait(31 * DAY)
    assert (await world.match()).status == "finished"


async def test_a_removed_servers_clocks_stand_still_even_after_a_restart(world):
    await world.begin()
    await world.do(reach.note_removed, HERE)
    await world.restart()
    await world.wait(10 * DAY)
    assert (await world.view()).board.state.results == ()


async def test_a_purge_lets_others_write_between_its_steps_and_outlasts_a_restart(
    world, monkeypatch
):
    for person in CROWD[:12]:
        await world.do(challenges.make, CAFE, person, Offer(Terms(), "live"))
    await world.do(reach.note_removed, HERE)
    await world.wait(30 * DAY - 1)
    begun, delete_some = asyncio.Event(), circles.delete_some

    async def noticed(*arguments):
        begun.set()
        return await delete_some(*arguments)

    monkeypatch.setattr(circles, "delete_some", noticed)
    world.time += 1
    world.ring()
    await begun.wait()
    async with world.service.change():
        assert world.sql("SELECT count(*) FROM matches") == [(2,)]
    await world.service.drain(0)
    assert await circle_ids(world) == [HERE]
    await world.restart()
    assert await circle_ids(world) == []


async def test_someone_is_told_of_the_days_off_that_would_stay_counted(world):
    await world.begin()
    await world.do(days_off.take, ALICE.user_id, 5)
    await world.wait(DAY + 3600)
    assert await world.do(privacy.consequences, ALICE.user_id) == (1, 0, False, 2, 0)


async def test_a_log_that_cannot_be_emptied_is_tried_again_in_fifteen_seconds(world, monkeypatch):
    async def is_being_read():
        return False

    monkeypatch.setattr(world.service.db, "scrub", is_being_read)
    await world.do(privacy.forget, ALICE.user_id)
    assert world.sql("SELECT kind, due_at FROM jobs") == [("scrub", world.time + 15)]
