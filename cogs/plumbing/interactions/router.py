"""From a tapped button to its handler. All that a tap needs is in the button's custom id."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.service import Refusal
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.turnstile import Turnstile

Handler = Callable[..., Awaitable[None]]
"""Takes a `Reply`, and then the button's arguments, each annotated as `int` or `str`."""

T = TypeVar("T")

IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
BY_SERVERS = app_commands.AppInstallationType(guild=True, user=False)


def servers_only(command: T) -> T:
    """Not `guild_only`, which is merged with the bot's own contexts and so still allows DMs."""
    in_servers = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    return in_servers(app_commands.allowed_installs(guilds=True, users=False)(command))


class Router(commands.Cog):
    def __init__(
        self, handlers: Mapping[str, Handler], in_a_chat: Callable[[Reply, str], Awaitable[None]]
    ) -> None:
        """`in_a_chat` is given each tap in one, with its action, before its handler."""
        self._in_a_chat = in_a_chat
        self._turnstile = Turnstile()
        self._routes = {
            action: (
                handler,
                [p.annotation for p in inspect.signature(handler).parameters.values()][1:],
            )
            for action, handler in handlers.items()
        }

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        async with answering(interaction) as reply:
            await self._turnstile.pass_through()
            action, _, rest = (interaction.custom_id or "").partition(":")
            if action not in self._routes:
                raise Refusal("unknown-button")
            handler, kinds = self._routes[action]
            if reply.in_chat:
                await self._in_a_chat(reply, action)
            texts = rest.split(":", len(kinds) - 1)
            await handler(reply, *(kind(text) for kind, text in zip(kinds, texts, strict=False)))
