"""The job that posts a server's welcome."""

import logging

import discord

from bot.clock import MINUTE
from bot.service import Service
from bot.service.club import welcome
from bot.service.kernel.scheduler import NotYetError
from cogs.plumbing.calls import FAILURES, call, describe, is_final
from cogs.plumbing.delivery.composer import Composer
from cogs.plumbing.interactions.syncing import CommandIds
from cogs.screens import home as screens
from cogs.screens.post import Post

log = logging.getLogger(__name__)

_MOST_TRIED = 3
"""Channels in one attempt. Discord blocks a bot whose requests it keeps refusing."""
_LOOK_AGAIN = 10 * MINUTE
"""At the longest. Managers often give a new bot its channel a little after they add it."""


def joined_at(guild: discord.Guild) -> float:
    """The gateway's events cannot say this: a server that is new at start-up looks like any."""
    return guild.me.joined_at.timestamp() if guild.me and guild.me.joined_at else 0


class WelcomePost:
    def __init__(
        self, client: discord.Client, service: Service, composer: Composer, ids: CommandIds
    ) -> None:
        self._client = client
        self._service = service
        self._composer = composer
        self._ids = ids

    async def post(self, guild_id: int) -> None:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return  # It is planned again when the server is next seen.
        if not await welcome.is_owed(self._service, guild_id, joined_at(guild)):
            return
        if not (channels := _writable(guild)[:_MOST_TRIED]):
            raise NotYetError(_LOOK_AGAIN)
        words = await self._composer.shared_words(guild_id, guild.preferred_locale.value)
        await welcome.note_sending(self._service, guild_id)
        if not await _send(screens.welcome(words, self._ids), channels):
            await welcome.note_not_sent(self._service, guild_id)
            raise NotYetError


async def _send(post: Post, channels: list[discord.TextChannel]) -> bool:
    for channel in channels:
        try:
            # If an attempt arrived though its answer did not, Discord drops the next by its nonce.
            await call(channel.send(**post.to_send(), nonce=f"hi-{channel.guild.id}"))
        except FAILURES as error:
            log.warning("Server %s did not take its welcome: %s", channel.guild.id, describe(error))
            if not is_final(error):
                break
        else:
            return True
    return False


def _writable(guild: discord.Guild) -> list[discord.TextChannel]:
    """The system channel first. Then, from the top, those in which every member may chat."""

    def unfitness(channel: discord.TextChannel) -> tuple[bool, bool, bool]:
        everyone = channel.permissions_for(guild.default_role)
        is_chat = everyone.send_messages and not channel.is_news()
        return channel != guild.system_channel, not everyone.view_channel, not is_chat

    allowed = [each for each in guild.text_channels if each.permissions_for(guild.me).send_messages]
    return sorted(allowed, key=unfitness)
