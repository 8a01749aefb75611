"""/lobby: open challenges to accept, matches to watch, and a queue for an opponent."""

import discord
from discord import app_commands

from bot.clock import CLOCKS
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH
from bot.service import Refusal, finding, settings
from bot.service.club import lobby
from bot.store.seeks import Wish
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery import accepting
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler, servers_only
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.screens import cards
from cogs.screens import lobby as screens
from cogs.screens.post import Button, Post


class Lobby(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {
            "lobby": self.refresh,
            "lobby-accept": self.accept,
            "lobby-take": self.take,
            "queue": self.queue,
            "unqueue": self.unqueue,
        }

    @app_commands.command(description=phrase("command-lobby"))
    @servers_only
    @described(
        queue="queue", game="queue-game", length="queue-length", clock="clock", rated="rated"
    )
    @app_commands.choices(game=choices("choice", ROTATIONS), clock=choices("choice", CLOCKS))
    async def lobby(
        self,
        interaction: discord.Interaction,
        queue: bool | None = None,
        game: str | None = None,
        length: app_commands.Range[int, 1, LONGEST_MATCH] | None = None,
        clock: str | None = None,
        rated: bool = True,
    ) -> None:
        async with answering(interaction) as reply:
            guild = await settings.of_circle(self.service, reply.guild_id)
            handler = {None: self.refresh, True: self.queue, False: self.unqueue}[queue]
            await handler(
                reply, *screens.arguments(Wish(game, length, clock or guild.clock, rated))
            )

    async def refresh(self, reply: Reply, game: str, length: int, clock: str, rated: int) -> None:
        found = await lobby.look(self.service, reply.guild_id, reply.user_id, reply.may_see)
        shown = [match.id for match in found.running[: screens.MOST_RUNNING]]
        postings = await self.postings.of_all(shown)
        wish = screens.wish_of(game, length, clock, rated)
        await reply.answer_privately(screens.lobby(reply.words, found, postings, wish))

    async def queue(self, reply: Reply, game: str, length: int, clock: str, rated: int) -> None:
        wish = screens.wish_of(game, length, clock, rated)
        match_id = await lobby.join(
            self.service,
            reply.venue,
            reply.person,
            wish,
            reply.may_see,
            accepting.text_channels(reply),
        )
        if match_id is None:
            await self.refresh(reply, game, length, clock, rated)
        else:
            await self._point_to(reply, match_id)

    async def take(
        self, reply: Reply, player_id: int, game: str, length: int, clock: str, rated: int
    ) -> None:
        wish = screens.wish_of(game, length, clock, rated)
        match_id = await lobby.take(
            self.service, reply.venue, reply.person, player_id, wish, reply.may_see
        )
        await self._point_to(reply, match_id)

    async def unqueue(self, reply: Reply, game: str, length: int, clock: str, rated: int) -> None:
        match_id = await lobby.leave(self.service, reply.guild_id, reply.user_id)
        if match_id and reply.message_id:
            await self._point_to(reply, match_id)
        else:
            await self.refresh(reply, game, length, clock, rated)

    async def accept(self, reply: Reply, match_id: int) -> None:
        match = await finding.by_number(self.service, match_id)
        is_posted = (await self.postings.of(match_id)).card_id is not None
        if not (match and is_posted and reply.may_see(match.channel_id)):
            raise Refusal("challenge-closed")
        with self.presenter.answering_for(match_id):
            await accepting.accept(self.service, self.presenter.courier, reply, match_id)
        await self._point_to(reply, match_id)

    async def _point_to(self, reply: Reply, match_id: int) -> None:
        """The match's own job shows it, and goes on trying if this attempt fails."""
        await self.presenter.courier.deliver(match_id)
        if match := await finding.by_number(self.service, match_id):
            named = cards.named(reply.words, match, reply.user_id, self.service.now())
            go = Button(reply.words("button-go-there"), url=await self.presenter.link(match_id))
            await reply.answer_privately(Post(reply.words("lobby-paired", match=named), [[go]]))
