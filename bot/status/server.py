"""The listener for `/healthz` and `/metrics`, which shares nothing with the public board's."""

import asyncio
import logging
import os
from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web
from discord.ext import commands
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from bot.config import ConfigError
from bot.service import Service
from bot.service.kernel import taps
from bot.status.health import Health
from bot.status.metrics import Metrics
from bot.web import Site
from bot.web.site import log as requests_log

log = logging.getLogger(__name__)


class Status:
    def __init__(
        self,
        client: commands.AutoShardedBot,
        trace: aiohttp.TraceConfig,
        service: Service,
        site: Site | None,
    ) -> None:
        """Before the client logs in, which closes its `trace` to additions."""
        self._health = Health(client, service)
        self._metrics = Metrics(service, site)
        self._resources = AsyncExitStack()
        trace.on_request_end.append(self._metrics.note_answer)
        trace.on_request_exception.append(self._metrics.note_no_answer)
        client.add_listener(self._health.note_connected, "on_shard_connect")
        client.add_listener(self._health.note_connected, "on_shard_resumed")
        client.add_listener(self._health.note_disconnected, "on_shard_disconnect")
        client.add_listener(self._metrics.note_disconnected, "on_shard_disconnect")

    async def start(self, host: str, port: int) -> None:
        """Raises `ConfigError` if the address cannot be listened on."""
        app = web.Application()
        app.router.add_get("/healthz", self._healthz)
        app.router.add_get("/metrics", self._scrape)
        # That logger leaves out the tracebacks for requests that are no HTTP.
        self._runner = web.AppRunner(app, logger=requests_log, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        self._resources.callback(self._health.close)
        self._resources.push_async_callback(self._runner.cleanup)
        try:
            await web.TCPSite(self._runner, host, port).start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise ConfigError(
                f"/healthz and /metrics cannot listen on {host} port {port} ({cause}). "
                "Set PORTES_STATUS to another host:port, or stop the program that has this one."
            ) from error
        self._resources.callback(asyncio.create_task(self._metrics.watch_the_loop()).cancel)
        taps.observers.append(self._metrics.note_tap)
        self._resources.callback(taps.observers.remove, self._metrics.note_tap)
        log.info("/healthz and /metrics are on %s port %s.", host, port)

    async def stop(self) -> None:
        await self._resources.aclose()

    async def _healthz(self, request: web.Request) -> web.Response:
        faults = await self._health.faults()
        text = "".join(f"{part}: {fault or 'ok'}\n" for part, fault in faults.items())
        return web.Response(text=text, status=503 if any(faults.values()) else 200)

    async def _scrape(self, request: web.Request) -> web.Response:
        await self._metrics.read_the_database()
        body = generate_latest(self._metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})
