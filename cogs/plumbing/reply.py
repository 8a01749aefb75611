"""Answering an interaction: in time, exactly once, and with words even when something breaks."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from typing import TypeVar

import aiohttp
import discord

from bot.locales import words_for
from bot.rules import RulesError
from bot.service import Refusal
from bot.store import StorageError
from bot.store.guilds import DIRECT_MESSAGES
from cogs.plumbing.post import FAILURES, Post
from cogs.screens.names import clean, escape

log = logging.getLogger(__name__)
T = TypeVar("T")

PATIENCE = 1.5
"""Seconds before an unanswered interaction is deferred. Discord allows three, travel included."""
_UNKNOWN_MESSAGE = 10008
"""The one 404 that leaves the interaction's token usable."""


class Reply:
    """Hides whether a message is the first response, fills a deferral or follows up."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.guild_id = interaction.guild_id or DIRECT_MESSAGES
        self.channel_id = interaction.channel_id or 0
        self.message_id = interaction.message.id if interaction.message else None
        """The tapped message, for as long as `edit` can reach it; None for a command."""
        self.words = words_for(interaction.locale.value)
        """In the person's own language."""
        self.answered = False
        self._thinking = False
        self._dead: discord.NotFound | None = None
        self._one_at_a_time = asyncio.Lock()

    @property
    def may_attach(self) -> bool:
        return not self.interaction.guild_id or self.interaction.app_permissions.attach_files

    @property
    def shared_locale(self) -> str:
        """The server's language, or in a direct message the person's."""
        return (self.interaction.guild_locale or self.interaction.locale).value

    async def tell(self, key: str, /, **values: str | int) -> None:
        """Say one sentence privately."""
        await self.send(Post(self.words(key, **values)), private=True)

    async def send(self, post: Post, *, private: bool = False) -> int:
        """Send a new message, and return its id."""
        interaction = self.interaction
        async with self._talking():
            if not interaction.response.is_done():
                sent = await interaction.response.send_message(**post.to_send(), ephemeral=private)
                self.message_id = None
                return sent.message_id or 0
            thinking, self._thinking = self._thinking, False
            if thinking and private:
                return (await interaction.edit_original_response(**post.to_edit())).id
            if thinking:
                # A follow-up would fill the private placeholder, and so be private and not notify.
                await interaction.edit_original_response(content="…")
            message = await interaction.followup.send(
                **post.to_send(), ephemeral=private, wait=True
            )
            if thinking:
                await quietly(interaction.delete_original_response())
            return int(message.id)

    async def edit(self, post: Post) -> None:
        """Replace the message that was tapped."""
        async with self._talking():
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**post.to_edit())
            else:
                await self.interaction.response.edit_message(**post.to_edit())

    async def revise(self, message_id: int, post: Post) -> None:
        """Replace a message that `send` made."""
        async with self._talking():
            await self.interaction.followup.edit_message(message_id, **post.to_edit())

    async def answer_privately(self, post: Post) -> None:
        """In place of the private message that was tapped, if it was one."""
        tapped = self.interaction.message
        if self.message_id and tapped and tapped.flags.ephemeral:
            await self.edit(post)
        else:
            await self.send(post, private=True)

    async def defer(self) -> None:
        async with self._one_at_a_time:
            if not self._dead and not self.interaction.response.is_done():
                is_command = self.message_id is None
                await quietly(self.interaction.response.defer(ephemeral=True, thinking=is_command))
                self._thinking = is_command

    @asynccontextmanager
    async def _talking(self) -> AsyncIterator[None]:
        async with self._one_at_a_time:
            if self._dead:
                raise self._dead
            try:
                yield
            except discord.NotFound as error:
                if error.code != _UNKNOWN_MESSAGE:
                    self._dead = error
                raise
            self.answered = True


@asynccontextmanager
async def answering(interaction: discord.Interaction) -> AsyncIterator[Reply]:
    """The one error boundary, around every command and every tap."""
    reply = Reply(interaction)
    watchdog = asyncio.create_task(_defer_when_slow(reply))
    try:
        yield reply
    except Exception as error:
        await quietly(_explain(reply, error))
    finally:
        await reply.defer()
        watchdog.cancel()


async def on_command_error(interaction: discord.Interaction, error: Exception) -> None:
    """For what fails before a command's own boundary, such as reading its options."""
    await quietly(_explain(Reply(interaction), error))


async def quietly(call: Awaitable[T]) -> T | None:
    """Make a call to Discord that nothing depends on."""
    try:
        return await call
    except FAILURES as error:
        log.warning("Discord did not take a message: %s", describe(error))
        return None


def describe(error: Exception) -> str:
    """A failure for the log. A network error's own text can hold a URL with a token in it."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


async def _defer_when_slow(reply: Reply) -> None:
    await asyncio.sleep(PATIENCE)
    await reply.defer()


async def _explain(reply: Reply, error: Exception) -> None:
    if isinstance(error, Refusal):
        await reply.tell(f"refused-{error.reason}", **error.details)
    elif isinstance(error, RulesError):
        details = {name: escape(clean(text)) for name, text in error.details.items()}
        await reply.tell(f"cause-{error.cause}", **details)
    elif isinstance(error, StorageError):
        log.error("%s", " ".join([str(error), *getattr(error, "__notes__", [])]))
        reply.interaction.client.dispatch("storage_error")
        await reply.tell("sorry-storage")
    elif isinstance(error, discord.HTTPException | discord.RateLimited | aiohttp.ClientError):
        log.warning("Discord did not take an answer: %s", describe(error))
        await reply.tell("sorry-discord")
    else:
        log.error("An interaction failed.", exc_info=error)
        await reply.tell("sorry")
