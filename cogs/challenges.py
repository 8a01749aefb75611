"""Starting a match: /challenge, /play, and the Accept, Decline, Withdraw and Rematch buttons."""

import discord
from discord import app_commands

from bot.house import LEVELS
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH, OPENINGS, Terms
from bot.service import Refusal, Table, challenges, finding, settings
from bot.service.challenges import Offer, Person, Venue
from bot.service.timing import CLOCKS
from cogs.plumbing.reply import Reply, answering, quietly
from cogs.plumbing.router import Handler, PortesCog
from cogs.plumbing.translation import choices, described, phrase
from cogs.screens import cards

Length = app_commands.Range[int, 1, LONGEST_MATCH]


class Challenges(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {
            "accept": self.accept,
            "decline": self.decline,
            "withdraw": self.withdraw,
            "rematch": self.rematch,
        }

    @app_commands.command(description=phrase("command-challenge"))
    @app_commands.guild_only()
    @described(opponent="opponent", length="length", opening="opening", clock="clock", game="game")
    @app_commands.choices(
        opening=choices("choice", OPENINGS),
        clock=choices("choice", CLOCKS),
        game=choices("choice", ROTATIONS),
    )
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        length: Length | None = None,
        opening: str = "reroll",
        clock: str | None = None,
        game: str = "portes",
    ) -> None:
        async with answering(interaction) as reply:
            if opponent and opponent.bot:
                raise Refusal("bot-opponent")
            guild = await settings.of_guild(self.service, reply.guild_id)
            terms = Terms(game, length or guild.length, opening)
            await self._offer(
                reply, Offer(terms, clock or guild.clock, _person(opponent) if opponent else None)
            )

    @app_commands.command(description=phrase("command-play"))
    @described(level="level", length="length", game="game")
    @app_commands.choices(level=choices("level", LEVELS), game=choices("choice", ROTATIONS))
    async def play(
        self,
        interaction: discord.Interaction,
        level: str = "casual",
        length: Length | None = None,
        game: str = "portes",
    ) -> None:
        async with answering(interaction) as reply:
            guild = await settings.of_guild(self.service, reply.guild_id)
            await self._offer(reply, Offer(Terms(game, length or guild.length), level=level))

    async def accept(self, reply: Reply, match_id: int) -> None:
        async with self.service.table(match_id) as table:
            # After a backup is restored, a lost card's number may belong to another challenge.
            if table.match.card_id and table.match.card_id != reply.message_id:
                raise Refusal("challenge-closed")
            await self._accept(table, reply)

    async def decline(self, reply: Reply, match_id: int) -> None:
        async with self.service.table(match_id) as table:
            await challenges.decline(table, reply.user_id)
            await self.presenter.show(table, reply)

    async def withdraw(self, reply: Reply, match_id: int) -> None:
        async with self.service.table(match_id) as table:
            if table.match.white.user_id != reply.user_id:
                raise Refusal("not-your-challenge")
        await self.decline(reply, match_id)

    async def rematch(self, reply: Reply, match_id: int) -> None:
        """Offer the same terms again; if the other player already has, accept."""
        async with self.service.table(match_id) as table:
            offer = challenges.rematch_offer(table.match, reply.user_id)
            standing = await finding.open_rematch(self.service, match_id)
            if standing is None:
                in_its_thread = reply.channel_id == table.match.thread_id
                await self._offer(reply, offer, table.match.channel_id if in_its_thread else None)
            elif standing.status == "offered" and standing.white.user_id != reply.user_id:
                async with self.service.table(standing.id) as offered:
                    await self._accept(offered, reply)
            else:
                raise Refusal("rematch-exists", link=cards.link(standing))

    async def _offer(self, reply: Reply, offer: Offer, parent_id: int | None = None) -> None:
        """Post a challenge where the interaction is; `parent_id` if that is a match's thread."""
        thread_id = reply.channel_id if parent_id else None
        venue = Venue(reply.guild_id, parent_id or reply.channel_id, reply.shared_locale, thread_id)
        words = await self.presenter.shared_words(venue.guild_id, venue.language)
        match_id = await challenges.make(
            self.service, venue, _person(reply.interaction.user), offer
        )
        async with self.service.table(match_id) as table:
            try:
                card_id = await reply.send(cards.card(words, table.match))
            except Exception:
                await challenges.close(table, "withdrawn")
                raise
            await table.amend(card_id=card_id)
            if offer.level:
                # Discord numbers the card only once it has the dice hash, so the id is a fair salt.
                await challenges.start_with_house(table, salt=card_id)
                await self._begin(table, reply)

    async def _accept(self, table: Table, reply: Reply) -> None:
        await challenges.accept(table, _person(reply.interaction.user), salt=reply.interaction.id)
        await self._begin(table, reply)

    async def _begin(self, table: Table, reply: Reply) -> None:
        """Mark the card as accepted, open a thread on it if allowed, and show the board."""
        match, channel, rights = (
            table.match,
            reply.interaction.channel,
            reply.interaction.app_permissions,
        )
        if not match.level:
            await self.presenter.show_card(match, reply)
        if (
            isinstance(channel, discord.TextChannel)
            and match.card_id
            and channel.id == match.place
            and rights.create_public_threads
            and rights.send_messages_in_threads
            and (await settings.of_guild(self.service, match.guild_id)).threads
        ):
            name = cards.label(
                await self.presenter.shared_words(match.guild_id, match.language), match
            )
            card = channel.get_partial_message(match.card_id)
            if thread := await quietly(card.create_thread(name=name, auto_archive_duration=10080)):
                await table.amend(thread_id=thread.id)
        await self.presenter.show(table, reply)


def _person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)
