"""/tournament, and the organiser's buttons on a tournament's card."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.clock import CLOCKS
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH
from bot.service import Refusal, Service
from bot.service.tournaments import entering, organising, showing
from bot.service.tournaments.formats import KNOCKOUT, LEAGUE, SWISS
from bot.service.tournaments.questions import UNASKED, OutdatedError
from bot.store.proposals import Choices, Proposal
from bot.store.tournaments import ENTERING, Tournament
from bot.telling.names import clean
from cogs.plumbing.calls import quietly
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.organisers import check_may_post, check_organiser
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import BY_SERVERS, IN_SERVERS, Handler
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.plumbing.jobs.tournament_courier import TournamentCourier
from cogs.plumbing.planner import Planner
from cogs.screens import tournament_questions as asked
from cogs.screens import tournaments as screens
from cogs.screens.post import Button, Post
from cogs.screens.tournament_picture import picture

_plan_choices = app_commands.choices(
    format=[
        Choice(name=phrase("choice-knockout"), value=KNOCKOUT),
        Choice(name=phrase("choice-league"), value=LEAGUE),
        Choice(name=phrase("choice-swiss"), value=SWISS),
    ],
    game=choices("choice", ROTATIONS),
    clock=choices("choice", CLOCKS),
)


class Tournaments(PortesCog):
    # With no default permissions, which Discord would apply to `show` and `list` too.
    group = app_commands.Group(
        name="tournament",
        description=phrase("command-tournament"),
        allowed_contexts=IN_SERVERS,
        allowed_installs=BY_SERVERS,
    )

    def __init__(self, service: Service, presenter: Presenter, client: discord.Client) -> None:
        super().__init__(service, presenter)
        self._courier = TournamentCourier(client, service, presenter.composer)
        self._planner = Planner(service, self._courier)

    def buttons(self) -> dict[str, Handler]:
        return {
            "tournament-plan": self._planner.accept,
            "tournament-again": self._planner.again,
            "tournament-remove": self.ask_to_remove,
            "tournament-remove-now": self.remove_now,
            "tournament-start": self.start,
            "tournament-start-early": self.start_now,
            "tournament-begin": self.close_check_in,
            "tournament-show": self.show_one,
            "tournament-text": self.turn_page,
            "tournament-cancel": self.ask_to_cancel,
            "tournament-cancel-now": self.cancel_now,
            "tournament-move": self.move_here,
        }

    # Organising

    @group.command(description=phrase("command-tournament-create"))
    @described(
        name="tournament-name",
        format="tournament-format",
        game="tournament-game",
        length="length",
        clock="clock",
        start="tournament-start",
        role="tournament-role",
    )
    @_plan_choices
    async def create(
        self,
        interaction: discord.Interaction,
        name: app_commands.Range[str, 1, organising.LONGEST_NAME],
        format: str = KNOCKOUT,
        game: str | None = None,
        length: app_commands.Range[int, 1, LONGEST_MATCH] | None = None,
        clock: str | None = None,
        start: app_commands.Range[str, 1, 80] | None = None,
        role: discord.Role | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            await check_organiser(self.service, reply)
            check_may_post(reply)
            chosen = _chosen(name, format, game, length, clock)
            await self._planner.take(reply, Proposal(chosen), start, role)

    @group.command(description=phrase("command-tournament-edit"))
    @described(
        tournament="tournament-which",
        name="tournament-name",
        format="new-format",
        game="new-game",
        length="new-length",
        clock="new-clock",
        start="tournament-start",
        no_start="no-start",
        role="tournament-role",
        no_role="no-prize",
    )
    @_plan_choices
    async def edit(
        self,
        interaction: discord.Interaction,
        tournament: str | None = None,
        name: app_commands.Range[str, 1, organising.LONGEST_NAME] | None = None,
        format: str | None = None,
        game: str | None = None,
        length: app_commands.Range[int, 1, LONGEST_MATCH] | None = None,
        clock: str | None = None,
        start: app_commands.Range[str, 1, 80] | None = None,
        no_start: bool = False,
        role: discord.Role | None = None,
        no_role: bool = False,
    ) -> None:
        async with answering(interaction) as reply:
            await check_organiser(self.service, reply)
            if (start and no_start) or (role and no_role):
                raise Refusal("edit-contradicts")
            chosen = _chosen(name, format, game, length, clock)
            if no_start:
                chosen["starts_at"] = None
            if no_role:
                chosen |= Choices(role_id=None, role_rights=0)
            if not (chosen or start or role):
                raise Refusal("edit-what")
            meant = await showing.meant(self.service, reply.guild_id, tournament)
            meant = [entry for entry in meant if entry.status in ENTERING] or meant[:1]
            if len(meant) > 1:
                raise Refusal("edit-which")
            await self._planner.take(reply, Proposal(chosen, meant[0].id), start, role)

    @group.command(description=phrase("command-tournament-remove"))
    @described(player="removed-player", tournament="tournament-which")
    async def remove(
        self, interaction: discord.Interaction, player: discord.User, tournament: str | None = None
    ) -> None:
        async with answering(interaction) as reply:
            await check_organiser(self.service, reply)
            meant = await showing.meant(self.service, reply.guild_id, tournament)
            theirs = [e for e in meant if (await self._read(reply, e.id)).entry_of(player.id)]
            if len(theirs) > 1:
                post = screens.picker(reply.words, theirs, "tournament-remove", player.id)
                await reply.send(post, private=True)
            else:
                await self.ask_to_remove(reply, player.id, (theirs or meant)[0].id)

    async def ask_to_remove(self, reply: Reply, user_id: int, tournament_id: int) -> None:
        await check_organiser(self.service, reply)
        await reply.answer_privately(await self._removal(reply, user_id, tournament_id))

    async def remove_now(self, reply: Reply, user_id: int, tournament_id: int, seen: int) -> None:
        await check_organiser(self.service, reply)
        try:
            after = await entering.remove(
                self.service, reply.guild_id, tournament_id, user_id, seen
            )
        except OutdatedError:
            question = await self._removal(reply, user_id, tournament_id)
            await reply.edit(asked.anew(reply.words, question))
            return
        await quietly(reply.edit(Post(reply.words("managed-done"))))
        words = await self._courier.words_of(after)
        news = screens.removed(words, after, reply.person.name, user_id)
        await self._courier.announce(reply, after, news)

    async def start(self, reply: Reply, tournament_id: int) -> None:
        """An announced time cannot be had back, so dropping one is asked about."""
        await check_organiser(self.service, reply)
        tournament = await self._read(reply, tournament_id)
        if tournament.status == "open" and tournament.starts_at:
            await reply.send(asked.early_start(reply.words, tournament), private=True)
        else:
            await self.start_now(reply, tournament_id, organising.start_stamp(tournament))

    async def start_now(self, reply: Reply, tournament_id: int, seen: int = UNASKED) -> None:
        service, words = self.service, reply.words
        await check_organiser(service, reply)
        try:
            begun = await organising.start(
                service, reply.guild_id, tournament_id, reply.person, seen
            )
        except OutdatedError:
            question = asked.early_start(words, await self._read(reply, tournament_id))
            await reply.answer_privately(asked.anew(words, question))
        else:
            said = words("tournament-begun" if begun.rounds else "check-in-begun")
            await reply.answer_privately(Post(said))

    async def close_check_in(self, reply: Reply, tournament_id: int) -> None:
        await check_organiser(self.service, reply)
        await organising.close_check_in(self.service, reply.guild_id, tournament_id)
        await reply.tell("tournament-begun")

    @group.command(description=phrase("command-tournament-cancel"))
    @described(tournament="tournament-which")
    async def cancel(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        async with answering(interaction) as reply:
            await check_organiser(self.service, reply)
            await self._with_meant(reply, tournament, "tournament-cancel")

    async def ask_to_cancel(self, reply: Reply, tournament_id: int) -> None:
        await check_organiser(self.service, reply)
        tournament = await self._read(reply, tournament_id)
        organising.check_not_over(tournament)
        await reply.answer_privately(asked.cancel(reply.words, tournament))

    async def cancel_now(self, reply: Reply, tournament_id: int, seen: int = UNASKED) -> None:
        await check_organiser(self.service, reply)
        try:
            await organising.cancel(self.service, reply.guild_id, tournament_id, seen)
        except OutdatedError:
            question = asked.cancel(reply.words, await self._read(reply, tournament_id))
            await reply.edit(asked.anew(reply.words, question))
        else:
            await reply.edit(Post(reply.words("tournament-cancelled")))

    @group.command(description=phrase("command-tournament-move"))
    @described(tournament="tournament-which")
    async def move(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        async with answering(interaction) as reply:
            await check_organiser(self.service, reply)
            await self._with_meant(reply, tournament, "tournament-move")

    async def move_here(self, reply: Reply, tournament_id: int) -> None:
        await check_organiser(self.service, reply)
        check_may_post(reply)
        await organising.move(self.service, reply.venue, tournament_id)
        await reply.answer_privately(Post(reply.words("tournament-moved")))

    # Looking

    @group.command(description=phrase("command-tournament-show"))
    @described(tournament="tournament-which")
    async def show(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        async with answering(interaction) as reply:
            await self._with_meant(reply, tournament, "tournament-show")

    async def show_one(self, reply: Reply, tournament_id: int) -> None:
        tournament = await showing.look_at(
            self.service, reply.guild_id, tournament_id, reply.user_id
        )
        words = reply.words
        upload = await asyncio.to_thread(picture, words, tournament) if reply.may_attach else None
        post = screens.card(words, tournament, upload)
        if posting := await showing.posting(self.service, tournament_id):
            go = Button(words("button-go-there"), url=screens.link(tournament, posting))
            post = post._replace(rows=[*post.rows, [go]])
        await reply.answer_privately(post)

    async def turn_page(self, reply: Reply, tournament_id: int, page: int) -> None:
        tournament = await self._read(reply, tournament_id)
        await reply.answer_privately(screens.page(reply.words, tournament, page))

    @group.command(name="list", description=phrase("command-tournament-list"))
    async def list_all(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            listed = [
                (tournament, await showing.posting(self.service, tournament.id))
                for tournament in await showing.latest(self.service, reply.guild_id, reply.user_id)
            ]
            await reply.send(screens.listing(reply.words, listed), private=True)

    @show.autocomplete("tournament")
    @cancel.autocomplete("tournament")
    @edit.autocomplete("tournament")
    @remove.autocomplete("tournament")
    @move.autocomplete("tournament")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        reply = Reply(interaction)
        found = (await showing.search(self.service, reply.circle_id, typed))[:25]
        return [Choice(name=screens.label(reply.words, e), value=str(e.id)) for e in found]

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._courier.note_deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._courier.note_deleted(event.message_ids)

    async def _read(self, reply: Reply, tournament_id: int) -> Tournament:
        return await showing.of(self.service, tournament_id, reply.guild_id)

    async def _with_meant(self, reply: Reply, typed: str | None, action: str) -> None:
        """Do a button's action for the tournament meant. If that is in doubt, offer each."""
        meant = await showing.meant(self.service, reply.guild_id, typed)
        if len(meant) == 1:
            await self.buttons()[action](reply, meant[0].id)
        else:
            await reply.send(screens.picker(reply.words, meant, action), private=True)

    async def _removal(self, reply: Reply, user_id: int, tournament_id: int) -> Post:
        tournament = await self._read(reply, tournament_id)
        entrant = entering.check_removable(tournament, user_id)
        parting = await entering.parting(self.service, tournament, entrant)
        return asked.remove(reply.words, tournament, entrant, parting)


def _chosen(
    name: str | None, format: str | None, game: str | None, length: int | None, clock: str | None
) -> Choices:
    """The options that were given."""
    chosen = Choices()
    if name is not None:
        chosen["name"] = clean(name)
    if format:
        chosen["format"] = format
    if game:
        chosen["game"] = game
    if length:
        chosen["length"] = length
    if clock:
        chosen["clock"] = clock
    return chosen
