"""Starting a match with the house from the touch board."""

import pytest

from bot.rules.match import Terms
from bot.service import challenges, links, outbox, settings, starting
from bot.service.kernel.scheduler import NotYetError
from bot.service.pairing import Offer, Venue
from bot.service.postings import Postings
from bot.service.practice import private
from tests.support.asking import ALICE, BOB, CAFE, LOUNGE, refused


async def start(world, name="alice", length=3, level="casual"):
    key = await world.do(links.issue, ALICE.user_id, CAFE, None, name)
    link = await world.do(links.redeem, key)
    return await world.do(starting.with_the_house, link, "en", Terms("fevga", length), level)


async def test_it_is_made_where_the_link_was_asked_for_and_under_its_name(world):
    match = await world.match(await start(world))
    assert (match.white.name, match.level, match.terms[:2]) == ("alice", "casual", ("fevga", 3))
    assert match.channel_id == CAFE.channel_id


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"length": 0}, "unknown-button"),
        ({"length": 16}, "unknown-button"),
        ({"level": "oracle"}, "unknown-button"),
        ({"name": ""}, "see-discord"),
    ],
)
async def test_it_needs_real_terms_and_a_name(world, asked, reason):
    with refused(reason):
        await start(world, **asked)


async def link_to(world, match_id, venue=CAFE):
    return await world.do(links.redeem, await world.do(links.issue, ALICE.user_id, venue, match_id))


async def test_it_may_be_to_one_point_or_to_fifteen(world):
    for length in 1, 15:
        match_id = await start(world, length=length)
        await world.do(starting.begun, match_id)
        assert (await world.match(match_id)).status == "playing"


async def test_from_a_matchs_own_thread_it_goes_to_the_channel_above_in_that_language(world):
    await world.do(challenges.make, CAFE._replace(language="el"), ALICE, Offer(Terms()))
    await Postings(world.service).note_thread(1, 300)
    here = CAFE.guild_id
    for asked_in, channel_id, parent_id in (300, 101, None), (299, 299, 101), (301, 301, 101):
        link = await link_to(world, 1, Venue(here, asked_in, "en", parent_id=101))
        venue = await world.do(starting.venue_for, link, "en")
        assert venue == Venue(here, channel_id, "el", parent_id=parent_id)
    assert await world.do(starting.venue_for, await link_to(world, None), "en") == CAFE
    await world.do(settings.change_circle, here, {"channels": (LOUNGE.channel_id,)})
    with refused("not-from-here"):
        await world.do(starting.venue_for, link, "en")


async def test_only_its_players_page_salts_a_private_match_and_the_next_is_private_too(world):
    await world.do(private.make, CAFE, ALICE, Terms(), "casual")
    for person, value, salt in (BOB, 4, ""), (ALICE, 5, "5"), (ALICE, 6, "5"):
        await world.do(starting.salt, 1, person.user_id, value)
        assert world.sql("SELECT coalesce(salt, '') FROM matches") == [(salt,)]
    link = await link_to(world, 1)
    following = await world.do(starting.with_the_house, link, "en", Terms(), "casual")
    assert (await world.match(following)).private
    assert not (await world.match(await start(world))).private


async def test_it_is_called_off_if_its_hash_cannot_be_posted(world):
    async def fail(match_id):
        raise NotYetError

    world.lost.add(CAFE.channel_id)
    outbox.open_outbox(world.service, "failing", fail)
    assert not starting.is_salted_by_a_page(await world.match(await start(world)))
    with refused("cannot-post"):
        await world.do(starting.begun, 1)
    assert (await world.match()).status == "withdrawn"
