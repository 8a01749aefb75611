"""From an organiser's options to a new or a changed tournament, by way of a private question."""

import asyncio
from zoneinfo import ZoneInfo

import discord

from bot.clock import CLOCKS
from bot.service import Refusal, Service, settings
from bot.service.tournaments import planning, questions, showing
from bot.service.tournaments.planning import Preview
from bot.store.proposals import Choices, Proposal
from bot.store.tournaments import Tournament, TournamentPosting
from cogs.plumbing.calls import quietly
from cogs.plumbing.interactions import start_times
from cogs.plumbing.interactions.organisers import check_may_post, check_organiser
from cogs.plumbing.interactions.reply import Reply
from cogs.plumbing.jobs import champions
from cogs.plumbing.jobs.tournament_courier import TournamentCourier
from cogs.screens import tournament_questions as asked
from cogs.screens import tournaments as screens
from cogs.screens.post import Post


class Planner:
    def __init__(self, service: Service, courier: TournamentCourier) -> None:
        self._service = service
        self._courier = courier

    async def take(
        self, reply: Reply, proposal: Proposal, start: str | None, role: discord.Role | None
    ) -> None:
        """A typed time can be misread, so with one nothing is done until the reading is agreed."""
        service, words, choices = self._service, reply.words, proposal.choices
        if role:
            choices |= _offering(reply, role)
        if not start:
            done = await planning.carry_out(service, reply.venue, proposal, reply.person)
            await self._show(reply, *done)
            return
        usual = await settings.of_circle(service, reply.guild_id)
        read = await asyncio.to_thread(start_times.read, start, service.now(), usual.zone)
        choices["starts_at"] = read.at
        notes = []
        # An offset is not remembered, as it would be wrong once the clocks change.
        if read.is_zone_named and isinstance(read.zone, ZoneInfo) and read.zone.key != usual.zone:
            proposal = proposal._replace(zone=read.zone.key)
            notes.append(words("start-zone-kept", zone=read.zone.key))
        elif read.zone and not read.is_zone_named:
            notes.append(
                words("start-in-zone", zone=usual.zone) if usual.zone else words("start-in-utc")
            )
        control = CLOCKS[usual.clock]
        is_usual_clock = proposal.tournament_id is None and "clock" not in choices
        if is_usual_clock and control.is_timed and not control.is_live:
            notes.append(words("tournament-is-slow"))
        await self._ask(reply, await planning.propose(service, reply.venue, proposal), notes)

    async def again(self, reply: Reply, tournament_id: int) -> None:
        await check_organiser(self._service, reply)
        check_may_post(reply)
        tournament = await showing.of(self._service, tournament_id, reply.guild_id)
        choices = await planning.again(self._service, tournament)
        notes = [reply.words("again-note")]
        if tournament.role_id:
            try:
                choices |= _offering(reply, _role(reply, tournament.role_id))
            except Refusal:
                notes.append(reply.words("again-without-role"))
        proposal_id = await planning.propose(self._service, reply.venue, Proposal(choices))
        await self._ask(reply, proposal_id, notes)

    async def accept(self, reply: Reply, proposal_id: int, seen: int) -> None:
        service = self._service
        await check_organiser(service, reply)
        proposal = await planning.proposed(service, reply.guild_id, proposal_id)
        if proposal.tournament_id is None:
            check_may_post(reply)
        if role_id := proposal.choices.get("role_id"):
            champions.check_may_offer(reply.interaction, _role(reply, role_id))
        try:
            done = await planning.accept(service, reply.venue, proposal_id, reply.person, seen)
        except questions.OutdatedError:
            await self._ask(reply, proposal_id, [], again=True)
        else:
            await self._show(reply, *done)

    async def _ask(
        self, reply: Reply, proposal_id: int, notes: list[str], *, again: bool = False
    ) -> None:
        proposal = await planning.proposed(self._service, reply.guild_id, proposal_id)
        preview = await planning.preview(self._service, reply.venue, proposal)
        post = asked.plan(reply.words, proposal_id, preview, notes)
        await reply.answer_privately(asked.anew(reply.words, post) if again else post)

    async def _show(self, reply: Reply, tournament_id: int, done: Preview) -> None:
        service, words = self._service, reply.words
        if done.before is None:
            tournament = await self._post_card(reply, tournament_id)
        else:
            tournament = await showing.of(service, tournament_id)
            await quietly(reply.answer_privately(Post(words("tournament-edited"))))
            if news := screens.edited(await self._courier.words_of(tournament), tournament, done):
                await self._courier.announce(reply, tournament, news)
        is_new_role = tournament.role_id not in (None, done.before and done.before.role_id)
        if is_new_role and (why := champions.obstacle(reply.interaction.client, words, tournament)):
            await reply.send(Post(why), private=True)

    async def _post_card(self, reply: Reply, tournament_id: int) -> Tournament:
        with showing.holding(self._service, tournament_id):
            tournament = await showing.of(self._service, tournament_id)
            if reply.tapped_in_private:
                await quietly(reply.edit(Post(reply.words("tournament-opened"))))
            card = screens.card(await self._courier.words_of(tournament), tournament)
            posting = TournamentPosting(reply.channel_id, await reply.send(card))
            await showing.note_posting(self._service, tournament_id, posting)
        return tournament


def _offering(reply: Reply, role: discord.Role) -> Choices:
    champions.check_may_offer(reply.interaction, role)
    return Choices(role_id=role.id, role_rights=role.permissions.value)


def _role(reply: Reply, role_id: int) -> discord.Role:
    guild = reply.interaction.guild
    if not (guild and (role := guild.get_role(role_id))):
        raise Refusal("role-deleted")
    return role
