"""Which match a person means, and who may look at it."""

import pytest

from bot.rules.match import Terms
from bot.service import finding, pairing, turns
from bot.service.postings import Postings
from bot.service.practice import private
from tests.support.asking import ALICE, BOB, CAFE, CAROL, CROWD, DAVE, LOUNGE, TAVERN, refused

pytestmark = pytest.mark.usefixtures("alice_starts")
HERE = CAFE.guild_id


def ids(matches):
    return [match.id for match in matches]


async def test_a_private_practice_here_does_not_hide_a_match_elsewhere(world):
    await world.begin(ALICE, BOB, venue=LOUNGE)
    await world.do(private.make, CAFE, ALICE, Terms("portes", 1), "casual")
    with refused("practice-just-made"):
        await world.do(private.make, CAFE, ALICE, Terms("portes", 1), "casual")
    await world.do(pairing.begin, 2, 7)
    assert set(ids(await world.do(finding.likely_matches, HERE, CAFE.channel_id, 1))) == {1, 2}
    assert (await world.do(finding.to_look_at, HERE, CAFE.channel_id, 1)).id == 1


async def test_a_persons_matches_are_those_here_or_else_all_with_their_turn_first(world):
    await world.begin(ALICE, BOB)
    await world.begin(BOB, ALICE)
    await world.begin(ALICE, CAROL, clock="live", venue=LOUNGE)
    await world.begin(venue=TAVERN)
    assert ids(await world.do(finding.likely_matches, HERE, CAFE.channel_id, 1)) == [1, 2]
    assert ids(await world.do(finding.likely_matches, HERE, LOUNGE.channel_id, 1)) == [3]
    assert ids(await world.do(finding.likely_matches, HERE, 999, 1)) == [3, 1, 2]
    assert ids(await world.do(finding.likely_matches, HERE, 999, BOB.user_id)) == [2, 1]
    assert await world.do(finding.matches_of, HERE, DAVE.user_id, "playing") == []
    second = await world.match(2)
    assert ids(await world.do(finding.waiting_besides, second, ALICE.user_id)) == [3, 1]
    assert await world.do(finding.waiting_besides, second, CAROL.user_id) == []


async def test_the_match_to_look_at_is_ones_own_here_then_any_here_then_ones_own(world):
    await world.begin(ALICE, BOB)
    await world.begin(CAROL, DAVE)
    await world.begin(CROWD[0], CROWD[1], venue=LOUNGE)

    async def looked_at(person, place, circle=HERE):
        match = await world.do(finding.to_look_at, circle, place, person.user_id)
        return match and match.id

    assert await looked_at(ALICE, CAFE.channel_id) == 1
    assert await looked_at(CROWD[0], CAFE.channel_id) == 2
    assert await looked_at(ALICE, LOUNGE.channel_id) == 3
    assert await looked_at(ALICE, 999) == 1
    for other_circle in 5, TAVERN.guild_id:
        assert await looked_at(ALICE, CAFE.channel_id, other_circle) is None
    await Postings(world.service).note_thread(3, 700)
    assert ids(await world.do(finding.running_under, HERE, LOUNGE.channel_id)) == [3]
    await world.do(turns.resign, 3, CROWD[0].user_id, game_number=None)
    assert await looked_at(ALICE, 700) == 3


async def test_the_last_match_is_the_threads_then_ones_own_then_the_channels(world):
    async def last(person, place):
        return (await world.do(finding.last_finished, person.user_id, place)).id

    with refused("none-finished"):
        await last(ALICE, None)
    for pair in (ALICE, BOB), (BOB, CAROL), (BOB, CAROL):
        await world.win(*pair)
    await Postings(world.service).note_thread(3, 700)
    assert [await last(ALICE, 700), await last(ALICE, 101), await last(DAVE, 101)] == [3, 1, 2]


async def test_a_match_is_open_to_all_in_its_circle_once_it_is_finished(world):
    await world.begin()
    with refused("not-finished"):
        await world.do(finding.finished_for, HERE, 1, CAROL.user_id)
    await world.do(turns.abort, 1, ALICE.user_id)
    with refused("not-finished"):
        await world.do(finding.finished_for, HERE, 1, CAROL.user_id)
    await world.win(venue=TAVERN)
    assert (await world.do(finding.finished_for, TAVERN.guild_id, 2, CAROL.user_id)).id == 2
    for circle, match_id in (HERE, 2), (9999, 2), (HERE, 3):
        with refused("no-such-match"):
            await world.do(finding.finished_for, circle, match_id, CAROL.user_id)
