"""Days off."""

import pytest

from bot.clock import DAY, HOUR
from bot.service import clocks
from bot.service.club import days_off
from tests.support.asking import ALICE, BOB, CAROL, refused

pytestmark = pytest.mark.usefixtures("alice_starts")


async def test_they_stop_ones_own_slow_clocks_where_they_stand(world):
    await world.begin(BOB, CAROL)
    await world.begin(BOB, ALICE, clock="live")
    await world.begin(ALICE, BOB)
    await world.begin(CAROL, BOB)
    began = world.time
    await world.wait(60)
    await world.do(days_off.take, BOB.user_id, 5)
    views = [await world.view(n) for n in (1, 2, 3, 4)]
    assert [view.deadline - began for view in views] == [7 * DAY, 120, 2 * DAY, 2 * DAY]
    assert [view.back_at for view in views] == [world.time + 5 * DAY, None, None, None]


async def test_a_turn_that_comes_meanwhile_starts_when_they_end(world):
    await world.begin()
    await world.do(days_off.take, BOB.user_id, 5)
    await world.wait(DAY)
    await world.play()
    assert (await world.view()).deadline == world.time + 6 * DAY
    await world.wait(4 * DAY)
    assert (await world.view()).back_at is None
    assert await world.do(days_off.allowance, BOB.user_id) == (25, None)


async def test_coming_back_early_restarts_the_clock_and_saves_whole_days(world):
    await world.begin()
    await world.do(days_off.take, ALICE.user_id, 10)
    assert await world.do(days_off.allowance, ALICE.user_id) == (20, world.time + 10 * DAY)
    await world.wait(2 * DAY + HOUR)
    await world.do(days_off.take, ALICE.user_id, 0)
    assert await world.do(days_off.allowance, ALICE.user_id) == (27, None)
    assert (await world.view()).deadline == world.time + 2 * DAY


async def test_there_are_thirty_in_a_calendar_year(world):
    await world.do(days_off.take, ALICE.user_id, 30)
    await world.do(days_off.take, ALICE.user_id, 28)
    await world.wait(364 * DAY)
    with refused("no-days-left", count=2):
        await world.do(days_off.take, ALICE.user_id, 3)
    await world.do(days_off.take, ALICE.user_id, 2)
    await world.wait(DAY)
    assert await world.do(days_off.allowance, ALICE.user_id) == (30, world.time + DAY)
    await world.do(days_off.take, ALICE.user_id, 0)
    assert await world.do(days_off.allowance, ALICE.user_id) == (30, None)


async def test_nothing_can_be_claimed_in_them(world):
    await world.begin(clock="none")
    await world.wait(11 * DAY)
    await world.do(days_off.take, ALICE.user_id, 3)
    assert (await world.view()).claim_at is None
    with refused("claim-too-early", when=world.time + 3 * DAY):
        await world.do(clocks.claim, 1, BOB.user_id)
    await world.wait(3 * DAY)
    assert (await world.view()).claim_at == world.time
