"""/portes, and the buttons of the panel. A tap on a shared copy is always answered in private."""

import discord
from discord import app_commands

from bot.rules import ROTATIONS
from bot.service import Refusal, Service, settings
from bot.service.club import agenda, days_off, lobby
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.asking import check_manager
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.syncing import CommandIds
from cogs.plumbing.interactions.translation import phrase
from cogs.screens import home as screens


class Home(PortesCog):
    def __init__(
        self, service: Service, presenter: Presenter, ids: CommandIds, lobby: Handler
    ) -> None:
        """`lobby` is that button's handler. A pinned copy cannot carry the clock that it takes."""
        super().__init__(service, presenter)
        self._ids = ids
        self._lobby = lobby

    def buttons(self) -> dict[str, Handler]:
        return {
            "home": self.show,
            "home-post": self.post_copy,
            "home-play": self.offer_practice,
            "home-game": self.pick_game,
            "home-lobby": self.open_lobby,
            "preferences": self.show_preferences,
            "prefer": self.prefer,
            "prefer-away": self.pick_days_off,
        }

    @app_commands.command(description=phrase("command-portes"))
    async def portes(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await self.show(reply)

    async def show(self, reply: Reply) -> None:
        found = await agenda.of(self.service, reply.circle_id, reply.user_id)
        circle = await settings.of_circle(self.service, reply.circle_id)
        in_server = reply.in_server
        post = screens.own(
            reply.words,
            self._ids,
            found,
            await self.postings.of_all([match.id for match in screens.listed(found)]),
            user_id=reply.user_id,
            now=self.service.now(),
            in_server=in_server,
            in_chat=reply.in_chat,
            may_invite=self.presenter.composer.has_touch_board and circle.invitations,
            is_manager=in_server and reply.interaction.permissions.manage_guild,
        )
        await reply.answer_privately(post)

    async def post_copy(self, reply: Reply) -> None:
        check_manager(reply)
        words = await self.presenter.composer.shared_words(reply.guild_id, reply.shared_locale)
        await reply.send(screens.shared(words, self._ids))

    async def offer_practice(self, reply: Reply, game: str) -> None:
        """With no game, it is the server's usual one, or the first of its rotation."""
        rotation = game or (await settings.of_circle(self.service, reply.circle_id)).game
        first = ROTATIONS[rotation][0].key
        await reply.answer_privately(screens.practice(reply.words, self._ids, first))

    async def pick_game(self, reply: Reply) -> None:
        await self.offer_practice(reply, reply.picked[0])

    async def open_lobby(self, reply: Reply) -> None:
        guild = await settings.of_circle(self.service, reply.guild_id)
        await self._lobby(reply, "", 0, guild.clock, 1)

    async def show_preferences(self, reply: Reply) -> None:
        _, liked = await settings.for_board(self.service, reply.circle_id, reply.user_id)
        days = await days_off.allowance(self.service, reply.user_id)
        await reply.answer_privately(screens.preferences(reply.words, liked, days))

    async def prefer(self, reply: Reply, name: str, value: int) -> None:
        who, is_on = (self.service, reply.user_id), bool(value)
        match name:
            case "text":
                await settings.change_player(*who, style="text" if is_on else "picture")
            case "mirror":
                await settings.change_player(*who, mirror=is_on)
            case "confirm":
                await settings.change_player(*who, confirm=is_on)
            case "pings":
                await settings.change_player(*who, pings=is_on)
            case _:
                raise Refusal("unknown-button")
        await self.show_preferences(reply)

    async def pick_days_off(self, reply: Reply) -> None:
        try:
            await days_off.take(self.service, reply.user_id, int(reply.picked[0]))
            await lobby.look_again(self.service, reply.circle_id)
        finally:  # After a refusal too, or the menu would go on showing what was refused.
            await self.show_preferences(reply)
