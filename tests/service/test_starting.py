"""Starting a match with the house from the touch board."""

import pytest

from bot.rules.match import Terms
from bot.service import links, starting
from tests.support.asking import ALICE, CAFE, refused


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
        ({"length": 99}, "unknown-button"),
        ({"level": "oracle"}, "unknown-button"),
        ({"name": ""}, "see-discord"),
    ],
)
async def test_it_needs_real_terms_and_a_name(world, asked, reason):
    with refused(reason):
        await start(world, **asked)
