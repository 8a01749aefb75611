"""Starting a match: /challenge, /play, and the Accept, Decline, Withdraw and Rematch buttons."""

import discord
from discord import app_commands

from bot.clock import CLOCKS
from bot.house import LEVELS
from bot.house.lessons import first_length
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH, OPENINGS, Terms
from bot.service import Refusal, Service, challenges, finding, invitations, settings, views
from bot.service.club import lobby
from bot.service.pairing import Offer, Person
from bot.service.practice import private as practice
from bot.store.matches import Anyone, House
from bot.web import Site
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery import accepting
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.screens import friends

Length = app_commands.Range[int, 1, LONGEST_MATCH]


class Challenges(PortesCog):
    def __init__(self, service: Service, presenter: Presenter, site: Site | None) -> None:
        super().__init__(service, presenter)
        self._site = site

    def buttons(self) -> dict[str, Handler]:
        return {
            "accept": self.accept,
            "decline": self.decline,
            "withdraw": self.withdraw,
            "rematch": self.rematch,
            "play": self.play_house,
            "practice": self.practise,
            "challenge": self.challenge_anyone,
            "invite": self.invite,
        }

    @app_commands.command(description=phrase("command-challenge"))
    @described(opponent="opponent", length="length", opening="opening", clock="clock", game="game")
    @described(rated="rated", link="link")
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
        game: str | None = None,
        rated: bool = True,
        link: bool = False,
    ) -> None:
        async with answering(interaction) as reply:
            guild = await settings.of_circle(self.service, reply.circle_id)
            if opponent and opponent.bot:
                raise Refusal("bot-opponent")
            if opponent and link:
                raise Refusal("link-or-opponent")
            terms = Terms(game or guild.game, length or guild.length, opening)
            seat = Person(opponent.id, opponent.display_name) if opponent else Anyone()
            offer = Offer(terms, clock or guild.clock, seat, rated=rated, by_link=link)
            await self._offer(reply, offer)

    @app_commands.command(description=phrase("command-play"))
    @described(level="level", length="length", game="game", private="private")
    @app_commands.choices(level=choices("level", LEVELS), game=choices("choice", ROTATIONS))
    async def play(
        self,
        interaction: discord.Interaction,
        level: str = "casual",
        length: Length | None = None,
        game: str | None = None,
        private: bool = False,
    ) -> None:
        async with answering(interaction) as reply:
            circle = await settings.of_circle(self.service, reply.circle_id)
            terms = Terms(game or circle.game, length or circle.length)
            if private:
                await self._practise(reply, terms, level)
            else:
                await self._offer(reply, Offer(terms, opponent=House(level)))

    @app_commands.command(description=phrase("command-pings"))
    @described(challenges="challenge-pings")
    async def pings(self, interaction: discord.Interaction, challenges: bool) -> None:
        async with answering(interaction) as reply:
            await settings.change_player(self.service, reply.user_id, pings=challenges)
            await reply.tell("pings-on" if challenges else "pings-off")

    async def play_house(self, reply: Reply, level: str, game: str) -> None:
        """/play as the last lesson's button, for the shortest match that shows the game."""
        offer = Offer(Terms(game, first_length(game)), opponent=House(level))
        match_id = await challenges.make(self.service, reply.venue, reply.person, offer)
        await self.presenter.post_card(reply, match_id, taught=True)

    async def practise(self, reply: Reply, level: str, game: str) -> None:
        """The same, in private."""
        await self._practise(reply, Terms(game, first_length(game)), level)

    async def challenge_anyone(self, reply: Reply, game: str, by_link: int = 0) -> None:
        """With no game, it is the usual one here."""
        guild = await settings.of_circle(self.service, reply.circle_id)
        terms = Terms(game or guild.game, guild.length)
        await self._offer(reply, Offer(terms, guild.clock, by_link=bool(by_link)))

    async def invite(self, reply: Reply, match_id: int) -> None:
        """Give the challenger their link."""
        if self._site is None:
            raise Refusal("links-need-touch-board")
        token = await invitations.token_for(self.service, match_id, reply.user_id)
        match = (await views.of(self.service, match_id)).match
        post = friends.invitation(reply.words, match, self._site.invitation(token))
        await reply.send(post, private=True)

    async def accept(self, reply: Reply, match_id: int) -> None:
        await self._check_card(reply, match_id)
        with self.presenter.answering_for(match_id):
            await accepting.accept(self.service, self.presenter.courier, reply, match_id)
            await self.presenter.show_answered(reply, match_id)

    async def decline(self, reply: Reply, match_id: int) -> None:
        await self._check_card(reply, match_id)
        with self.presenter.answering_for(match_id):
            await challenges.decline(self.service, match_id, reply.user_id)
            await self.presenter.show_answered(reply, match_id)

    async def withdraw(self, reply: Reply, match_id: int) -> None:
        await self._check_card(reply, match_id)
        with self.presenter.answering_for(match_id):
            await challenges.withdraw(self.service, match_id, reply.user_id)
            await self.presenter.show_answered(reply, match_id)

    async def rematch(self, reply: Reply, match_id: int) -> None:
        old = await finding.by_number(self.service, match_id)
        if old and old.private and old.level:
            await finding.finished_for(self.service, reply.circle_id, match_id, reply.user_id)
            await self._practise(reply, old.terms, old.level, match_id)
            return
        new_id, outcome = await challenges.rematch(
            self.service, match_id, reply.person, reply.venue
        )
        if outcome == "offered":
            await self.presenter.post_card(reply, new_id)
        elif outcome == "accepted":
            await self.presenter.show_answered(reply, new_id)
        else:
            raise Refusal("rematch-exists", link=await self.presenter.link(new_id))

    async def _offer(self, reply: Reply, offer: Offer) -> None:
        if not (isinstance(offer.opponent, House) or offer.by_link):
            if not (reply.in_server or reply.in_chat):
                raise Refusal("nobody-here" if self._site is None else "nobody-here-but-links")
            if not reply.may_post:
                raise Refusal("no-external-apps")
        match_id = await challenges.make(self.service, reply.venue, reply.person, offer)
        await self.presenter.post_card(reply, match_id)
        if offer.by_link:
            await self.invite(reply, match_id)
        elif isinstance(offer.opponent, Anyone) and reply.in_server:
            await lobby.look_again(self.service, reply.circle_id)

    async def _practise(
        self, reply: Reply, terms: Terms, level: str, rematch_of: int | None = None
    ) -> None:
        match_id = await practice.make(
            self.service, reply.venue, reply.person, terms, level, rematch_of
        )
        await self.presenter.post_card(reply, match_id)

    async def _check_card(self, reply: Reply, match_id: int) -> None:
        """After a backup is restored, a lost card's number may belong to another challenge."""
        card_id = (await self.postings.of(match_id)).card_id
        if card_id is None and reply.message_id:
            # It arrived though Discord's answer did not.
            match = (await views.of(self.service, match_id)).match
            if match.place == reply.channel_id:
                await self.postings.note_card(match_id, card_id := reply.message_id)
        if card_id != reply.message_id:
            raise Refusal("challenge-closed")
