"""Everything that happens with nobody tapping: one alarm, set for whatever is due next."""

import asyncio
import logging
import time
from contextlib import suppress
from math import inf

import discord
from discord.ext import commands

from bot.service import Refusal, Service, clocks, finding, privacy
from bot.service.timing import HOUR, MINUTE
from bot.store import StorageError
from cogs.plumbing.presenter import Presenter

log = logging.getLogger(__name__)

HEARTBEAT = HOUR
"""After a crash, downtime is counted from the last heartbeat, so any error favours the player."""
BATCH = 8
"""Matches attended to at once, so that a backlog cannot crowd out the people who are tapping."""
UNNOTICED = MINUTE
"""How long a connection may have been dead before discord.py says so: its heartbeat time-out."""


class Timekeeper(commands.Cog):
    def __init__(self, client: discord.Client, service: Service, presenter: Presenter) -> None:
        self._client = client
        self._service = service
        self._presenter = presenter
        self._alarm: asyncio.TimerHandle | None = None
        self._set_for = inf
        self._rounds: set[asyncio.Task[None]] = set()
        self._one_round = asyncio.Lock()
        self._ready = False
        self._lost_shards: set[int] = set()
        self._was_away = True
        self._skew = service.now() - time.monotonic()
        service.on_due = self._wake_by

    @property
    def _connected(self) -> bool:
        return self._ready and not self._lost_shards

    async def cog_unload(self) -> None:
        await self._note_going_away()
        self._ready = False
        self._clear_alarm()
        for task in self._rounds:
            task.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._ready = True
        self._wake_by(0)
        await self._note_guilds()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        await self._note_going_away(shard_id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._lost_shards.discard(shard_id)
        self._wake_by(0)

    @commands.Cog.listener()
    async def on_storage_error(self) -> None:
        """Someone's move could not be saved, which is downtime like any other."""
        self._was_away = True
        self._wake_by(self._service.now() + MINUTE)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_remove")
    async def on_guilds_changed(self, guild: discord.Guild) -> None:
        await self._note_guilds()

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._rehouse(event.thread_id, event.parent_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._rehouse(event.thread_id, event.parent_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._rehouse(channel.id)

    async def _rehouse(self, place: int, parent_id: int | None = None) -> None:
        """Show elsewhere the matches whose place is gone or locked. With nowhere, clocks stop."""
        for match in await finding.running_in(self._service, place):
            async with self._service.table(match.id) as table:
                channel_id = parent_id or match.channel_id
                owed = table.match.owed or "redraw"
                await table.amend(
                    thread_id=None, channel_id=channel_id, board_id=None, owed=owed, reminded=False
                )
                await self._presenter.show(table)

    async def _note_guilds(self) -> None:
        if self._connected:
            await privacy.note_guilds(self._service, {guild.id for guild in self._client.guilds})

    async def _note_going_away(self, shard_id: int | None = None) -> None:
        was_up = self._connected and not self._was_away and not self._overslept()
        self._was_away = True
        self._clear_alarm()
        if shard_id is not None:
            self._lost_shards.add(shard_id)
        if was_up:
            with suppress(StorageError):
                await clocks.note_alive(self._service, 0 if shard_id is None else UNNOTICED)

    def _overslept(self) -> bool:
        """Whether the process was frozen (the alarm is late) or the machine suspended (it is not,
        as timers stood still, but the calendar has run ahead of them)."""
        now = self._service.now()
        skew, self._skew = self._skew, now - time.monotonic()
        return max(now - self._set_for, self._skew - skew) > MINUTE

    def _wake_by(self, when: float) -> None:
        now = self._service.now()
        when = min(max(when, now), now + HEARTBEAT)
        if self._connected and when < self._set_for:
            self._clear_alarm()
            self._set_for = when
            if when > now:
                self._alarm = asyncio.get_running_loop().call_later(when - now, self._ring)
            else:
                self._ring()

    def _clear_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._set_for = None, inf

    def _ring(self) -> None:
        self._was_away |= self._overslept()
        self._clear_alarm()
        task = asyncio.create_task(self._round())
        self._rounds.add(task)
        task.add_done_callback(self._rounds.discard)

    async def _round(self) -> None:
        async with self._one_round:
            try:
                if self._connected and (due := await self._attend_to_all()) is not None:
                    self._wake_by(due)
            except Exception as error:
                log.error(
                    "Clocks are stopped for a minute: %s",
                    error,
                    exc_info=not isinstance(error, StorageError),
                )
                self._was_away = True
                self._wake_by(self._service.now() + MINUTE)

    async def _attend_to_all(self) -> float | None:
        """It writes first, so that with a database that takes no writes nothing is sent twice."""
        service, was_away, self._was_away = self._service, self._was_away, False
        await (clocks.refund_downtime if was_away else clocks.note_alive)(service)
        await asyncio.gather(*map(self._attend, await clocks.due_matches(service, BATCH)))
        await privacy.purge_guilds(service)
        return await clocks.next_due(service)

    async def _attend(self, match_id: int) -> None:
        try:
            async with self._service.table(match_id) as table:
                if self._connected and await clocks.tick(table):
                    await self._presenter.show(table)
        except Refusal:
            log.debug("Match %s was deleted while it waited.", match_id)
        except StorageError:
            raise
        except Exception:
            log.exception("Match %s could not be attended to.", match_id)
            await clocks.postpone(self._service, match_id)
