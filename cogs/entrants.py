"""The buttons on a tournament's card that anyone may tap: Join, Leave and My match."""

from bot.service import finding
from bot.service.tournaments import entering, questions, showing, situations
from bot.service.tournaments.organising import check_not_over
from bot.store.tournaments import ENTERING, Tournament
from cogs.plumbing.calls import quietly
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.reply import Reply
from cogs.plumbing.interactions.router import Handler
from cogs.screens import cards
from cogs.screens import tournament_questions as asked
from cogs.screens import tournaments as screens
from cogs.screens.post import Button, Post


class Entrants(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {
            "tournament-join": self.join,
            "tournament-join-late": self.join,  # A card may have both, and no id twice.
            "tournament-leave": self.leave,
            "tournament-withdraw": self.withdraw,
            "tournament-match": self.find_match,
        }

    async def join(self, reply: Reply, tournament_id: int) -> None:
        service = self.service
        with showing.holding(service, tournament_id):
            try:
                joined = await entering.join(service, reply.guild_id, tournament_id, reply.person)
            except entering.NothingToDoError:
                await self.find_match(reply, tournament_id)
            else:
                await self._confirm(
                    reply, joined, screens.entered(reply.words, joined, reply.user_id)
                )

    async def leave(self, reply: Reply, tournament_id: int) -> None:
        await self._leave_or_ask(reply, tournament_id, again=False)

    async def _leave_or_ask(self, reply: Reply, tournament_id: int, *, again: bool) -> None:
        service, words = self.service, reply.words
        with showing.holding(service, tournament_id):
            try:
                tournament = await entering.leave(
                    service, reply.guild_id, tournament_id, reply.user_id, for_good=False
                )
            except entering.NothingToDoError:
                await self.find_match(reply, tournament_id)
                return
            if (entrant := tournament.entry_of(reply.user_id)) is None:
                await self._confirm(reply, tournament, words("entry-withdrawn"))
                return
        post = asked.leave(words, tournament, await entering.parting(service, tournament, entrant))
        await (reply.edit(asked.anew(words, post)) if again else reply.send(post, private=True))

    async def withdraw(
        self, reply: Reply, tournament_id: int, seen: int = questions.UNASKED
    ) -> None:
        try:
            await entering.leave(
                self.service, reply.guild_id, tournament_id, reply.user_id, for_good=True, seen=seen
            )
        except questions.OutdatedError:
            await self._leave_or_ask(reply, tournament_id, again=True)
        except entering.NothingToDoError:
            await self.find_match(reply, tournament_id)
        else:
            await reply.edit(Post(reply.words("entry-withdrawn")))

    async def find_match(self, reply: Reply, tournament_id: int) -> None:
        """Or, if there is none, say why and what to do."""
        service, words = self.service, reply.words
        tournament = await showing.of(service, tournament_id, reply.guild_id)
        check_not_over(tournament)
        for match in await finding.matches_of(service, reply.guild_id, reply.user_id, "playing"):
            if match.tournament_id == tournament_id:
                named = cards.named(words, match, reply.user_id, service.now())
                go = Button(words("button-go-there"), url=await self.presenter.link(match.id))
                await reply.send(Post(named, [[go]]), private=True)
                return
        situation = situations.of(tournament, reply.user_id)
        await reply.send(screens.situation(words, tournament, situation), private=True)

    async def _confirm(self, reply: Reply, tournament: Tournament, said: str) -> None:
        """A tapped card shows the entry at once. Hold the outbox, so that it has the last word."""
        posting = await showing.posting(self.service, tournament.id)
        if tournament.status not in ENTERING:
            await reply.answer_privately(Post(said))
        elif posting and posting.card_id == reply.message_id:
            composer = self.presenter.composer
            words = await composer.shared_words(tournament.guild_id, tournament.language)
            await quietly(reply.edit(screens.card(words, tournament)))
            await reply.send(Post(said), private=True)
        elif reply.tapped_in_private:
            post = screens.card(reply.words, tournament)
            await reply.edit(post._replace(text=f"{said}\n{post.text}"))
        else:
            await reply.send(Post(said), private=True)
