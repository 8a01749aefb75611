"""Picking someone from the queue, and the queue's use of open challenges."""

from dataclasses import replace

import pytest

from bot.clock import DAY, MINUTE
from bot.rules.match import Terms
from bot.service import challenges, settings
from bot.service.club import days_off, lobby, managing, matchmaking
from bot.service.pairing import Offer
from bot.service.postings import Postings
from bot.store.circles import Circle
from bot.store.matches import Anyone
from bot.store.seeks import Wish
from tests.support.asking import ALICE, BOB, CAFE, CAROL, DAVE, LOUNGE, refused

pytestmark = pytest.mark.usefixtures("alice_starts")
HERE, WISH = CAFE.guild_id, Wish("fevga", 5, "daily", rated=True)
FEVGA = Terms("fevga", 5)


def everywhere(channel_id):
    return True


def only_the_cafe(channel_id):
    return channel_id == CAFE.channel_id


async def queue(world, person, venue=CAFE, wish=WISH, may_see=everywhere):
    return await world.do(lobby.join, venue, person, wish, may_see)


async def seen_by(world, person):
    return await world.do(lobby.look, HERE, person.user_id, everywhere)


async def take(world, person, wish=WISH, may_see=everywhere):
    """Alice is the first player."""
    return await world.do(lobby.take, CAFE, person, 1, wish, may_see)


async def challenge(world, maker, venue=CAFE, terms=FEVGA, card=True, **offer):
    match_id = await world.do(challenges.make, venue, maker, Offer(terms, "daily", **offer))
    if card:
        await Postings(world.service).note_card(match_id, 40 + match_id)
    return match_id


async def test_whoever_is_picked_is_played_where_they_queued_and_only_once(world):
    await queue(world, ALICE, LOUNGE)
    match = await world.match(await take(world, BOB))
    assert (match.white.name, match.black.name, match.terms) == ("alice", "bob", FEVGA)
    assert (match.place, match.unrated) == (LOUNGE.channel_id, None)
    assert (world.shown[0].to_notify, world.shown[0].also_to_notify) == (ALICE.user_id, None)
    await world.wait(4)
    assert await take(world, BOB) == match.id
    await world.wait(1)
    with refused("seek-gone"):
        await take(world, BOB)


async def test_picking_needs_someone_else_who_is_free_in_sight_and_on_the_same_terms(world):
    await queue(world, ALICE, LOUNGE)
    for person, length in (ALICE, 5), (BOB, 3), (BOB, 7):
        with refused("seek-gone"):
            await take(world, person, WISH._replace(length=length))
    with refused("seek-nowhere"):
        await take(world, BOB, may_see=only_the_cafe)
    await world.do(managing.restrict, HERE, CAROL, barred=True, unlisted=None)
    with refused("seek-rated"):
        await take(world, CAROL)
    await world.do(days_off.take, ALICE.user_id, 1)
    with refused("seek-busy"):
        await take(world, BOB)


async def test_those_who_are_busy_are_listed_last(world):
    for person, length in (ALICE, 1), (BOB, 3), (CAROL, 5):
        await queue(world, person, wish=WISH._replace(length=length))
        await world.wait(1)
    await world.do(days_off.take, ALICE.user_id, 1)
    seen = await seen_by(world, BOB)
    assert [seek.player.name for seek in seen.waiting] == ["carol", "alice"]
    assert (seen.busy, seen.own.player.name) == ({1}, "bob")


async def test_the_queue_takes_the_oldest_open_challenge_that_fits(world):
    await challenge(world, BOB)
    await challenge(world, CAROL, card=False)
    await challenge(world, CAROL, opponent=DAVE)
    await challenge(world, CAROL, rated=False)
    await challenge(world, CAROL, LOUNGE)
    for unfit in {"length": 3}, {"game": "portes"}, {"opening": "keep"}:
        await challenge(world, CAROL, terms=FEVGA._replace(**unfit))
    fitting = []
    for maker in ALICE, CAROL:
        await world.wait(MINUTE)
        fitting.append(await challenge(world, maker))
    await world.wait(5 * MINUTE)
    match = await world.match(await queue(world, BOB, may_see=only_the_cafe))
    assert (match.id, match.black.name, match.origin) == (fitting[0], "bob", "queue")
    assert (match.status, match.agreed_at, match.unrated) == ("playing", world.time, None)
    assert (match.pings, match.black_acted_at) == ("players", world.time)


async def test_a_later_challenge_is_taken_for_someone_who_waits_and_they_are_pinged(world):
    await queue(world, BOB)
    await world.wait(5 * MINUTE)
    await challenge(world, ALICE, opponent=Anyone())
    await world.do(lobby.look_again, HERE)
    assert (world.shown[0].match.black.name, world.shown[0].also_to_notify) == ("bob", BOB.user_id)
    assert (await seen_by(world, BOB)).own is None


async def test_a_challenge_in_a_thread_is_allowed_by_the_channel_above_it(world):
    thread, other = (CAFE._replace(channel_id=n, parent_id=CAFE.channel_id) for n in (300, 301))
    await world.do(settings.change_circle, HERE, {"channels": (CAFE.channel_id,)})
    await challenge(world, ALICE, thread)
    assert await queue(world, CAROL, other) is None
    await world.do(lobby.leave, HERE, CAROL.user_id)
    assert await queue(world, BOB, thread) == 1


async def test_a_challenge_in_a_channel_that_is_no_longer_allowed_starts_in_one_in_sight(world):
    assert await world.do(lobby.channel_instead, LOUNGE, everywhere) is None
    await world.do(settings.change_circle, HERE, {"channels": (7, CAFE.channel_id)})
    assert await world.do(lobby.channel_instead, CAFE, everywhere) is None
    assert await world.do(lobby.channel_instead, LOUNGE, only_the_cafe) == CAFE.channel_id
    with refused("wrong-channel", channels=(7, CAFE.channel_id)):
        await world.do(lobby.channel_instead, LOUNGE, lambda channel_id: False)


async def test_two_meet_where_the_first_queued_or_else_in_an_allowed_channel_that_both_see(world):
    await queue(world, ALICE)
    seek = (await seen_by(world, ALICE)).own

    def place(allowed, first_sees, second_sees):
        first = seek._replace(channel_id=1, sees=first_sees)
        second = seek._replace(channel_id=2, sees=second_sees)
        venue = matchmaking.meeting_place(Circle(HERE, channels=allowed), first, second)
        return venue and venue.channel_id

    assert [place((), (), (1,)), place((), (2,), ())] == [1, None]
    assert [place((2, 3), sees, (1, 3)) for sees in ((2, 3), (3,), ())] == [2, 3, None]
    assert place((3,), (3,), (1,)) is None
    ends = [world.time + DAY + offset for offset in (-1, 0, 1)]
    free = [await matchmaking.is_free(world.service.db, seek, now) for now in ends]
    assert free == [True, False, False]


async def test_a_challenge_stands_for_the_wish_of_its_terms(world):
    match = await world.match(await challenge(world, ALICE))
    assert matchmaking.wish_of(match) == WISH
    assert not matchmaking.wish_of(replace(match, unrated="barred")).rated


async def test_leaving_too_late_points_to_the_match_for_a_day(world):
    await queue(world, ALICE)
    match_id = await queue(world, BOB)
    await queue(world, CAROL)
    for seconds, found in (DAY - 1, match_id), (1, None):
        await world.wait(seconds)
        assert await world.do(lobby.leave, HERE, ALICE.user_id) == found
