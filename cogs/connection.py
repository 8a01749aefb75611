"""Telling the service what the gateway says: which servers can be reached, and what has gone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from bot.clock import MINUTE
from bot.service import Service, finding, reach, settings
from bot.service.club import welcome
from bot.service.practice import daily
from bot.store import StorageError
from bot.store.circles import Circle
from cogs.plumbing.delivery.ledger import Ledger
from cogs.plumbing.delivery.threads import refuge
from cogs.plumbing.interactions.reply import is_in_a_chat
from cogs.plumbing.jobs.welcome_post import joined_at

log = logging.getLogger(__name__)

UNNOTICED = MINUTE
"""How long a connection may have been dead before discord.py says so: its heartbeat time-out."""


class Connection(commands.Cog):
    def __init__(self, client: discord.Client, service: Service, ledger: Ledger) -> None:
        self._client = client
        self._service = service
        self._ledger = ledger
        self._starting_shards: set[int] = set()
        self._lost_shards: set[int] = set()
        self._unconfirmed: set[int] = set()
        """Servers of a lost connection that Discord has not named since."""
        self._removed: set[int] = set()
        self._in_order = asyncio.Lock()

    # Shards

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._lost_shards.discard(shard_id)
        self._starting_shards.add(shard_id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._starting_shards.discard(shard_id)
        if shard_id in self._lost_shards:
            return
        # A new session lists every server that the bot is in, though some only as unavailable.
        # The client's cache also keeps those of the session before.
        listed = self._cached(shard_id) - (self._unconfirmed - self._unavailable())
        await self._save(partial(self._take_stock, shard_id, listed))
        await self._save(partial(self._resume, shard_id))

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self._lost_shards.discard(shard_id)
        await self._save(partial(self._resume, shard_id))

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._lost_shards.add(shard_id)
        self._unconfirmed |= self._cached(shard_id)
        await self._save(partial(self._pause, shard_id))

    # Servers

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        self._removed.discard(guild.id)
        self._unconfirmed.discard(guild.id)
        if guild.shard_id not in self._starting_shards:
            await self._save(partial(reach.note_joined, self._service, [guild.id]))
            await self._save(partial(self._resume_guild, guild))
        await self._save(partial(welcome.plan, self._service, guild.id, joined_at(guild)))

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self._save(partial(reach.note_unreachable, self._service, [guild.id], UNNOTICED))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._removed.add(guild.id)
        await self._save(partial(reach.note_removed, self._service, guild.id))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id in self._removed and not is_in_a_chat(interaction):
            self._removed.discard(interaction.guild_id)
            await self._save(partial(reach.note_in_use, self._service, interaction.guild_id))

    # Places

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        with suppress(StorageError):
            await self._ledger.note_message(message.channel.id, message.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(event.thread_id, refuge(self._client, event.thread_type, event.parent_id))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            parent = refuge(self._client, event.thread_type, event.parent_id)
            await self._lose(event.thread_id, parent)
            return
        for match in await finding.running_in(self._service, event.thread_id):
            if match.timer.unseen:  # It may have been waiting for the thread to be unlocked.
                await self._save(partial(self._ledger.owe, match.id))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.id, None)
        deleted = channel.guild.id, channel.id
        await self._save(partial(settings.note_channel_deleted, self._service, *deleted))
        await self._save(partial(daily.note_channel_deleted, self._service, *deleted))

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._save(partial(settings.note_role_deleted, self._service, role.guild.id, role.id))

    async def _lose(self, place: int, parent: int | None) -> None:
        await self._save(partial(self._ledger.postings.note_place_lost, place, parent))

    async def _save(self, note: Callable[[], Awaitable[None]]) -> None:
        """In the gateway's order, and however long the database refuses, or clocks would stick."""
        async with self._in_order:
            while True:
                try:
                    return await note()
                except StorageError as error:
                    log.error("%s", error)
                    await asyncio.sleep(MINUTE)

    async def _take_stock(self, shard_id: int, listed: set[int]) -> None:
        """A server that had the bot as a member, and is not listed, has removed it."""
        await reach.note_joined(self._service, listed)
        self._removed -= listed
        for guild in await self._served_by(shard_id):
            if guild.removed_at is not None or (guild.joined and guild.id not in listed):
                self._removed.add(guild.id)
                await reach.note_removed(self._service, guild.id)

    async def _pause(self, shard_id: int) -> None:
        served = [guild.id for guild in await self._served_by(shard_id)]
        await reach.note_unreachable(self._service, served, UNNOTICED)

    async def _resume(self, shard_id: int) -> None:
        if shard_id not in self._lost_shards:
            served = {guild.id for guild in await self._served_by(shard_id)}
            await reach.note_reachable(self._service, served - self._removed - self._unavailable())

    async def _resume_guild(self, guild: discord.Guild) -> None:
        if guild.shard_id not in self._lost_shards and not guild.unavailable:
            await reach.note_reachable(self._service, [guild.id])

    async def _served_by(self, shard_id: int) -> list[Circle]:
        """By Discord's formula. Direct messages of any kind come through the first shard."""
        shards = self._client.shard_count or 1
        return [
            guild
            for guild in await reach.known(self._service)
            if shard_id
            == (((guild.chat_server_id or 0) if guild.direct else guild.id) >> 22) % shards
        ]

    def _cached(self, shard_id: int) -> set[int]:
        return {guild.id for guild in self._client.guilds if guild.shard_id == shard_id}

    def _unavailable(self) -> set[int]:
        return {guild.id for guild in self._client.guilds if guild.unavailable}
