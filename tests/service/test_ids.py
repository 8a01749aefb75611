"""People and places are told apart by ids as large as Discord's, be the other lower or higher."""

from dataclasses import replace

import pytest

from bot.clock import DAY
from bot.rules.match import Terms
from bot.service import access, boards, challenges, finding, invitations, settings, turns
from bot.service.club import days_off, lobby, managing
from bot.service.pairing import Offer, Person, Venue
from bot.service.postings import Postings
from bot.service.reviews import replays
from bot.store.links import Link
from bot.store.matches import House
from bot.store.seeks import Wish
from tests.support.asking import refused

pytestmark = pytest.mark.usefixtures("alice_starts")
FIRST = 10**18
NEIGHBOURS = -1, 1


def person(offset=0):
    """Made afresh, as it is for each interaction."""
    return Person(FIRST + offset, f"player {offset}")


def venue(channel=0, server=0):
    return Venue(2 * FIRST + server, 3 * FIRST + channel, "en")


def ids(matches):
    return [match.id for match in matches]


async def test_only_its_maker_withdraws_a_challenge_or_gets_its_link(world):
    world.service.listeners.presence.has_pages = True
    with refused("yourself"):
        await world.do(challenges.make, venue(), person(), Offer(Terms(), "daily", person()))
    await world.do(challenges.make, venue(), person(), Offer(Terms()))
    for other in NEIGHBOURS:
        with refused("not-your-challenge"):
            await world.do(challenges.withdraw, 1, person(other).user_id)
        with refused("not-your-invitation"):
            await world.do(invitations.token_for, 1, person(other).user_id)
    assert await world.do(invitations.token_for, 1, person().user_id)
    await world.do(challenges.withdraw, 1, person().user_id)


async def test_a_match_is_seen_and_posted_only_in_its_own_server_and_channel(world):
    match = await world.match(await world.begin(person(), person(1), venue=venue()))
    watcher, here = person(2).user_id, venue()
    link = Link(watcher, here.guild_id, here.channel_id, 1, 0)
    assert access.in_circle(match, here.guild_id) == match
    assert (access.may_post(match, here.guild_id), access.may_open(link, match)) == (True, True)
    await world.do(boards.call_up, match, watcher, here.channel_id)
    assert await world.do(finding.to_look_at, here.guild_id, here.channel_id, watcher) == match
    for offset in NEIGHBOURS:
        there = venue(offset, offset)
        with refused("no-such-match"):
            access.in_circle(match, there.guild_id)
        with refused("not-playing"):
            await world.do(boards.call_up, match, watcher, there.channel_id)
        assert not access.may_post(match, there.guild_id)
        assert access.may_post(replace(match, seats=(match.white, House("casual"))), there.guild_id)
        assert not access.may_open(link._replace(circle_id=there.guild_id), match)
        assert not await world.do(finding.to_look_at, there.guild_id, here.channel_id, watcher)


async def test_ones_match_in_this_channel_is_the_one_that_is_meant(world):
    for channel in -1, 0, 1:
        await world.begin(person(), person(1), venue=venue(channel))
    await world.begin(person(2), person(3), venue=venue())
    for match_id, channel in enumerate((-1, 0, 1), start=1):
        asking = *venue(channel)[:2], person().user_id
        assert ids(await world.do(finding.likely_matches, *asking)) == [match_id]
        assert (await world.do(finding.to_look_at, *asking)).id == match_id


async def test_a_bar_and_anothers_history_keep_to_one_server(world):
    for server in -1, 0, 1:
        await world.begin(person(), person(1), venue=venue(server=server))
    here = venue().guild_id
    await world.do(managing.restrict, here, person(), barred=True, unlisted=None)
    assert [(await world.match(n)).unrated for n in (1, 2, 3)] == [None, "barred", None]
    for match_id in 1, 2, 3:
        await world.do(turns.resign, match_id, person().user_id, game_number=None)
    for asker, seen in (-1, [2]), (0, [1, 2, 3]), (1, [2]):
        past, _ = await world.do(
            replays.past, here, person().user_id, 0, asker=person(asker).user_id
        )
        assert sorted(ids(past)) == seen
    with refused("played-elsewhere"):
        await world.do(replays.to_share, here, 1, person().user_id)


async def test_days_off_put_back_only_ones_own_turns(world):
    for white, black in (-1, 0), (0, 1), (1, 0):
        await world.begin(person(white), person(black))
    await world.do(days_off.take, person().user_id, 3)
    left = [(await world.match(n)).timer.deadline - world.time for n in (1, 2, 3)]
    assert left == [2 * DAY, 5 * DAY, 2 * DAY]


async def test_each_has_their_own_place_in_the_queue(world):
    for offset in -1, 1, 0:
        wish = Wish(None, 3 + offset, "daily", rated=True)
        await world.do(lobby.join, venue(), person(offset), wish, bool)
    for offset in -1, 0, 1:
        seen = await world.do(lobby.look, venue().guild_id, person(offset).user_id, bool)
        assert (seen.own.wish.length, len(seen.waiting)) == (3 + offset, 2)


@pytest.mark.parametrize("offset", NEIGHBOURS)
async def test_a_rematch_follows_its_asker_to_another_channel_but_not_server(world, offset):
    await world.begin(person(), person(offset), venue=venue())
    await world.do(turns.resign, 1, person().user_id, game_number=None)
    for asked_in, played_in in (venue(offset), venue(offset)), (venue(offset, offset), venue()):
        made = await world.do(challenges.rematch, 1, person(), asked_in)
        match = await world.match(made.match_id)
        assert (match.server_id, match.place) == played_in[:2]
        assert (await world.do(challenges.rematch, 1, person(), asked_in)).outcome == "exists"
        await world.do(challenges.withdraw, match.id, person().user_id)


async def test_a_board_moves_its_match_only_if_it_is_new_and_elsewhere(world):
    await world.begin(venue=venue())
    postings, thread = Postings(world.service), venue(5).channel_id
    await postings.note_thread(1, thread)
    assert await postings.note_board(1, venue(5).channel_id, FIRST + 1, None) is None
    assert await postings.note_board(1, venue(5).channel_id, FIRST + 1, None) is None
    assert (await world.match()).thread_id == thread
    assert ids(await world.do(finding.running_under, *venue()[:2])) == [1]
    retired = await postings.note_board(1, venue(4).channel_id, FIRST, replacing=FIRST + 1)
    assert (retired, (await world.match()).place) == ((thread, FIRST + 1), venue(4).channel_id)
    await postings.note_pictured(1, 7, used=person().user_id)
    assert (await postings.of(1)).board_id is None


async def test_only_a_servers_own_id_is_its_everyone(world):
    for field, reason in ("role_id", "role-everyone"), ("organiser_role_id", "organisers-everyone"):
        for offset in NEIGHBOURS:
            other = venue(server=offset).guild_id
            await world.do(settings.change_circle, venue().guild_id, {field: other})
        with refused(reason):
            await world.do(settings.change_circle, venue().guild_id, {field: venue().guild_id})
