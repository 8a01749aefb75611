"""What waits for one person."""

import pytest

from bot.clock import DAY, MINUTE
from bot.rules import GAMES
from bot.rules.match import Terms
from bot.service import challenges
from bot.service.club import agenda, days_off, lobby
from bot.service.pairing import Offer
from bot.service.practice import daily, exercises
from bot.service.tournaments import entering, organising
from bot.store.seeks import Wish
from tests.support.asking import ALICE, BOB, CAFE, CAROL, CROWD, DAVE, TAVERN

pytestmark = pytest.mark.usefixtures("alice_starts")
HERE, PORTES = CAFE.guild_id, GAMES["portes"]


async def of(world, person=ALICE, venue=CAFE):
    return await world.do(agenda.of, venue.guild_id, person.user_id)


def ids(found):
    return [each.id for each in found]


async def test_turns_from_everywhere_come_by_deadline_and_the_rest_are_counted(world):
    for clock, venue in ("none", CAFE), ("daily", TAVERN), ("live", CAFE), ("daily", CAFE):
        await world.begin(clock=clock, venue=venue)
        await world.wait(1)
    for _ in range(4):
        await world.begin(BOB, ALICE)
    for maker, asked in (ALICE, BOB), (ALICE, CAROL), (CAROL, ALICE):
        await world.do(challenges.make, CAFE, maker, Offer(Terms(), "daily", asked))
    found = await of(world)
    assert (ids(found.to_play), ids(found.invitations), found.others) == ([3, 2, 4, 1], [11], 6)
    assert await of(world, DAVE) == ([], [], 0, [], None, None, None)


async def test_a_live_match_waits_for_whoever_has_yet_to_come(world):
    await world.begin(BOB, ALICE)
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "live", BOB))
    await world.wait(2 * MINUTE)
    await world.do(challenges.accept, 2, BOB, 1)
    await world.play(2)
    assert ids((await of(world)).to_play) == []
    world.service.listeners.presence.has_pages = True
    await world.begin(BOB, ALICE, clock="blitz")
    assert ids((await of(world)).to_play) == [3]


async def test_ones_own_place_in_the_queue_and_days_off_are_shown(world):
    for person, length in (CROWD[1], 3), (CROWD[2], 5):
        await world.do(lobby.join, CAFE, person, Wish(None, length, "daily", True), bool)
    await world.do(days_off.take, CROWD[2].user_id, 2)
    first, second = await of(world, CROWD[1]), await of(world, CROWD[2])
    assert (first.seek.wish.length, first.away_until) == (3, None)
    assert (second.seek.wish.length, second.away_until) == (5, world.time + 2 * DAY)


async def test_a_check_in_here_is_listed_until_it_is_done(world):
    for venue in TAVERN, CAFE, CAFE:
        plan = organising.Plan("Cup", "knockout", Terms(), "live")
        cup = await world.do(organising.create, venue, plan)
        for person in ALICE, BOB:
            await world.do(entering.join, venue.guild_id, cup, person)
        if cup < 3:
            await world.do(organising.start, venue.guild_id, cup, CAROL)
    assert ids((await of(world)).check_ins) == [2]
    assert ids((await of(world, venue=TAVERN)).check_ins) == [1]
    await world.do(entering.join, HERE, 2, ALICE)
    assert [ids((await of(world, each)).check_ins) for each in (ALICE, BOB)] == [[], [2]]


async def test_the_daily_puzzle_is_listed_while_it_is_on_and_unanswered(world):
    await world.do(daily.set_channel, HERE, CAFE.channel_id, "en")
    for number in 1, 2:
        posted = exercises.puzzle("daily", number, PORTES, PORTES.start, (3, 1))
        await world.do(daily.note_day, HERE, CAFE.channel_id, posted)
        assert (await of(world)).daily_puzzle == posted.code
        await world.do(daily.note, CAFE, ALICE, number, solved=False)
        assert (await of(world)).daily_puzzle is None
    await world.do(daily.set_channel, HERE, None, "en")
    assert (await of(world, BOB)).daily_puzzle is None
