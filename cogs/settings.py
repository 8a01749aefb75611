"""/settings, for a server's managers: a panel of menus, and the same as options."""

from collections.abc import Sequence

import discord
from discord import ChannelType, app_commands
from discord.app_commands import AppCommandChannel, Choice

from bot.clock import CLOCKS
from bot.locales import languages, words_for
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH
from bot.service import Refusal, settings
from bot.service.practice import daily
from bot.service.ratings import seasons
from bot.service.settings import CircleChanges
from cogs.plumbing.calls import quietly
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.asking import check_manager
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler, servers_only
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.screens import settings as screens
from cogs.screens.post import Post
from cogs.screens.settings import AUTOMATIC, Setup
from cogs.screens.standings import season_end


class _Channel(app_commands.Transformer):
    """A channel of one of these types, whether or not the bot can see it.

    With `ForumChannel`, discord.py would also ask for media channels, which the API's spec lacks.
    """

    def __init__(self, types: Sequence[ChannelType]) -> None:
        self._types = list(types)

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


_PLAYED_IN, _POSTED_IN = _Channel(screens.PLAYED_IN), _Channel(screens.POSTED_IN)


class Settings(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {
            "set-up": self.show,
            "set-up-terms": self.show_terms,
            "set-channels": self.pick_channels,
            "set-puzzle": self.pick_puzzle_channel,
            "set-role": self.pick_role,
            "set-organisers": self.pick_organisers,
            "set-term": self.pick_term,
            "set-threads": self.set_threads,
            "set-invitations": self.set_invitations,
            "season-ask": self.ask_about_season,
            "season-cancel": self.keep_season,
            "season": self.start_season,
            "cancel": self.cancel,
        }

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
        invitations="invitations",
    )
    @app_commands.choices(
        game=choices("choice", ROTATIONS),
        clock=choices("choice", CLOCKS),
        language=[
            *choices("language", [AUTOMATIC]),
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
        invitations: bool | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            check_manager(reply)
            changes = CircleChanges()
            if threads is not None:
                changes["threads"] = threads
            if invitations is not None:
                changes["invitations"] = invitations
            if length:
                changes["length"] = length
            if clock:
                changes["clock"] = clock
            if language:
                changes["language"] = None if language == AUTOMATIC else language
            if game:
                changes["game"] = game
            if all_channels:
                changes["channels"] = ()
            if role or no_role:
                changes["role_id"] = role.id if role else None
            if changes or channel:
                toggled = channel.id if channel else None
                await settings.change_circle(self.service, reply.guild_id, changes, toggled=toggled)
            if puzzle_channel or no_puzzle:
                await self._move_puzzle(reply, puzzle_channel.id if puzzle_channel else None)
            is_changed = changes or channel or puzzle_channel or no_puzzle
            note = reply.words("settings-saved") if is_changed else ""
            screen = screens.season_question if new_season else screens.panel
            await reply.send(screen(reply.words, await self._read(reply), note), private=True)

    # The panel

    async def show(self, reply: Reply) -> None:
        check_manager(reply)
        await reply.answer_privately(screens.panel(reply.words, await self._read(reply)))

    async def show_terms(self, reply: Reply) -> None:
        check_manager(reply)
        guild = await settings.of_circle(self.service, reply.guild_id)
        clocks = settings.playable_clocks(self.service)
        await reply.answer_privately(screens.terms(reply.words, guild, clocks))

    async def pick_channels(self, reply: Reply) -> None:
        await self._change(reply, {"channels": tuple(map(int, reply.picked))}, self.show)

    async def pick_puzzle_channel(self, reply: Reply) -> None:
        check_manager(reply)
        await self._move_puzzle(reply, _picked_id(reply))
        await self.show(reply)

    async def pick_role(self, reply: Reply) -> None:
        await self._change(reply, {"role_id": _picked_id(reply)}, self.show)

    async def pick_organisers(self, reply: Reply) -> None:
        await self._change(reply, {"organiser_role_id": _picked_id(reply)}, self.show)

    async def pick_term(self, reply: Reply, name: str) -> None:
        [value], changes = reply.picked, CircleChanges()
        match name:
            case "game" if value in ROTATIONS:
                changes["game"] = value
            case "length":
                changes["length"] = int(value)
            case "clock" if value in CLOCKS:
                changes["clock"] = value
            case "language":
                changes["language"] = None if value == AUTOMATIC else value
            case _:
                raise Refusal("unknown-button")
        await self._change(reply, changes, self.show_terms)

    async def set_threads(self, reply: Reply, is_on: int) -> None:
        await self._change(reply, {"threads": bool(is_on)}, self.show_terms)

    async def set_invitations(self, reply: Reply, is_on: int) -> None:
        await self._change(reply, {"invitations": bool(is_on)}, self.show_terms)

    async def _change(self, reply: Reply, changes: CircleChanges, redraw: Handler) -> None:
        check_manager(reply)
        try:
            await settings.change_circle(self.service, reply.guild_id, changes)
        finally:  # After a refusal too, or the menu would go on showing what was refused.
            await redraw(reply)

    async def _move_puzzle(self, reply: Reply, channel_id: int | None) -> None:
        await daily.set_channel(self.service, reply.guild_id, channel_id, reply.shared_locale)

    async def _read(self, reply: Reply) -> Setup:
        circle = await settings.of_circle(self.service, reply.guild_id)
        puzzle_id = (await daily.of_guild(self.service, circle.id)).channel_id
        due_at = await daily.next_due(self.service, circle.id)
        guild = reply.interaction.client.get_guild(circle.id)
        if guild is None:  # The app is installed without its bot, which knows nothing of it.
            return Setup(circle, puzzle_id, due_at, puzzle_id is None, True, frozenset())
        channel, role = guild.get_channel(puzzle_id or 0), guild.get_role(circle.role_id or 0)
        may_post = channel is not None and channel.permissions_for(guild.me).send_messages
        may_ping_any = reply.interaction.app_permissions.mention_everyone
        named = {*circle.channels, puzzle_id, circle.role_id, circle.organiser_role_id}
        return Setup(
            guild=circle,
            puzzle_channel_id=puzzle_id,
            puzzle_due_at=due_at,
            may_post_puzzle=puzzle_id is None or may_post,
            may_ping_role=role is None or role.mentionable or may_ping_any,
            gone=frozenset(
                i for i in named if i and not (guild.get_channel(i) or guild.get_role(i))
            ),
        )

    # Seasons

    async def ask_about_season(self, reply: Reply) -> None:
        check_manager(reply)
        await reply.answer_privately(screens.season_question(reply.words, await self._read(reply)))

    async def keep_season(self, reply: Reply) -> None:
        check_manager(reply)
        note = reply.words("season-kept")
        await reply.edit(screens.panel(reply.words, await self._read(reply), note))

    async def start_season(self, reply: Reply, season: int) -> None:
        check_manager(reply)
        await seasons.start(self.service, reply.guild_id, season)
        await quietly(reply.edit(Post(reply.words("season-started", season=season))))
        words = await self.presenter.composer.shared_words(reply.guild_id, reply.shared_locale)
        podium = await seasons.podium(self.service, reply.guild_id, season - 1)
        await reply.send(season_end(words, season - 1, podium))

    async def cancel(self, reply: Reply) -> None:
        await reply.edit(Post(reply.words("cancelled")))


def _picked_id(reply: Reply) -> int | None:
    return int(reply.picked[0]) if reply.picked else None
