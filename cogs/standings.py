"""/leaderboard and /stats."""

import asyncio

import discord
from discord import app_commands

from bot.house import LEVELS
from bot.rules import ROTATIONS
from bot.service import Refusal
from bot.service.ratings import standings
from bot.store.standings import ALL_GAMES, PEOPLE
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler, servers_only
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.screens import standings as screens
from cogs.screens.names import bold
from cogs.screens.post import Post


class Standings(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {"ladder": self.turn_page, "own-errors": self.show_own_errors}

    @app_commands.command(description=phrase("command-leaderboard"))
    @servers_only
    @described(game="ladder-game", house="ladder-house", season="season")
    @app_commands.choices(game=choices("game", ROTATIONS), house=choices("level", LEVELS))
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        game: str = ALL_GAMES,
        house: str = PEOPLE,
        season: app_commands.Range[int, 1] | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            await reply.send(await self._page(reply, season, game, house, 0))

    async def turn_page(
        self, reply: Reply, season: int, game: str, against: str, page: int
    ) -> None:
        await reply.edit(await self._page(reply, season, game, against, page))

    @app_commands.command(description=phrase("command-stats"))
    @described(member="member", versus="versus")
    async def stats(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        versus: discord.User | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            person = member or interaction.user
            if not (reply.in_server or versus) and person.id == reply.user_id:
                await self.show_own_errors(reply)
                return
            found = await standings.stats(
                self.service,
                reply.guild_id,
                person.id,
                versus.id if versus else None,
                asker=reply.user_id,
            )
            if found is None:
                raise Refusal("never-played", name=bold(person.display_name))
            words = await self.presenter.composer.shared_words(reply.guild_id, reply.shared_locale)
            rival = versus.display_name if versus else None
            post = await asyncio.to_thread(
                screens.stats, words, found, person.display_name, rival, reply.may_attach
            )
            await reply.send(post)

    async def show_own_errors(self, reply: Reply) -> None:
        found = await standings.own_accuracy(self.service, reply.user_id)
        post = await asyncio.to_thread(
            screens.own_errors, reply.words, found, reply.person.name, reply.may_attach
        )
        await reply.send(post, private=True)

    async def _page(
        self, reply: Reply, season: int | None, game: str, against: str, page: int
    ) -> Post:
        ladder = await standings.ladder_for(self.service, reply.guild_id, season, game, against)
        board = await standings.leaderboard(self.service, ladder, page, reply.user_id)
        words = await self.presenter.composer.shared_words(reply.guild_id, reply.shared_locale)
        return screens.leaderboard(words, board, reply.interaction.user.display_name)
