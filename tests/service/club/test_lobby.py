"""The lobby, and its queue."""

import pytest

from bot.clock import DAY, MINUTE
from bot.rules.match import Terms
from bot.service import challenges, settings, turns
from bot.service.club import days_off, lobby, managing
from bot.service.pairing import Offer
from bot.store.matches import Anyone
from bot.store.seeks import Wish
from tests.support.asking import ALICE, BOB, CAFE, CAROL, CROWD, DAVE, LOUNGE, refused

HERE = CAFE.guild_id
ANY = Wish(game=None, length=None, clock="daily", rated=True)


def everywhere(channel_id):
    return True


def only_the_cafe(channel_id):
    return channel_id == CAFE.channel_id


async def queue(world, person, venue=CAFE, may_see=everywhere, **wish):
    """The match that was made, if any."""
    match_id = await world.do(lobby.join, venue, person, ANY._replace(**wish), may_see)
    return match_id and await world.match(match_id)


async def look(world, person, may_see=everywhere):
    return await world.do(lobby.look, HERE, person.user_id, may_see)


@pytest.mark.parametrize(
    ("first", "second", "terms"),
    [
        ({}, {}, Terms("tavli", 7)),
        ({"game": "fevga"}, {"length": 5}, Terms("fevga", 5)),
        ({"length": 1}, {"game": "tavla"}, Terms("tavla", 1)),
        ({"game": "fevga", "length": 5}, {"game": "fevga", "length": 5}, Terms("fevga", 5)),
    ],
)
async def test_two_who_fit_play_where_the_first_queued(world, alice_starts, first, second, terms):
    await world.do(settings.change_circle, HERE, {"game": "tavli", "length": 7})
    assert await queue(world, ALICE, LOUNGE, **first) is None
    match = await queue(world, BOB, **second)
    assert (match.terms, match.place, match.origin) == (terms, LOUNGE.channel_id, "queue")
    assert (world.shown[0].to_notify, world.shown[0].also_to_notify) == (ALICE.user_id, None)
    assert (await look(world, CAROL)).waiting == []


async def test_terms_that_differ_are_not_paired(world):
    wish = {"game": "portes", "length": 3}
    others = {}, {"game": "fevga"}, {"length": 5}, {"clock": "live"}, {"rated": False}
    for person, other in zip(CROWD, (*others, {"clock": "none", "rated": False}), strict=False):
        assert await queue(world, person, **wish | other) is None


async def test_nobody_is_paired_with_themselves_or_in_a_channel_that_they_cannot_see(world):
    for _ in range(2):
        assert await queue(world, CROWD[0], LOUNGE) is None
    assert await queue(world, BOB, may_see=only_the_cafe) is None


async def test_the_nearest_in_rating_is_paired_and_of_equals_whoever_waited_longest(world):
    await world.win(ALICE, BOB)
    await world.win(CAROL, DAVE)
    for length, person in enumerate([BOB, CROWD[0], CROWD[1], ALICE], start=1):
        await queue(world, person, length=length)
        await world.wait(1)
    assert (await queue(world, CAROL)).white.name == "alice"
    assert (await queue(world, CROWD[2])).white.name == CROWD[0].name
    assert (await queue(world, DAVE)).white.name == "bob"


async def test_a_place_lasts_as_long_as_a_challenge_or_until_it_is_given_up(world):
    assert await world.do(lobby.leave, HERE, ALICE.user_id) is None
    await queue(world, ALICE, clock="live")
    await queue(world, BOB)
    assert await world.do(lobby.leave, HERE, BOB.user_id) is None
    await world.wait(15 * MINUTE - 1)
    assert [seek.player.name for seek in (await look(world, CAROL)).waiting] == ["alice"]
    await world.wait(1)
    assert (await look(world, ALICE)).own is None


async def test_a_late_tap_points_to_the_match_that_the_queue_has_made(world):
    await world.begin()
    await queue(world, ALICE)
    match = await queue(world, BOB)
    await world.wait(4)
    assert (await queue(world, BOB)).id == match.id
    await world.wait(1)
    assert await queue(world, BOB) is None
    await world.wait(DAY - 6)
    assert await world.do(lobby.leave, HERE, ALICE.user_id) == match.id
    await world.wait(1)
    assert await world.do(lobby.leave, HERE, ALICE.user_id) is None


@pytest.mark.parametrize("why", ["away", "playing live", "barred", "full"])
async def test_someone_who_cannot_play_now_is_passed_over_and_keeps_their_place(world, why):
    clock = "live" if why == "playing live" else "daily"
    await queue(world, ALICE, clock=clock)
    if why == "away":
        await world.do(days_off.take, ALICE.user_id, 1)
    elif why == "playing live":
        await world.begin(ALICE, CAROL, clock="live")
    elif why == "barred":
        await world.do(managing.restrict, HERE, ALICE, barred=True, unlisted=None)
    else:
        for _ in range(10):
            await world.do(challenges.make, CAFE, ALICE, Offer(Terms()))
    assert await queue(world, BOB, clock=clock) is None
    assert (await look(world, ALICE)).own


async def test_a_slow_match_or_days_off_keep_nobody_from_a_live_one(world):
    await world.begin(ALICE, CAROL)
    await world.do(days_off.take, ALICE.user_id, 1)
    await queue(world, ALICE, clock="live")
    assert (await queue(world, BOB, clock="live")).timer.awaited == (0,)


async def test_someone_who_is_barred_queues_unrated(world):
    await world.do(managing.restrict, HERE, ALICE, barred=True, unlisted=None)
    await queue(world, ALICE)
    assert (await queue(world, BOB, rated=False)).unrated == "chosen"


async def test_someone_who_has_left_more_than_three_at_the_start_cannot_queue_for_a_day(world):
    for _ in range(4):
        await queue(world, ALICE)
        await world.do(turns.resign, await world.begin(), ALICE.user_id, game_number=None)
    await world.wait(DAY - 1)
    with refused("walked-out", most=3):
        await queue(world, ALICE)
    await world.wait(1)
    assert await queue(world, ALICE) is None


async def test_challenges_to_the_asker_come_first_and_everyones_latest_before_a_second(world):
    anyone = Anyone()
    made = (CAROL, ALICE), (DAVE, anyone), (BOB, anyone), (BOB, anyone), (BOB, anyone)
    for maker, other in (*made, (ALICE, anyone), (BOB, CAROL)):
        await world.do(challenges.make, CAFE, maker, Offer(Terms(), "daily", other))
    assert [match.id for match in (await look(world, ALICE)).challenges] == [1, 5, 2, 4, 3]


async def test_the_lobby_keeps_quiet_about_a_channel_that_one_cannot_see(world):
    await world.begin(CAROL, DAVE, venue=LOUNGE)
    await world.do(challenges.make, LOUNGE, BOB, Offer(Terms()))
    for person, length in (ALICE, 1), (BOB, 3), (CAROL, 5):
        await queue(world, person, LOUNGE, length=length)
    assert (await look(world, ALICE, only_the_cafe))[:3] == ([], [], [])
    assert [len(listed) for listed in (await look(world, ALICE))[:3]] == [1, 1, 2]
    seen = await look(world, BOB)
    assert {seek.player.name for seek in seen.waiting} == {"alice", "carol"}
    assert seen.own.player.name == "bob"
