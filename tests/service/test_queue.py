"""The queue pairs people once they are free, and holds only their own acts against them."""

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.rules.match import Terms
from bot.service import Refusal, challenges, settings, turns
from bot.service.club import days_off, lobby, managing
from bot.service.pairing import Offer
from bot.service.postings import Postings
from bot.store.seeks import Wish
from tests.support.engine import ALICE, BOB, CAFE, CAROL

DEN = CAFE._replace(channel_id=102)


async def queue(world, person, clock="daily", venue=CAFE, sees=(101, 102)):
    wish = Wish(None, None, clock, rated=True)
    return await world.do(lobby.join, venue, person, wish, sees.__contains__, (101, 102))


def pairs(world):
    return world.sql("SELECT status, channel_id FROM matches WHERE origin = 'queue'")


async def test_two_who_fit_are_paired_as_the_match_that_kept_one_busy_ends(world):
    await queue(world, ALICE, "live")
    await world.begin(clock="live")
    assert await queue(world, CAROL, "live") is None
    await world.do(turns.abort, 1, BOB.user_id)
    assert pairs(world) == [("playing", 101)]


async def test_two_who_fit_are_paired_soon_after_days_off_end(world):
    await world.do(days_off.take, ALICE.user_id, 1)
    await world.wait(20 * HOUR)
    await queue(world, ALICE)
    await queue(world, CAROL)
    looks = world.sql("SELECT min(due_at) FROM jobs WHERE kind = 'seek'")
    assert looks == [(world.time + 15 * MINUTE,)]
    await world.restart()
    await world.wait(3 * HOUR)
    assert pairs(world) == []
    await world.wait(HOUR + 15 * MINUTE)
    assert pairs(world) == [("playing", 101)]


async def test_nobody_is_paired_later_in_a_channel_that_has_gone(world):
    await queue(world, ALICE, "live")
    await world.begin(clock="live", venue=DEN)
    await queue(world, CAROL, "live", DEN)
    await Postings(world.service).note_place_lost(101, None)
    await world.do(turns.abort, 1, BOB.user_id)
    assert pairs(world) == []


async def test_nobody_is_sent_to_an_allowed_channel_that_they_cannot_see(world):
    await queue(world, ALICE, sees=(101,))
    await world.do(settings.change_circle, CAFE.guild_id, {"channels": (102,)})
    assert await queue(world, BOB, venue=DEN) is None
    await world.wait(HOUR)
    assert pairs(world) == []


@pytest.mark.parametrize("ending", ["abort", "resignation", "award", "no-show"])
async def test_only_ones_own_acts_close_the_queue(world, ending):
    for _ in range(4):
        match_id = await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "live", BOB))
        await world.wait(5 * MINUTE)
        await world.do(challenges.accept, match_id, BOB, salt=1)
        assert (await world.match(match_id)).timer.awaited == (0,)
        if ending == "abort":
            await world.do(turns.abort, match_id, BOB.user_id)
        elif ending == "resignation":
            await world.do(turns.resign, match_id, BOB.user_id, game_number=None)
        elif ending == "award":
            await world.do(managing.award, CAFE.guild_id, match_id, 1)
        else:
            await world.wait(11 * MINUTE)
    if ending == "no-show":
        with pytest.raises(Refusal, match="walked-out"):
            await queue(world, ALICE)
        await world.wait(DAY)
        assert await queue(world, ALICE) is None
    else:
        assert await queue(world, ALICE) is None


async def test_a_pairing_counts_as_agreed_at_once_and_a_challenge_does_not(world):
    await queue(world, ALICE)
    await queue(world, CAROL)
    await world.do(challenges.make, CAFE, BOB, Offer(Terms(), "daily", ALICE))
    assert world.sql("SELECT agreed_at FROM matches ORDER BY id") == [(world.time,), (None,)]
