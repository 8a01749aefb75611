"""Answering an interaction: in time, exactly once, and with words even when something breaks."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord

from bot.clock import MINUTE
from bot.house.worker import WorkerError
from bot.locales import words_for
from bot.rules import RulesError
from bot.rules.errors import PositionError
from bot.service import Refusal
from bot.service.kernel import taps, timing
from bot.service.kernel.refusal import Channels, Instant
from bot.service.pairing import Person, Venue
from bot.store import StorageError
from bot.telling import refusals
from bot.telling.names import clean
from cogs.plumbing.calls import FAILURES, call, call_by_token, describe, is_final, quietly
from cogs.screens.cards import timestamp
from cogs.screens.names import escape
from cogs.screens.post import Post

log = logging.getLogger(__name__)

PATIENCE = 1.5
"""Seconds before an unanswered interaction is deferred. Discord allows three, travel included."""
TOKEN_LIFE = 14 * MINUTE
"""Discord allows 15, from the tap."""
_MOST_FOLLOW_UPS = 5
"""Where the bot is no member."""
_UNKNOWN_MESSAGE = 10008
"""The one 404 that leaves the interaction's token usable."""
_ALREADY_ANSWERED = 40060
_being_answered: set[asyncio.Task[Any] | None] = set()


class Reply:
    """Hides whether a message is the first response, fills a deferral or follows up."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.channel_id = interaction.channel_id or 0
        self.in_chat = is_in_a_chat(interaction)
        self.in_server = interaction.guild_id is not None and not self.in_chat
        self.circle_id = interaction.guild_id or self.user_id
        """The server; the person whose direct messages with the bot these are; or the chat."""
        if self.in_chat:
            self.circle_id = Venue.chat(self.channel_id, "").circle.id
        self.expires_at = timing.steady() + TOKEN_LIFE
        self.message_id = interaction.message.id if interaction.message else None
        """The tapped message, for as long as `edit` can reach it; None for a command."""
        self.words = words_for(interaction.locale.value)
        """In the person's own language."""
        self.answered = False
        self._follow_ups = 0
        self._responded = False
        self._in_doubt = False
        """Whether a first response failed in a way that does not say if it arrived."""
        self._thinking = False
        self._original_id: int | None = None
        self._dead: discord.NotFound | None = None
        self._one_at_a_time = asyncio.Lock()

    @property
    def guild_id(self) -> int:
        """For what only a server has. Discord offers that nowhere else, but lists can be old."""
        if not self.in_server:
            raise Refusal("servers-only")
        return self.circle_id

    @property
    def may_post(self) -> bool:
        """Whether everyone would see a new message. A server can keep outside apps' private."""
        if self.in_chat and self.interaction.guild_id:
            return self.may_send and self.interaction.permissions.use_external_apps
        return self.may_send

    @property
    def may_send(self) -> bool:
        return not self.in_chat or self._follow_ups < _MOST_FOLLOW_UPS

    @property
    def may_attach(self) -> bool:
        return not self.interaction.guild_id or self.interaction.app_permissions.attach_files

    @property
    def tapped_in_private(self) -> bool:
        tapped = self.interaction.message
        return bool(self.message_id and tapped and tapped.flags.ephemeral)

    @property
    def picked(self) -> list[str]:
        """What a menu now holds: its options' values, or the ids of channels or roles."""
        data: Any = self.interaction.data or {}
        return list(data.get("values", ()))

    @property
    def shared_locale(self) -> str:
        """The server's language, or in a direct message the person's."""
        return (self.interaction.guild_locale or self.interaction.locale).value

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.interaction.user.display_name)

    @property
    def venue(self) -> Venue:
        if self.in_chat:
            return Venue.chat(self.channel_id, self.shared_locale, self.interaction.guild_id)
        direct = self.interaction.guild_id is None
        channel = self.interaction.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        return Venue(self.circle_id, self.channel_id, self.shared_locale, None, direct, parent_id)

    def may_see(self, channel_id: int) -> bool:
        """Whether the person is known to be able to see a channel or a thread of this server."""
        guild, member = self.interaction.guild, self.interaction.user
        if channel_id == self.channel_id:
            return True
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if isinstance(channel, discord.Thread):
            return not channel.is_private() and self.may_see(channel.parent_id)
        return (
            channel is not None
            and isinstance(member, discord.Member)
            and channel.permissions_for(member).view_channel
        )

    async def tell(self, key: str, /, **values: str | int) -> None:
        """Say one sentence privately."""
        await self.send(Post(self.words(key, **values)), private=True)

    async def send(self, post: Post, *, private: bool = False) -> int:
        """Send a new message, and return its id."""
        interaction = self.interaction
        async with self._talking():
            if not self._responded:
                first = interaction.response.send_message(**post.to_send(), ephemeral=private)
                arrived, message_id = await self._respond(first)
                if arrived:
                    self.message_id = None
                    self._original_id = message_id or await self._ask_for_original()
                    return self._original_id
            thinking, self._thinking = self._thinking, False
            if thinking and private:
                filled = await call(interaction.edit_original_response(**post.to_edit()))
                self._original_id = filled.id
                return filled.id
            if thinking:
                # A follow-up would fill the private placeholder, and so be private and not notify.
                await call(interaction.edit_original_response(content="…"))
            self._follow_ups += 1
            message = await call(
                interaction.followup.send(**post.to_send(), ephemeral=private, wait=True)
            )
            if thinking:
                await quietly(call(interaction.delete_original_response()))
            return int(message.id)

    async def edit(self, post: Post) -> None:
        """Replace the message that was tapped."""
        async with self._talking():
            if not self._responded:
                first = self.interaction.response.edit_message(**post.to_edit())
                arrived, _ = await self._respond(first)
                if arrived:
                    return
            await call(self.interaction.edit_original_response(**post.to_edit()))

    async def revise(self, message_id: int, post: Post) -> None:
        """Replace a message that `send` made."""
        async with self._talking():
            if message_id == self._original_id:
                await call(self.interaction.edit_original_response(**post.to_edit()))
            else:
                await call(self.interaction.followup.edit_message(message_id, **post.to_edit()))

    async def answer_privately(self, post: Post) -> None:
        """In place of the private message that was tapped, if it was one."""
        if self.tapped_in_private:
            await self.edit(post)
        else:
            await self.send(post, private=True)

    async def launch_activity(self) -> None:
        """Only a first response can do this, so nothing slow may come before it."""
        async with self._talking():
            await self._respond(self.interaction.response.launch_activity())

    async def defer(self) -> None:
        async with self._one_at_a_time:
            if not self._dead and not self._responded:
                is_command = self.message_id is None
                first = self.interaction.response.defer(ephemeral=True, thinking=is_command)
                arrived, _ = await quietly(self._respond(first)) or (False, None)
                self._thinking = arrived and is_command

    async def find_lost_response(self) -> int | None:
        """After a first `send` that failed, the id of its message; None if it never arrived.

        If Discord will not say, that failure is raised.
        """
        if not self._in_doubt:
            return None
        try:
            message_id = await self._ask_for_original()
        except discord.NotFound:
            return None
        self._responded = self.answered = True
        return message_id

    async def _respond(self, first: Coroutine[Any, Any, Any]) -> tuple[bool, int | None]:
        """Make the first response: whether it was this one that arrived, and its message's id."""
        try:
            sent = await call_by_token(first)
        except FAILURES as error:
            if getattr(error, "code", None) != _ALREADY_ANSWERED:
                self._in_doubt |= not is_final(error)
                raise
            # A 502 can follow a response that did arrive, and discord.py's retry then gets this.
            self._responded = True
            return not self._in_doubt, None
        self._responded = True
        return True, sent and sent.message_id

    async def _ask_for_original(self) -> int:
        return (await call(self.interaction.original_response())).id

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


