"""The job that posts a server's daily puzzle."""

import logging

import discord

from bot.clock import HOUR
from bot.service import Service
from bot.service.kernel.scheduler import NotYetError
from bot.service.practice import daily
from bot.store.players import Preferences
from cogs.plumbing.calls import FAILURES, call, describe, is_final
from cogs.plumbing.delivery.composer import Composer
from cogs.screens import exercises as screens
from cogs.screens.diagrams import Look

log = logging.getLogger(__name__)


class DailyPost:
    def __init__(self, client: discord.Client, service: Service, composer: Composer) -> None:
        self._client = client
        self._service = service
        self._composer = composer

    async def post(self, guild_id: int) -> None:
        setting = await daily.of_guild(self._service, guild_id)
        if setting.channel_id is None:
            return
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise NotYetError(HOUR)
        channel = guild.get_channel(setting.channel_id)
        may_attach = channel is None or channel.permissions_for(guild.me).attach_files
        words = await self._composer.shared_words(guild_id, setting.language)
        exercise = await daily.upcoming(self._service, setting)
        post = screens.daily(Look(words, Preferences(), may_attach), exercise)
        # If an attempt arrived though its answer did not, Discord drops the next by its nonce.
        nonce = f"{guild_id}-{exercise.number}"[-25:]
        try:
            await call(
                self._client.get_partial_messageable(setting.channel_id).send(
                    **post.to_send(), nonce=nonce
                )
            )
        except FAILURES as error:
            log.warning(
                "The daily puzzle of server %s was not posted: %s", guild_id, describe(error)
            )
            if not is_final(error):
                raise NotYetError(HOUR) from error
            if isinstance(error, discord.NotFound):
                await daily.note_channel_deleted(self._service, guild_id, setting.channel_id)
            await daily.note_day(self._service, guild_id, setting.channel_id, None)
        else:
            await daily.note_day(self._service, guild_id, setting.channel_id, exercise)
