"""Whether the gateway, the database and the scheduler are doing their work."""

import asyncio

import discord

from bot.clock import MINUTE
from bot.service import Service
from bot.service.kernel import timing
from bot.store import StorageError

RECONNECTING = MINUTE
"""Discord drops connections as a matter of course, so only a longer absence is a fault."""
PATIENCE = 3.0
"""Seconds for the database's answer. It is longer than a write waits for another program."""


class Health:
    def __init__(self, client: discord.Client, service: Service) -> None:
        self._client = client
        self._service = service
        self._lost_at: dict[int, float | None] = {}
        """For each shard that has ever connected; None while it is connected."""
        self._probe: asyncio.Task[dict[str, str | None]] | None = None

    async def note_connected(self, shard_id: int) -> None:
        self._lost_at[shard_id] = None

    async def note_disconnected(self, shard_id: int) -> None:
        if shard_id in self._lost_at and self._lost_at[shard_id] is None:
            self._lost_at[shard_id] = timing.steady()

    async def faults(self) -> dict[str, str | None]:
        """What is wrong with each part, or None."""
        # One at a time, and never cancelled, as a disk that hangs would hold up the cancelling.
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._ask_the_service())
        answered, _ = await asyncio.wait([self._probe], timeout=PATIENCE)
        silent = {"database": "gives no answer", "scheduler": "waits for the database"}
        return {"gateway": self._gateway(), **(answered.pop().result() if answered else silent)}

    def close(self) -> None:
        if self._probe:
            self._probe.cancel()

    def _gateway(self) -> str | None:
        if len(self._lost_at) < (self._client.shard_count or 1):
            return "not connected yet"
        for shard_id, lost_at in self._lost_at.items():
            if lost_at is not None and (away := timing.steady() - lost_at) >= RECONNECTING:
                return f"shard {shard_id} has been disconnected for {away:.0f} seconds"
        return None

    async def _ask_the_service(self) -> dict[str, str | None]:
        db = self._service.db
        try:
            await db.probe()
            return {"database": None, "scheduler": await self._service.scheduler.fault(db)}
        except StorageError as error:
            return {"database": str(error), "scheduler": "waits for the database"}
