"""Giving a match a thread on its card, and where it goes when a thread is lost."""

import asyncio
import logging

import discord

from bot.store.matches import Match
from cogs.plumbing.calls import FAILURES, call, describe, quietly

log = logging.getLogger(__name__)

_PATIENCE = 5
"""Discord's limit on new threads can last minutes. Past this wait, a match plays in the channel."""


async def open_thread(client: discord.Client, match: Match, card_id: int, name: str) -> int | None:
    """Make the thread if the bot may, add the players to it, and return its id."""
    channel = client.get_channel(match.channel_id)
    if not isinstance(channel, discord.TextChannel):
        return None
    rights = channel.permissions_for(channel.guild.me)
    if not (rights.create_public_threads and rights.send_messages_in_threads):
        return None
    thread: discord.Thread | None
    try:
        making = channel.get_partial_message(card_id).create_thread(
            name=name,
            auto_archive_duration=10080,  # a week, the longest
        )
        thread = await call(making, _PATIENCE)
    except FAILURES as error:
        # It may have been made all the same. A message's thread has that message's id.
        if (thread := channel.guild.get_thread(card_id)) is None:
            log.warning("Match %s got no thread: %s", match.id, describe(error))
            return None
    # Only a thread's members are notified of what is posted in it.
    users = (discord.Object(p.user_id) for p in match.players if p and p.user_id and not p.is_guest)
    await asyncio.gather(*(quietly(call(thread.add_user(user), _PATIENCE)) for user in users))
    return thread.id


def refuge(client: discord.Client, kind: discord.ChannelType, parent_id: int) -> int | None:
    """The channel above a thread, unless that would make a private match public, or is a forum."""
    public = kind is not discord.ChannelType.private_thread
    takes_messages = isinstance(client.get_channel(parent_id), discord.TextChannel)
    return parent_id if public and takes_messages else None
