"""Saved jobs: when they run, and when they are tried again."""

import asyncio
from contextlib import ExitStack

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.service import Refusal, outbox
from bot.service.kernel import timing
from bot.service.kernel.keyed import Memo
from bot.service.kernel.scheduler import NotYetError
from bot.store import StorageError, jobs
from bot.store.jobs import Job
from tests.support.world import NEW_YEAR


def handle(world, error=None):
    """Returns the list of the times, from the start, at which the job `chore` has run."""
    runs = []

    async def chore(subject):
        runs.append(world.time - NEW_YEAR)
        if error:
            raise error

    world.service.scheduler.handlers["chore"] = chore
    return runs


def alarm_in(world):
    return world.service.scheduler._alarm_at - world.time


async def test_a_job_runs_once_at_the_last_time_that_it_was_given(world):
    runs = handle(world)
    for delay in 10, 30:
        await world.do(outbox.owe, "chore", 1, delay)
    await world.wait(HOUR)
    assert runs == [30]


async def test_the_alarm_is_set_for_the_next_job_or_else_the_hourly_heartbeat(world):
    told, _ = [], handle(world)
    world.service.on_due = told.append
    assert alarm_in(world) == HOUR
    for subject, delay in enumerate([50, 20, 90]):
        await world.do(outbox.owe, "chore", subject, delay)
    assert (alarm_in(world), told) == (20, [world.time + delay for delay in (50, 20, 90)])
    await world.wait(25)
    assert alarm_in(world) == 25


@pytest.mark.parametrize(
    ("error", "times"),
    [
        (NotYetError(), [0, 15, 60, 195]),
        (NotYetError(longest_wait=70), [0, 15, 60, 130, 200]),
        (Refusal("no-such-match"), [0]),
    ],
)
async def test_a_failure_waits_three_times_as_long_each_time_but_a_refusal_is_final(
    world, error, times
):
    runs = handle(world, error)
    await world.do(outbox.owe, "chore", 1)
    assert alarm_in(world) == (15 if times[1:] else HOUR)
    await world.wait(200)
    assert runs == times


def test_no_retry_waits_over_a_day():
    assert [timing.retry_delay(n) for n in (7, 8, 5000)] == [15 * 3**7, DAY, DAY]


async def test_a_job_waits_for_the_front_end_that_handles_it(world):
    await world.do(outbox.owe, "chore", 1)
    assert await world.do(outbox.failures, "chore", 1) == 1
    runs = handle(world)
    await world.wait(HOUR)
    assert runs == [15]


async def test_a_held_job_runs_when_the_last_holder_lets_go(world):
    runs, service = handle(world), world.service
    with outbox.holding(service, "chore", 1):
        with outbox.holding(service, "chore", 1):
            await outbox.owe(service, "chore", 1)
        await service.scheduler.wait_for(Job("chore", 1), 30)
        assert runs == []
    await service.scheduler.wait_for(Job("chore", 1), 30)
    assert runs == [0]


async def test_a_front_end_that_has_shown_the_news_calls_its_job_off(world):
    runs = handle(world)
    await world.begin()
    await world.do(outbox.owe, "chore", 1, 10)
    await world.do(outbox.shown, 1, (await world.match()).revision, settles="chore")
    world.shown.clear()
    await world.do(outbox.hurry, 1)
    await world.wait(60)
    assert (runs, len(world.shown)) == ([], 1)


async def test_ten_jobs_start_at_once_and_the_rest_half_a_second_later(world):
    runs, service = handle(world), world.service
    async with service.change() as change:
        for subject in range(25):
            change.plan("chore", subject, change.now)
    for started in 10, 20:
        await asyncio.wait(service.scheduler._tasks)
        await asyncio.gather(*service.scheduler._tasks)
        assert (len(runs), alarm_in(world)) == (started, 0.5)
        service.scheduler.wake_in(0)


@pytest.mark.parametrize(("patience", "left"), [(0, 1), (30, 0)])
async def test_a_job_that_a_stop_cuts_short_is_kept(world, patience, left):
    world.service.scheduler.handlers["chore"] = lambda subject: asyncio.sleep(0.01)
    await outbox.owe(world.service, "chore", 1)
    await world.service.drain(patience)
    assert len(world.sql("SELECT * FROM jobs")) == left


async def test_a_costly_value_is_made_once_and_kept_for_an_hour(world):
    memo, values = Memo(4), iter("abc")

    def get():
        return memo.get("key", lambda: asyncio.sleep(0, next(values)))

    assert await asyncio.gather(get(), get()) == ["a", "a"]
    world.time += HOUR + 1
    assert await get() == "b"


async def test_jobs_that_are_running_or_held_leave_the_batch_its_size(world):
    service, started, go_on = world.service, [], asyncio.Event()

    async def chore(subject):
        started.append(subject)
        await go_on.wait()

    service.scheduler.handlers["chore"] = chore
    for subject in range(30):
        world.sql("INSERT INTO jobs VALUES ('chore', ?, ?, 0)", subject, subject)
    with ExitStack() as holds:
        for subject in range(6):
            holds.enter_context(outbox.holding(service, "chore", subject))
        for last in 16, 26:
            await service.scheduler._start_due_jobs()
            await asyncio.sleep(0)
            assert started == list(range(6, last))
    go_on.set()
    await world.settle()
    assert sorted(started) == list(range(30))


async def test_a_job_is_late_after_ten_seconds_and_the_scheduler_stuck_after_two_minutes(world):
    scheduler, db, _ = world.service.scheduler, world.service.db, handle(world)
    for subject in 1, 2, 3:
        await world.do(outbox.owe, "chore", subject, 1)
    scheduler._clear_alarm()
    stuck = "has not looked for due jobs in 121 seconds"
    for seconds, late, fault in (10, 0, None), (11, 2, None), (120, 2, None), (121, 2, stuck):
        world.time = NEW_YEAR + seconds
        with scheduler.holding(Job("chore", 3)):
            assert (await scheduler.late(db), await scheduler.fault(db)) == (late, fault)


async def test_with_nothing_due_it_is_stuck_only_once_it_misses_its_heartbeat(world):
    scheduler, db = world.service.scheduler, world.service.db
    world.time += HOUR + 2 * MINUTE
    assert await scheduler.fault(db) is None
    world.time += 1
    assert await scheduler.fault(db) == "has not looked for due jobs in 3721 seconds"
    await scheduler.stop()
    assert await scheduler.fault(db) == "not running"


async def test_a_job_that_runs_for_over_an_hour_is_a_fault(world):
    scheduler, began, may_end = world.service.scheduler, asyncio.Event(), asyncio.Event()

    async def chore(subject):
        began.set()
        await may_end.wait()

    scheduler.handlers["chore"] = chore
    await outbox.owe(world.service, "chore", 1)
    await began.wait()
    for seconds, fault in (0, None), (HOUR, None), (1, "the chore job does not end"):
        world.time += seconds
        assert await scheduler.fault(world.service.db) == fault
    may_end.set()


async def test_a_database_that_fails_is_tried_again_in_a_minute(world, errors, monkeypatch):
    async def fail(*arguments):
        raise StorageError("The disk is full.")

    monkeypatch.setattr(jobs, "due", fail)
    world.ring()
    await world.settle()
    assert errors.take() == "Clocks are stopped for a minute: The disk is full."
    assert alarm_in(world) == MINUTE
