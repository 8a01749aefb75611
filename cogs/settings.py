"""/settings for a server's managers, and /forget for anyone."""

import discord
from discord import ButtonStyle, ChannelType, app_commands
from discord.app_commands import AppCommandChannel, Choice

from bot.clock import CLOCKS
from bot.locales import Words, languages, words_for
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH
from bot.service import Refusal, privacy, settings
from bot.service.practice import daily
from bot.service.ratings import seasons
from bot.service.settings import CircleChanges
from bot.store.circles import Circle
from cogs.plumbing.calls import quietly
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.asking import check_manager
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler, servers_only
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.screens.post import Button, Post
from cogs.screens.standings import season_end

_AUTOMATIC = "automatic"


class _Channel(app_commands.Transformer):
    """A channel of one of these types, whether or not the bot can see it.

    With `ForumChannel`, discord.py would also ask for media channels, which the API's spec lacks.
    """

    def __init__(self, *types: ChannelType) -> None:
        self._types = [ChannelType.text, ChannelType.news, *types]

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return self._types

    async def transform(
        self, interaction: discord.Interaction, value: AppCommandChannel, /
    ) -> AppCommandChannel:
        return value


_PLAYED_IN, _POSTED_IN = _Channel(ChannelType.forum, ChannelType.voice), _Channel()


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
        game="default-game",
        channel="channel",
        all_channels="all-channels",
        role="role",
        no_role="no-role",
        puzzle_channel="puzzle-channel",
        no_puzzle="no-puzzle",
    )
    @app_commands.choices(
        game=choices("choice", ROTATIONS),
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
        game: str | None = None,
        channel: app_commands.Transform[AppCommandChannel, _PLAYED_IN] | None = None,
        all_channels: bool = False,
        role: discord.Role | None = None,
        no_role: bool = False,
        puzzle_channel: app_commands.Transform[AppCommandChannel, _POSTED_IN] | None = None,
        no_puzzle: bool = False,
    ) -> None:
        async with answering(interaction) as reply:
            check_manager(reply)
            changes = CircleChanges()
            if threads is not None:
                changes["threads"] = threads
            if length:
                changes["length"] = length
            if clock:
                changes["clock"] = clock
            if language:
                changes["language"] = None if language == _AUTOMATIC else language
            if game:
                changes["game"] = game
            if all_channels:
                changes["channels"] = ()
            if role and role.is_default():
                raise Refusal("role-everyone")
            if role or no_role:
                changes["role_id"] = role.id if role else None
            if channel:
                await settings.toggle_channel(self.service, reply.guild_id, channel.id)
            guild = await settings.change_circle(self.service, reply.guild_id, changes)
            if puzzle_channel or no_puzzle:
                channel_id = puzzle_channel.id if puzzle_channel else None
                await daily.set_channel(self.service, guild.id, channel_id, reply.shared_locale)
            words = reply.words
            text = _summary(words, guild, (await daily.of_guild(self.service, guild.id)).channel_id)
            if puzzle_channel and not _may_post_in(puzzle_channel):
                text += "\n\n" + words("settings-puzzle-silent")
            if role and not (role.mentionable or interaction.app_permissions.mention_everyone):
                text += "\n\n" + words("settings-role-silent")
            rows = []
            if new_season:
                text += "\n\n" + words("season-ask", season=guild.season + 1)
                start = Button(
                    words("button-new-season"), "season", (guild.season + 1,), ButtonStyle.danger
                )
                rows = [[start, Button(words("button-cancel"), "cancel")]]
            await reply.send(Post(text, rows), private=True)

    async def start_season(self, reply: Reply, season: int) -> None:
        check_manager(reply)
        await seasons.start(self.service, reply.guild_id, season)
        await quietly(reply.edit(Post(reply.words("season-started", season=season))))
        words = await self.presenter.composer.shared_words(reply.guild_id, reply.shared_locale)
        podium = await seasons.podium(self.service, reply.guild_id, season - 1)
        await reply.send(season_end(words, season - 1, podium))

    @app_commands.command(description=phrase("command-forget"))
    async def forget(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            words, count = reply.words, await privacy.count_open(self.service, reply.user_id)
            buttons = [
                Button(words("button-forget"), "forget", style=ButtonStyle.danger),
                Button(words("button-cancel"), "cancel"),
            ]
            lines = [words("forget-ask", count=count)]
            if await privacy.is_restricted(self.service, reply.user_id):
                lines.append(words("forget-restricted"))
            await reply.send(Post("\n".join(lines), [buttons]), private=True)

    async def forget_now(self, reply: Reply) -> None:
        await privacy.forget(self.service, reply.user_id)
        await reply.edit(Post(reply.words("forget-done")))

    async def cancel(self, reply: Reply) -> None:
        await reply.edit(Post(reply.words("cancelled")))


def _may_post_in(chosen: AppCommandChannel) -> bool:
    channel = chosen.resolve()
    return channel is not None and channel.permissions_for(channel.guild.me).send_messages


def _summary(words: Words, guild: Circle, puzzle_channel_id: int | None) -> str:
    language = words_for(guild.language)("language-name") if guild.language else None
    return words(
        "settings",
        threads=words("on" if guild.threads else "off"),
        game=words(f"game-{guild.game}"),
        length=guild.length,
        clock=words(f"clock-{guild.clock}"),
        language=language or words("language-automatic"),
        channels=" ".join(f"<#{each}>" for each in guild.channels) or words("settings-anywhere"),
        role=f"<@&{guild.role_id}>" if guild.role_id else words("settings-no-role"),
        puzzle=f"<#{puzzle_channel_id}>" if puzzle_channel_id else words("off"),
        season=guild.season,
    )
