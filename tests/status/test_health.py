"""The real listener and service, and a client whose gateway events the test raises."""

import asyncio
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.clock import HOUR, MINUTE
from bot.config import ConfigError
from bot.service.kernel import scheduler, taps
from bot.status import health, metrics
from bot.status.server import Status
from bot.store import StorageError, database
from tests.support.engine import ALICE, until
from tests.web.client import free_port


class Host:
    shard_count = 2

    def __init__(self, session):
        self.port, self._session, self._listeners = free_port(), session, []

    def add_listener(self, listener, name):
        self._listeners.append((name, listener))

    async def gateway(self, event, *shards):
        for name, listener in self._listeners:
            for shard in shards if name == f"on_shard_{event}" else ():
                await listener(shard)

    async def get(self, path):
        async with self._session.get(f"http://127.0.0.1:{self.port}{path}") as answer:
            return answer.status, await answer.text()

    async def failing(self):
        status, text = await self.get("/healthz")
        parts = [line.split(":")[0] for line in text.splitlines() if not line.endswith(": ok")]
        assert status == (503 if parts else 200)
        return parts

    async def figures(self):
        _, text = await self.get("/metrics")
        return {
            (sample.name, *sample.labels.values()): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }


@pytest.fixture
async def starting(world, monkeypatch):
    monkeypatch.setattr(health, "PATIENCE", 30)
    monkeypatch.setattr(metrics, "PATIENCE", 30)
    async with aiohttp.ClientSession() as session:
        host = Host(session)
        status = Status(host, aiohttp.TraceConfig(), world.service, None)
        await status.start("127.0.0.1", host.port)
        yield host
    await status.stop()
    assert taps.observers == []


@pytest.fixture
async def host(starting):
    await starting.gateway("connect", 0, 1)
    return starting


async def test_health_fails_until_every_shard_has_connected(starting):
    assert await starting.failing() == ["gateway"]
    await starting.gateway("disconnect", 1)
    await starting.gateway("connect", 0)
    assert await starting.failing() == ["gateway"]
    await starting.gateway("connect", 1)
    assert await starting.failing() == []


async def test_a_shard_may_be_away_for_a_minute_however_often_it_tries(host, world):
    await host.gateway("disconnect", 1)
    await world.wait(MINUTE - 1)
    await host.gateway("disconnect", 1)
    assert await host.failing() == []
    await world.wait(1)
    assert await host.failing() == ["gateway"]
    await host.gateway("resumed", 1)
    assert await host.failing() == []


async def test_health_fails_while_another_program_locks_the_database(host, world, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    with closing(sqlite3.connect(world.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "database: The database" in (await host.get("/healthz"))[1]
    assert await host.failing() == []


async def test_health_and_metrics_answer_while_a_write_hangs(host, world, monkeypatch):
    async with world.service.change():
        with monkeypatch.context() as patch:
            patch.setattr(health, "PATIENCE", 0.01)
            assert "database" in await host.failing()
        assert (await host.figures())["portes_matches_playing",] == 0
    assert await host.failing() == []


async def test_a_full_disk_fails_health_though_small_writes_succeed(
    host, world, monkeypatch, errors
):
    async with world.service.change() as change:
        await change.tx.run("CREATE TABLE ballast (data)")
        await change.tx.run("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError):
        async with world.service.change() as change:
            await change.tx.run("INSERT INTO ballast VALUES (zeroblob(999999))")
    assert "disk is full" in errors.take()
    await world.wait(1)
    assert "database" in await host.failing()
    monkeypatch.setattr(database, "DISK_FAULT_LASTS", 0)
    assert await host.failing() == []


async def test_a_scheduler_whose_alarm_does_not_ring_is_stuck_once_a_job_waits(host, world):
    await world.begin(clock="live")
    [(due_at,)] = world.sql("SELECT min(due_at) FROM jobs")
    world.time = due_at + scheduler.LATE
    assert (await host.figures())["portes_late_jobs",] == 1
    assert await host.failing() == []
    world.time = due_at + scheduler.STUCK
    assert await host.failing() == ["scheduler"]
    await world.settle()
    assert await host.failing() == []
    assert (await host.figures())["portes_late_jobs",] == 0


async def test_an_idle_scheduler_is_stuck_only_when_it_misses_its_heartbeat(host, world):
    world.time += HOUR
    assert await host.failing() == []
    world.time += 2 * scheduler.STUCK
    assert await host.failing() == ["scheduler"]


async def test_a_job_that_never_ends_fails_health(host, world):
    began = asyncio.Event()

    async def endless(_):
        began.set()
        await asyncio.Future()

    world.service.scheduler.handlers["endless"] = endless
    async with world.service.change() as change:
        change.plan("endless", 0, change.now)
    await began.wait()
    world.time += scheduler.LONGEST_JOB + 1
    assert "the endless job does not end" in (await host.get("/healthz"))[1]


async def test_metrics_count_matches_and_taps_under_our_prefix_and_name_nobody(host, world):
    await world.win()
    await world.begin()
    with taps.timed("discord"):
        world.time += 0.25
    figures = await host.figures()
    assert (figures["portes_matches_playing",], figures["portes_matches_total",]) == (1, 2)
    assert figures["portes_tap_seconds_sum", "discord"] == 0.25
    assert all(name.startswith("portes_") for name, *_ in figures)
    _, text = await host.get("/metrics")
    labels = {n for f in text_string_to_metric_families(text) for s in f.samples for n in s.labels}
    assert labels == {"front_end", "le", "status", "worker"}
    assert ALICE.name not in text


async def test_metrics_show_a_workers_queue_and_the_loops_lag(host, world, monkeypatch):
    monkeypatch.setattr(metrics, "LAG_INTERVAL", 0.001)
    worker = world.service.review_worker
    async with worker._job_lock:
        jobs = asyncio.gather(worker.run(int), worker.run_in_spare_time(int))
        assert (await host.figures())["portes_worker_jobs", "reviewer"] == 2
    await jobs
    assert (await host.figures())["portes_worker_jobs", "reviewer"] == 0

    async def lag_is_sampled():
        return (await host.figures())["portes_loop_lag_seconds_sum",]

    await until(lag_is_sampled)


async def test_a_port_that_is_taken_is_explained(host, world):
    second = Status(host, aiohttp.TraceConfig(), world.service, None)
    with pytest.raises(ConfigError, match="Set PORTES_STATUS"):
        await second.start("127.0.0.1", host.port)
    await second.stop()
