"""The figures. Every label's value comes from a short, fixed list, so none can name a person."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

import aiohttp
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.service import Service
from bot.store import StorageError, counts
from bot.web import Site

LAG_INTERVAL = 0.25
PATIENCE = 2.0
"""Seconds for the database's figures. The rest are most wanted when it is stuck."""
_BUCKETS = 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10


class Metrics(Collector):
    def __init__(self, service: Service, site: Site | None) -> None:
        self._service = service
        self._site = site
        self._stored: list[Metric] = []
        self.registry = CollectorRegistry()
        self.registry.register(self)
        ProcessCollector(namespace="portes", registry=self.registry)
        self._taps = Histogram(
            "portes_tap_seconds",
            "From the arrival of a tap or a command to the end of its answer.",
            ["front_end"],
            buckets=_BUCKETS,
            registry=self.registry,
        )
        self._lag = Histogram(
            "portes_loop_lag_seconds",
            "How late the event loop ran a timer.",
            buckets=_BUCKETS,
            registry=self.registry,
        )
        self._errors = Counter(
            "portes_discord_errors",
            "Requests to Discord that failed, by HTTP status; 'none' if no answer came.",
            ["status"],
            registry=self.registry,
        )
        self._disconnections = Counter(
            "portes_gateway_disconnections",
            "Connections to the gateway that were lost or could not be made.",
            registry=self.registry,
        )
        # A series that first appears with its first event would hide that event from `rate`.
        self._taps.labels("discord")
        for status in ("403", "404", "429", "500", "none"):
            self._errors.labels(status)

    def note_tap(self, front_end: str, seconds: float) -> None:
        self._taps.labels(front_end).observe(seconds)

    async def note_answer(self, _: object, __: object, sent: aiohttp.TraceRequestEndParams) -> None:
        if sent.response.status >= 400:
            self._errors.labels(str(sent.response.status)).inc()

    async def note_no_answer(self, *_: object) -> None:
        self._errors.labels("none").inc()

    async def note_disconnected(self, _: int) -> None:
        self._disconnections.inc()

    async def watch_the_loop(self) -> None:
        clock = asyncio.get_running_loop().time
        while True:
            due_at = clock() + LAG_INTERVAL
            await asyncio.sleep(LAG_INTERVAL)
            self._lag.observe(max(clock() - due_at, 0))

    async def read_the_database(self) -> None:
        """Before each scrape. If it does not answer, its figures are left out."""
        db, stored = self._service.db, list[Metric]()
        with suppress(StorageError, TimeoutError):
            async with asyncio.timeout(PATIENCE):
                playing, made = await counts.matches_playing(db), await counts.matches_made(db)
                late = await self._service.scheduler.late(db)
            stored = [
                GaugeMetricFamily("portes_matches_playing", "Matches in play.", playing),
                CounterMetricFamily("portes_matches", "Matches and challenges ever made.", made),
                GaugeMetricFamily("portes_late_jobs", "Jobs that are overdue to start.", late),
            ]
        self._stored = stored

    def collect(self) -> Iterator[Metric]:
        service = self._service
        yield from self._stored
        pages = self._site.pages.count if self._site else 0
        yield GaugeMetricFamily("portes_sockets", "Open pages of the touch board.", pages)
        jobs = GaugeMetricFamily(
            "portes_worker_jobs", "Jobs that are queued or running.", labels=["worker"]
        )
        failures = CounterMetricFamily(
            "portes_worker_failures", "Processes that died or stuck.", labels=["worker"]
        )
        for worker in (service.house_worker, service.review_worker, service.replay_worker):
            jobs.add_metric([worker.name], worker.unfinished)
            failures.add_metric([worker.name], worker.failures)
        yield from (jobs, failures)
        if service.backups.folder:
            yield GaugeMetricFamily(
                "portes_backup_timestamp_seconds",
                "When the newest daily copy was made; 0 if there is none.",
                service.backups.latest,
            )
