"""What a day off costs, and what being forgotten leaves of that."""

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.service import privacy
from bot.service.club import days_off
from bot.service.pairing import Venue
from bot.service.practice import daily
from tests.support.engine import ALICE

KEPT = "SELECT year, taken FROM kept_days_off"


async def away(world, days, then_wait=0):
    await world.do(days_off.take, ALICE.user_id, days)
    await world.wait(then_wait)


async def left(world):
    return (await world.do(days_off.allowance, ALICE.user_id)).left


@pytest.mark.parametrize(
    ("after", "instead", "remaining"),
    [(5, 0, 30), (5, 3, 27), (10 * MINUTE, 0, 30), (11 * MINUTE, 0, 29), (DAY + 5, 0, 29)],
)
async def test_a_day_that_has_barely_begun_is_given_back(world, after, instead, remaining):
    await away(world, 30, then_wait=after)
    await away(world, instead)
    assert await left(world) == remaining


async def test_corrections_cannot_stop_a_clock_for_free_for_long(world):
    await world.begin()
    if (await world.match()).mover:
        await world.play()
    deadline = (await world.match()).timer.deadline
    while await left(world) == 30:
        await away(world, 1, then_wait=10 * MINUTE)
        await away(world, 0)
        assert (await world.match()).timer.deadline <= deadline + 2 * HOUR + 10 * MINUTE
    assert (await world.match()).timer.deadline > deadline + 2 * HOUR


@pytest.mark.parametrize("in_direct_messages", [False, True])
async def test_being_forgotten_gives_back_only_the_unused_days(world, in_direct_messages):
    if in_direct_messages:
        venue = Venue(ALICE.user_id, 5, "en", direct=True)
        await world.do(daily.note, venue, ALICE, 1, solved=True)
    await away(world, 20, then_wait=3.5 * DAY)
    for _ in range(2):
        await world.do(privacy.forget, ALICE.user_id)
        assert await world.do(days_off.allowance, ALICE.user_id) == (26, None)
    assert world.sql("SELECT * FROM days_off") == []
    await away(world, 1)
    assert (await left(world), world.sql(KEPT)) == (25, [])


async def test_the_count_of_a_forgotten_person_goes_at_new_year(world):
    await away(world, 2, then_wait=364 * DAY)
    await world.do(privacy.forget, ALICE.user_id)
    await world.wait(DAY - 1)
    assert world.sql(KEPT) == [(2026, 2)]
    await world.wait(1)
    assert (await left(world), world.sql(KEPT)) == (30, [])


async def test_nothing_is_kept_of_someone_who_used_no_day(world):
    await away(world, 5, then_wait=5)
    await world.do(privacy.forget, ALICE.user_id)
    assert world.sql(KEPT) == world.sql("SELECT * FROM jobs") == []
