"""The discord.py client, which joins the database, the service and the cogs."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack
from functools import cache

import discord
from discord import app_commands
from discord.ext import commands

from bot import config, render
from bot.service import Service, start
from bot.store import Database
from bot.store.errors import is_news
from bot.web import Site
from cogs import add_cogs
from cogs.plumbing.calls import FAILURES, describe, tracer
from cogs.plumbing.interactions.identity import Identity
from cogs.plumbing.interactions.reply import finish_answers
from cogs.plumbing.interactions.syncing import CommandIds, sync_commands

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


class PortesBot(commands.AutoShardedBot):
    def __init__(self, settings: config.Config) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        self._trace = tracer()
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            # Messages come without their content, and are only counted, to keep boards in sight.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            max_messages=None,
            # Only while logging in, so that a host who must wait long is told so.
            max_ratelimit_timeout=30,
            http_trace=self._trace,
        )
        self.settings = settings
        self._command_ids: CommandIds = {}
        self.service = Service(
            Database(settings.database), lambda: discord.utils.utcnow().timestamp()
        )
        self.site = Site(self.service, settings) if settings.url else None
        self.service.listeners.presence.has_pages = self.site is not None
        self.service.backups.folder = settings.backups
        self._monitoring = AsyncExitStack()

    async def prepare(self) -> None:
        """Open the database, load the cogs and serve the touch board, without Discord.

        Raises `StorageError` or `ConfigError`.
        """
        if not self.cogs:
            for handler in logging.getLogger().handlers:
                handler.addFilter(is_news)
            await self.service.db.open()
            await asyncio.to_thread(render.warm_up)
            await add_cogs(self, self.service, self.site, self._command_ids)
            if self.site:
                await self.site.start()

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        """With PORTES_STATUS, health is served from before the login. Raises `ConfigError`."""
        if self.settings.status:
            from bot.status.server import Status  # so that it takes no memory when it is off

            await self.prepare()
            status = Status(self, self._trace, self.service, self.site)
            self._monitoring.push_async_callback(status.stop)
            await status.start(*self.settings.status)
        await super().start(token, reconnect=reconnect)

    async def setup_hook(self) -> None:
        await self.prepare()
        if self.site and self.settings.client_secret:
            identity = Identity(self, self.settings.client_secret)
            self.site.offer_activity(self.application_id or 0, identity)
        try:
            self._command_ids.update(await sync_commands(self))
        except FAILURES as error:
            log.warning(
                "The commands were not synced (%s). Any new ones appear after the next start.",
                describe(error),
            )
        # With this set, discord.py refuses any call whose bucket resets later, even one with
        # requests left, such as a new thread. From here on `call` limits each wait instead.
        self.http.max_ratelimit_timeout = None
        await start(self.service, reachable=False)
        tune_garbage_collection()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite the bot to a server with %s", invite)
        if self.site:
            log.info(
                "The touch board is at %s, from %s port %s.",
                self.settings.url,
                *self.settings.listen,
            )

    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands to look for."""

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        """A listener that a stop cut short has met a closed database, which is no fault."""
        if not self.is_closed():
            await super().on_error(event_method, *args, **kwargs)

    async def close(self) -> None:
        await self._monitoring.aclose()
        if self.site:
            await self.site.stop()
        await finish_answers(seconds=5)
        await self.service.drain(seconds=3)
        try:
            await super().close()
        finally:
            await self.service.close()


@cache
def tune_garbage_collection() -> None:
    """What is loaded by now stays for good, and walking it would make each collection a stall."""
    gc.collect()
    gc.freeze()
    # By default a tap's objects reach the oldest generation before they die, in any rush, and
    # bring on a full collection every few hundred taps.
    gc.set_threshold(5_000, 4, 100)


def create_bot(settings: config.Config | None = None) -> PortesBot:
    """The bot, not yet connected. By default its settings come from the environment or `.env`."""
    return PortesBot(settings or config.load())
