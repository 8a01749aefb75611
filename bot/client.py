"""The discord.py client, which joins the database, the service and the cogs."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot import config, render
from bot.service import Service
from bot.store import Database
from cogs import add_cogs
from cogs.plumbing.post import FAILURES
from cogs.plumbing.reply import describe

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


class PortesBot(commands.AutoShardedBot):
    def __init__(self, settings: config.Config) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            # Sleeping out a longer rate limit would hold the match's lock. It is retried instead.
            max_ratelimit_timeout=30,
        )
        self.settings = settings
        self.service = Service(
            Database(settings.database), lambda: discord.utils.utcnow().timestamp()
        )

    async def prepare(self) -> None:
        """Open the database and load the cogs, without the network. Raises `StorageError`."""
        if not self.cogs:
            await self.service.db.open()
            await asyncio.to_thread(render.warm_up)
            await add_cogs(self, self.service)

    async def setup_hook(self) -> None:
        await self.prepare()
        try:
            await self.tree.sync()
        except FAILURES as error:
            log.warning(
                "The commands were not synced (%s). Any new ones appear after the next start.",
                describe(error),
            )
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite the bot to a server with %s", invite)

    async def close(self) -> None:
        await self.service.drain(seconds=5)
        try:
            await super().close()
        finally:
            await self.service.close()


def create_bot(settings: config.Config | None = None) -> PortesBot:
    """The bot, not yet connected. By default its settings come from the environment or `.env`."""
    return PortesBot(settings or config.load())
