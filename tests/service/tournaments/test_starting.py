"""The start time, and the check-in."""

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.service import reach
from bot.service.tournaments import organising, showing
from tests.support.asking import CAFE, CROWD, refused

HERE = CAFE.guild_id


async def check_turns(world, cup, status, after):
    await world.wait(after - 1)
    assert (await cup.now()).status != status
    await world.wait(1)
    assert (await cup.now()).status == status


async def test_it_starts_by_itself_at_its_time(world, cup):
    await cup.create(players=2, starts_in=2 * HOUR + 5)
    await check_turns(world, cup, "running", after=2 * HOUR + 5)


@pytest.mark.parametrize("clock", ["daily", "live"])
async def test_with_too_few_it_stays_open_with_no_start_time(world, cup, clock):
    await cup.create(players=1, clock=clock, starts_in=100)
    await world.wait(99)
    assert (await cup.now()).remark is None
    await world.wait(1)
    now = await cup.now()
    assert (now.status, now.remark, now.starts_at, now.scheduled) == (
        "open",
        "too-few",
        None,
        False,
    )


async def test_it_does_not_start_while_its_server_is_out_of_reach(world, cup):
    await cup.create(players=2, starts_in=60)
    await world.do(reach.note_unreachable, [HERE])
    for away_for, next_look in (60, 30), (5000, 50), (DAY, 10 * MINUTE):
        world.sql("UPDATE guilds SET paused_at = ?", world.time + 60 - away_for)
        world.sql("UPDATE jobs SET due_at = ? WHERE kind = 'tournament'", world.time + 60)
        await world.wait(60)
        assert world.sql("SELECT due_at FROM jobs") == [(world.time + next_look,)]
    await world.do(reach.note_reachable, [HERE])
    await check_turns(world, cup, "running", after=10 * MINUTE)


async def test_a_live_one_checks_in_for_ten_minutes_and_only_those_who_do_play(world, cup):
    await cup.create(players=3, clock="live", starts_in=HOUR + 7)
    await check_turns(world, cup, "check-in", after=50 * MINUTE + 7)
    await world.wait(11)
    await cup.join(3, 1)
    await check_turns(world, cup, "running", after=10 * MINUTE - 11)
    assert [entrant.player.name[-1] for entrant in (await cup.now()).entrants] == ["1", "3"]


@pytest.mark.parametrize(("starts_in", "status"), [(None, "running"), (10 * MINUTE, "check-in")])
async def test_it_starts_when_all_are_there_unless_its_time_was_announced(cup, starts_in, status):
    await cup.create(players=2, clock="live", starts_in=starts_in)
    if not starts_in:
        await cup.do(organising.start, CROWD[1])  # which checks the starter in
    await cup.join(2, *([1] if starts_in else []))
    assert (await cup.now()).status == status


async def test_start_gives_five_minutes_in_place_of_any_announced_time(world, cup):
    await cup.run(players=3, clock="live", starts_in=DAY)
    with refused("check-in-open"):
        await cup.do(organising.start, CROWD[1])
    with refused("too-few-checked-in"):
        await cup.do(organising.close_check_in)
    await check_turns(world, cup, "open", after=5 * MINUTE)
    now = await cup.now()
    assert (now.remark, [entrant.checked_in for entrant in now.entrants]) == (
        "too-few",
        [False] * 3,
    )


async def test_a_manager_may_close_the_check_in_early(cup):
    await cup.run(players=3, clock="live")
    await cup.join(2)
    assert len((await cup.do(organising.close_check_in)).entrants) == 2


async def test_the_check_in_runs_from_when_the_entrants_are_called(world, cup):
    cup.calls_entrants = False
    await cup.run(players=3, clock="live")
    await cup.join(2)
    await world.wait(HOUR)
    await world.do(showing.note_called, cup.id)
    await world.wait(MINUTE)
    await world.do(showing.note_called, cup.id)
    await check_turns(world, cup, "running", after=4 * MINUTE)


async def test_time_in_which_nobody_could_check_in_is_given_back(world, cup):
    await cup.run(players=3, clock="live")
    await cup.join(2)
    await world.wait(MINUTE)
    await world.restart(down_for=46)
    await check_turns(world, cup, "running", after=4 * MINUTE)


async def test_a_look_that_comes_a_moment_late_still_ends_the_check_in(world, cup):
    await cup.run(players=3, clock="live")
    await cup.join(2)
    await world.wait(5 * MINUTE - 1)
    world.time += 1.5
    await world.settle()
    assert (await cup.now()).status == "running"


async def test_a_look_that_is_up_to_fifteen_seconds_late_is_no_outage(world, cup):
    await cup.run(players=3, clock="live")
    closes_at = (await cup.now()).starts_at
    for gap, given_back in (45, 0), (46, 46), (-1, 45):
        world.sql("UPDATE tournaments SET looked_at = ?", world.time - gap)
        await cup.join(1)
        assert (await cup.now()).starts_at == closes_at + given_back
