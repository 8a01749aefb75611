"""Turns keep their length, whatever happens to the host's clock or to other servers."""

import pytest

from bot.clock import HOUR
from bot.service import reach, start
from tests.support.engine import CAFE, Engine, until


async def seconds_left(engine, match_id=1):
    return pytest.approx((await engine.view(match_id)).deadline - engine.service.now(), abs=20)


@pytest.mark.parametrize("jump", [-HOUR, HOUR])
async def test_a_turn_keeps_its_length_when_the_hosts_clock_jumps(engine, jump):
    await engine.begin()
    await engine.reaches(unseen=None)
    engine.clock_error = jump
    assert await seconds_left(engine) == 120
    [(due_at,)] = engine.sql("SELECT due_at FROM jobs WHERE kind = 'clock'")
    assert due_at - engine.service.now() == pytest.approx(75, abs=20)


@pytest.mark.parametrize("jump", [-HOUR, HOUR])
async def test_and_it_runs_out_on_time_if_nobody_looks(engine, quick_clock, jump):
    await engine.begin(length=1)
    await engine.reaches(unseen=None)
    engine.clock_error = jump
    await until(lambda: engine.sql("SELECT * FROM results"))
    assert any(view.match.unseen == "reminder" for view in engine.shown)


async def test_so_it_does_when_the_clock_is_set_back_while_the_bot_is_down(engine):
    await engine.begin()
    await engine.reaches(unseen=None)
    await engine.service.close()
    again = Engine(engine.path)
    again.clock_error = -HOUR
    await again.service.db.open()
    try:
        await start(again.service)
        assert await seconds_left(again) == 120
    finally:
        await again.service.close()


async def test_a_server_out_of_reach_stops_its_own_clocks_and_no_others(engine, quick_clock):
    await engine.begin(clock="daily")
    await reach.note_unreachable(engine.service, [CAFE.guild_id])
    stopped = await engine.begin(length=1)
    elsewhere = await engine.begin(length=1, venue=CAFE._replace(guild_id=200))
    await engine.reaches(elsewhere, status="finished")
    match = await engine.match(stopped)
    assert (match.status, match.reminded) == ("playing", False)
    await reach.note_reachable(engine.service, [CAFE.guild_id])
    await engine.reaches(stopped, status="finished")