def is_in_a_chat(interaction: discord.Interaction) -> bool:
    """Whether only a person has installed the app here, so that the bot has no channel routes.

    `is_user_integration` is not enough, as it is false for a friend who taps that person's buttons.
    """
    if interaction.guild_id is None:
        channel = interaction.channel
        return interaction.context.private_channel or isinstance(channel, discord.GroupChannel)
    if interaction.client.get_guild(interaction.guild_id) or interaction.is_guild_integration():
        return False
    return interaction.is_user_integration() or interaction.message is not None


@asynccontextmanager
async def answering(interaction: discord.Interaction) -> AsyncIterator[Reply]:
    """The one error boundary, around every command and every tap."""
    reply = Reply(interaction)
    _being_answered.add(asyncio.current_task())
    deferrals: list[asyncio.Task[None]] = []  # The loop itself keeps no hold on a task.
    watchdog = asyncio.get_running_loop().call_later(
        PATIENCE, lambda: deferrals.append(asyncio.create_task(reply.defer()))
    )
    with taps.timed("discord"):
        try:
            yield reply
        except Exception as error:
            await quietly(_explain(reply, error))
        finally:
            _being_answered.discard(asyncio.current_task())
            await reply.defer()
            watchdog.cancel()


async def finish_answers(seconds: float) -> None:
    """Before the connection closes: let answers under way end, and after so long cancel them."""
    if tasks := set(filter(None, _being_answered)):
        _, late = await asyncio.wait(tasks, timeout=seconds)
        for task in late:
            task.cancel()
        if late:
            await asyncio.wait(late, timeout=1)


async def on_command_error(interaction: discord.Interaction, error: Exception) -> None:
    """For what fails before a command's own boundary, such as reading its options."""
    await quietly(_explain(Reply(interaction), error))


async def _explain(reply: Reply, error: Exception) -> None:
    if isinstance(error, Refusal):
        await reply.send(Post(refusals.explain(reply.words, error, _marked_up)), private=True)
    elif isinstance(error, PositionError):
        is_game = error.fault in ("bar", "pins")
        what = reply.words(f"game-{error.what}") if is_game else escape(clean(error.what[:40]))
        await reply.tell(f"fault-{error.fault}", what=what)
    elif isinstance(error, RulesError):
        details = {
            name: escape(clean(text if name == "text" else reply.words.notation(text)))
            for name, text in error.details.items()
        }
        await reply.tell(f"cause-{error.cause}", **details)
    elif isinstance(error, StorageError | WorkerError):
        log.error("%s%s", error, "".join(f" {note}" for note in getattr(error, "__notes__", [])))
        await reply.tell("sorry-storage" if isinstance(error, StorageError) else "sorry")
    elif isinstance(
        error, discord.HTTPException | discord.RateLimited | aiohttp.ClientError | TimeoutError
    ):
        log.warning("Discord did not take an answer: %s", describe(error))
        await reply.tell("sorry-discord")
    else:
        log.error("An interaction failed.", exc_info=error)
        await reply.tell("sorry")


def _marked_up(detail: Channels | Instant) -> str:
    if isinstance(detail, Instant):
        return timestamp(detail)
    return " ".join(f"<#{channel_id}>" for channel_id in detail)
