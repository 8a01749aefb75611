"""/settings for a server's managers, and /forget for anyone."""

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.locales import languages, words_for
from bot.rules.match import LONGEST_MATCH
from bot.service import Refusal, privacy, settings
from bot.service.settings import GuildChanges
from bot.service.timing import CLOCKS
from cogs.plumbing.asking import check_in_server
from cogs.plumbing.reply import Reply, answering
from cogs.plumbing.router import Handler, PortesCog, servers_only
from cogs.plumbing.translation import choices, described, phrase
from cogs.screens.post import Button, Post

_AUTOMATIC = "automatic"


class Settings(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {"season": self.start_season, "forget": self.forget_now, "cancel": self.cancel}

    @app_commands.command(description=phrase("command-settings"))
    @servers_only
    @app_commands.default_permissions(manage_guild=True)
    @described(
        threads="threads",
        length="default-length",
        clock="default-clock",
        language="language",
        new_season="new-season",
    )
    @app_commands.choices(
        clock=choices("choice", CLOCKS),
        language=[
            *choices("language", [_AUTOMATIC]),
            *(Choice(name=words_for(code)("language-name"), value=code) for code in languages()),
        ],
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        threads: bool | None = None,
        length: app_commands.Range[int, 1, LONGEST_MATCH] | None = None,
        clock: str | None = None,
        language: str | None = None,
        new_season: bool = False,
    ) -> None:
        async with answering(interaction) as reply:
            _check_manager(reply)
            changes = GuildChanges()
            if threads is not None:
                changes["threads"] = threads
            if length:
                changes["length"] = length
            if clock:
                changes["clock"] = clock
            if language:
                changes["language"] = None if language == _AUTOMATIC else language
            guild = await settings.change_guild(self.service, reply.guild_id, changes)

            words = reply.words
            text = words(
                "settings",
                threads=words("on" if guild.threads else "off"),
                length=guild.length,
                clock=words(f"clock-{guild.clock}"),
                language=words_for(guild.language)("language-name")
                if guild.language
                else words("language-automatic"),
                season=guild.season,
            )
            rows = []
            if new_season:
                text += "\n\n" + words("season-ask", season=guild.season + 1)
                start = Button(
                    words("button-new-season"), "season", (guild.season + 1,), ButtonStyle.danger
                )
                rows = [[start, Button(words("button-cancel"), "cancel")]]
            await reply.send(Post(text, rows), private=True)

    async def start_season(self, reply: Reply, season: int) -> None:
        _check_manager(reply)
        await settings.start_season(self.service, reply.guild_id, season)
        await reply.edit(Post(reply.words("season-started", season=season)))

    @app_commands.command(description=phrase("command-forget"))
    async def forget(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            words, count = reply.words, await privacy.count_open(self.service, reply.user_id)
            buttons = [
                Button(words("button-forget"), "forget", style=ButtonStyle.danger),
                Button(words("button-cancel"), "cancel"),
            ]
            await reply.send(Post(words("forget-ask", count=count), [buttons]), private=True)

    async def forget_now(self, reply: Reply) -> None:
        await privacy.forget(self.service, reply.user_id)
        await reply.edit(Post(reply.words("forget-done")))

    async def cancel(self, reply: Reply) -> None:
        await reply.edit(Post(reply.words("cancelled")))


def _check_manager(reply: Reply) -> None:
    """A server can open the command to anyone, and a button can outlast a role."""
    check_in_server(reply)
    if not reply.interaction.permissions.manage_guild:
        raise Refusal("managers-only")
