"""One tournament in the cafe, and the things that its players and its organiser do."""

import simcord

from bot.rules.events import Forfeited
from bot.service.pairing import Person
from bot.service.tournaments import directing, entering, showing
from bot.store import matches, tournaments
from tests.support.cafe import answer


class Cup:
    def __init__(self, cafe, tournament_id):
        self.cafe, self.id = cafe, tournament_id

    @classmethod
    async def create(cls, cafe, players=(), *, by=None, name="Friday", **options):
        """With those members entered, in that order; or else so many new ones."""
        options = {"clock": "daily", "length": 1} | options
        made = await cafe.command(by or cafe.manager, "tournament create", name=name, **options)
        if "start" in options:
            await (by or cafe.manager).click(answer(made), label="Open it")
        cup = cls(cafe, cafe.sql("SELECT max(id) FROM tournaments")[0][0])
        if isinstance(players, int):
            players = [cafe.join(f"p{cup.id}x{number}") for number in range(1, players + 1)]
        cup.members = list(players)

        async def enter(service):
            for member in players:
                await entering.join(service, cafe.guild.id, cup.id, Person(member.id, member.name))

        await cafe.call(enter)
        return cup

    @classmethod
    async def started(cls, cafe, players, **options):
        cup = await cls.create(cafe, players, **options)
        await cup.tap(cafe.manager, "Start")
        if options.get("clock") == "live":
            for member in cup.members:
                await cup.tap(member, "Check in")
        await cup.wait()
        return cup

    async def read(self):
        return await tournaments.get(self.cafe.service.db, self.id)

    async def card(self):
        posting = await showing.posting(self.cafe.service, self.id)
        return self.cafe.reread(posting.channel_id, posting.card_id)

    async def tap(self, member, label):
        result = await member.click(await self.card(), label=label)
        assert result.acknowledged
        return result

    async def wait(self, matches=1):
        """As long as it takes to make so many matches, and for the card to show any news."""
        await self.cafe.env.advance_time(matches * directing.PACE.every)

    async def running(self):
        """Its matches that are being played."""
        query = "SELECT id FROM matches WHERE tournament_id = ? AND status = 'playing'"
        ids = self.cafe.sql(query, self.id)
        return [await matches.get(self.cafe.service.db, match_id) for (match_id,) in ids]

    def member(self, player):
        user = self.cafe.env.backend.get_user(player.user_id)
        return simcord.MemberActor(
            self.cafe.env, self.cafe.guild, simcord.UserHandle(self.cafe.env, user)
        )

    async def decide(self, match, loser):
        """That side resigns, past Discord, which is quicker."""

        async def resign(service):
            async with service.locked(match.id) as locked:
                locked.record(Forfeited(loser, "resigned-match"))

        await self.cafe.call(resign)

    async def play_on(self):
        """Whoever joined first wins each match, until the tournament is over."""
        for _ in range(100):
            if (await self.read()).ended_at:
                return
            for match in await self.running():
                await self.decide(match, loser=int(match.white.user_id < match.black.user_id))
            await self.wait()
        raise AssertionError("The tournament does not end.")

    async def podium(self):
        return [(entrant.place, entrant.player.name) for entrant in (await self.read()).podium]

    def said(self, words, channel=None):
        """The public messages that hold those words."""
        history = (channel or self.cafe.channel).history()
        return [m for m in history if words in m.content and not m.flags.ephemeral]
