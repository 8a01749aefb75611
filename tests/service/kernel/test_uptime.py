"""Time in which nobody could play is given back."""

import asyncio

import pytest

from bot.clock import DAY, HOUR
from bot.service import reach, turns
from bot.store import StorageError
from tests.support.asking import (
    CAFE,
    TAVERN,
)

pytestmark = pytest.mark.usefixtures("alice_starts")


async def seconds_left(world, match_id=1):
    return (await world.view(match_id)).deadline - world.time


async def hold_the_write_lock(world, seconds, waiters=1):
    async def wait_for_it():
        async with world.service.change():
            pass

    async with world.service.change():
        waiting = asyncio.gather(*(wait_for_it() for _ in range(waiters)))
        await asyncio.sleep(0)
        world.time += seconds
    await waiting


@pytest.mark.parametrize(("wait", "charged"), [(1, 1), (1.5, 0), (50, 0)])
async def test_a_wait_of_over_a_second_for_the_write_lock_is_given_back(world, wait, charged):
    await world.begin(clock="live")
    await world.begin(clock="live", venue=TAVERN)
    await world.wait(10)
    await hold_the_write_lock(world, wait)
    assert [await seconds_left(world, n) for n in (1, 2)] == [110 - charged] * 2


async def test_it_is_given_back_once_however_many_waited_and_the_turn_then_runs_out(world):
    await world.begin(clock="live")
    await world.wait(10)
    for _ in range(2):
        await hold_the_write_lock(world, 20, waiters=3)
        await world.wait(5)
    await world.wait(99)
    assert (await world.view()).board.state.results == ()
    await world.wait(1)
    assert (await world.match()).score == (0, 2)


async def test_a_move_that_waited_past_its_deadline_for_the_lock_counts(world):
    await world.begin(clock="live")
    await world.wait(115)
    async with world.service.change():
        move = asyncio.create_task(turns.play(world.service, 1, 1, 2, [(8, 5), (6, 5)]))
        await asyncio.sleep(0)
        world.time += 8
        world.ring()
    await move
    await world.settle()
    state = (await world.view()).board.state
    assert (state.results, state.mover, await seconds_left(world)) == ((), 1, 120)


@pytest.mark.parametrize(("late", "charged"), [(1, 1), (5, 0)])
async def test_so_is_the_time_by_which_the_alarm_rings_late(world, late, charged):
    await world.begin(clock="live")
    await world.begin(clock="daily")
    world.time += 75 + late
    world.ring()
    await world.settle()
    assert await seconds_left(world, 2) == 2 * DAY - 75 - charged


async def test_a_process_that_was_frozen_charges_nothing_since_its_last_heartbeat(world):
    await world.begin(clock="live")
    await world.wait(30)
    world.time += 60
    world.ring()
    await world.settle()
    assert await seconds_left(world) == 90


async def test_nor_does_a_database_that_took_no_writes(world):
    await world.begin(clock="live")
    await world.wait(30)
    world.time += 20
    with pytest.raises(StorageError):
        async with world.service.change():
            raise StorageError("The disk is full.")
    await world.wait(5)
    assert await seconds_left(world) == 90


@pytest.mark.parametrize(
    ("clock", "down_for", "left", "redrawn"),
    [
        ("live", 120, 90, False),
        ("live", 121, 120, True),
        ("daily", HOUR, 2 * DAY - 30, False),
        ("daily", HOUR + 1, 2 * DAY - 30, True),
        ("none", 40 * DAY, 30 * DAY - 30, False),
    ],
)
async def test_downtime_is_given_back_and_after_a_whole_turn_it_starts_afresh(
    world, clock, down_for, left, redrawn
):
    await world.begin(clock=clock)
    await world.wait(30)
    world.shown.clear()
    await world.restart(down_for)
    assert (await seconds_left(world), bool(world.shown)) == (left, redrawn)


async def test_so_is_the_time_before_a_lost_connection_was_noticed(world):
    await world.begin(clock="live")
    await world.wait(50)
    await world.do(reach.note_unreachable, [CAFE.guild_id], seconds_ago=20)
    await world.wait(80)
    await world.do(reach.note_reachable, [CAFE.guild_id])
    assert await seconds_left(world) == 90


@pytest.mark.parametrize(
    ("jump", "followed", "redrawn"),
    [(2, False, False), (-3, True, False), (60, True, False), (-61, True, True), (DAY, True, True)],
)
async def test_deadlines_follow_a_jump_of_the_hosts_clock(world, jump, followed, redrawn):
    await world.begin(clock="live")
    await world.begin(clock="none")
    world.shown.clear()
    world.service.now = lambda: world.time + jump
    for _ in range(2):
        assert await seconds_left(world) == 120 + jump * followed
        await world.settle()
    assert [view.match.id for view in world.shown] == [1] * redrawn
