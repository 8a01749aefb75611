"""/tournament, and the buttons on a tournament's card."""

import asyncio

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.clock import CLOCKS
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH, Terms
from bot.service import Refusal, Service, finding, settings
from bot.service.tournaments import entering, organising, showing
from bot.service.tournaments.formats import KNOCKOUT, LEAGUE, SWISS
from bot.store.tournaments import ENTERING, Tournament, TournamentPosting
from bot.telling.names import clean
from cogs.plumbing.calls import quietly
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions import start_times
from cogs.plumbing.interactions.asking import check_manager
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.plumbing.jobs import champions
from cogs.plumbing.jobs.tournament_courier import TournamentCourier
from cogs.screens import cards
from cogs.screens import tournaments as screens
from cogs.screens.names import bold
from cogs.screens.post import Button, Post
from cogs.screens.tournament_picture import picture


class Tournaments(PortesCog):
    # With no default permissions, which Discord would apply to `show` and `list` too.
    group = app_commands.Group(
        name="tournament",
        description=phrase("command-tournament"),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
    )

    def __init__(self, service: Service, presenter: Presenter, client: discord.Client) -> None:
        super().__init__(service, presenter)
        self._client = client
        self._courier = TournamentCourier(client, service, presenter.composer)

    def buttons(self) -> dict[str, Handler]:
        return {
            "tournament-join": self.join,
            "tournament-leave": self.leave,
            "tournament-withdraw": self.withdraw,
            "tournament-start": self.start,
            "tournament-start-early": self.start_now,
            "tournament-match": self.find_match,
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
    @app_commands.choices(
        format=[
            Choice(name=phrase("choice-knockout"), value=KNOCKOUT),
            Choice(name=phrase("choice-league"), value=LEAGUE),
            Choice(name=phrase("choice-swiss"), value=SWISS),
        ],
        game=choices("choice", ROTATIONS),
        clock=choices("choice", CLOCKS),
    )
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
            check_manager(reply)
            self._check_may_post(reply)
            guild = await settings.of_circle(self.service, reply.guild_id)
            terms = Terms(game or guild.game, length or guild.length)
            plan, notes = organising.Plan(clean(name), format, terms, clock or guild.clock), []
            if start:
                starting = await asyncio.to_thread(start_times.read, start, self.service.now())
                plan = plan._replace(starts_at=starting.at)
                if starting.assumed_utc:
                    notes.append(reply.words("start-in-utc", date=f"<t:{int(starting.at)}:F>"))
            control = CLOCKS[plan.clock]
            if start and clock is None and control.is_timed and not control.is_live:
                notes.append(reply.words("tournament-is-slow"))
            if role:
                champions.check_may_offer(interaction, role)
                plan = plan._replace(role_id=role.id, role_rights=role.permissions.value)
            tournament = await self._post_card(
                reply, await organising.create(self.service, reply.venue, plan)
            )
            if role and (obstacle := champions.obstacle(self._client, reply.words, tournament)):
                notes.append(obstacle)
            if notes:
                await reply.send(Post("\n".join(notes)), private=True)

    async def start(self, reply: Reply, tournament_id: int) -> None:
        """An announced time cannot be had back, so dropping one is asked about."""
        check_manager(reply)
        tournament, words = await self._read(reply, tournament_id), reply.words
        if not (tournament.status == "open" and tournament.starts_at):
            await self.start_now(reply, tournament_id)
            return
        date = f"<t:{int(tournament.starts_at)}:F>"
        question = words("tournament-early-ask", name=bold(tournament.name), date=date)
        buttons = [
            Button(
                words("button-start-now"),
                "tournament-start-early",
                (tournament_id,),
                ButtonStyle.danger,
            ),
            Button(words("button-cancel"), "cancel"),
        ]
        await reply.send(Post(question, [buttons]), private=True)

    async def start_now(self, reply: Reply, tournament_id: int) -> None:
        check_manager(reply)
        started = await organising.start(self.service, reply.guild_id, tournament_id, reply.user_id)
        said = reply.words("tournament-begun" if started.rounds else "check-in-begun")
        await reply.answer_privately(Post(said))

    async def close_check_in(self, reply: Reply, tournament_id: int) -> None:
        check_manager(reply)
        await organising.close_check_in(self.service, reply.guild_id, tournament_id)
        await reply.tell("tournament-begun")

    @group.command(description=phrase("command-tournament-cancel"))
    @described(tournament="tournament-which")
    async def cancel(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        async with answering(interaction) as reply:
            check_manager(reply)
            await self._with_meant(reply, tournament, "tournament-cancel")

    async def ask_to_cancel(self, reply: Reply, tournament_id: int) -> None:
        check_manager(reply)
        tournament, words = await self._read(reply, tournament_id), reply.words
        organising.check_not_over(tournament)
        question = words("tournament-cancel-ask", name=bold(tournament.name))
        label = words("button-cancel-tournament")
        buttons = [
            Button(label, "tournament-cancel-now", (tournament_id,), ButtonStyle.danger),
            Button(words("button-keep-tournament"), "cancel"),
        ]
        await reply.answer_privately(Post(question, [buttons]))

    async def cancel_now(self, reply: Reply, tournament_id: int) -> None:
        check_manager(reply)
        await organising.cancel(self.service, reply.guild_id, tournament_id)
        await reply.edit(Post(reply.words("tournament-cancelled")))

    @group.command(description=phrase("command-tournament-move"))
    @described(tournament="tournament-which")
    async def move(self, interaction: discord.Interaction, tournament: str | None = None) -> None:
        async with answering(interaction) as reply:
            check_manager(reply)
            await self._with_meant(reply, tournament, "tournament-move")

    async def move_here(self, reply: Reply, tournament_id: int) -> None:
        check_manager(reply)
        self._check_may_post(reply)
        await organising.move(self.service, reply.venue, tournament_id)
        await reply.answer_privately(Post(reply.words("tournament-moved")))

    # Entering

    async def join(self, reply: Reply, tournament_id: int) -> None:
        said = {"open": "entered-open", "check-in": "entered-check-in"}
        with showing.holding(self.service, tournament_id):
            joined = await entering.join(self.service, reply.guild_id, tournament_id, reply.person)
            await self._confirm(reply, joined, said.get(joined.status, "entered-again"))

    async def leave(self, reply: Reply, tournament_id: int) -> None:
        with showing.holding(self.service, tournament_id):
            tournament = await entering.leave(
                self.service, reply.guild_id, tournament_id, reply.user_id, for_good=False
            )
            if tournament.status in ENTERING:
                await self._confirm(reply, tournament, "entry-withdrawn")
                return
        words, given = reply.words, (tournament_id,)
        buttons = [
            Button(
                words("button-leave-for-good"), "tournament-withdraw", given, ButtonStyle.danger
            ),
            Button(words("button-play-on"), "cancel"),
        ]
        question = words("tournament-leave-ask", name=bold(tournament.name))
        await reply.send(Post(question, [buttons]), private=True)

    async def withdraw(self, reply: Reply, tournament_id: int) -> None:
        await entering.leave(
            self.service, reply.guild_id, tournament_id, reply.user_id, for_good=True
        )
        await reply.edit(Post(reply.words("entry-withdrawn")))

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

    async def find_match(self, reply: Reply, tournament_id: int) -> None:
        for match in await finding.matches_of(
            self.service, reply.guild_id, reply.user_id, "playing"
        ):
            if match.tournament_id == tournament_id:
                named = cards.named(reply.words, match, reply.user_id, self.service.now())
                go = Button(reply.words("button-go-there"), url=await self.presenter.link(match.id))
                await reply.send(Post(named, [[go]]), private=True)
                return
        await reply.tell("tournament-no-match")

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

    async def _post_card(self, reply: Reply, tournament_id: int) -> Tournament:
        with showing.holding(self.service, tournament_id):
            tournament = await self._read(reply, tournament_id)
            words = await self._courier.words_of(tournament)
            posting = TournamentPosting(
                reply.channel_id, await reply.send(screens.card(words, tournament))
            )
            await showing.note_posting(self.service, tournament_id, posting)
        return tournament

    async def _confirm(self, reply: Reply, tournament: Tournament, key: str) -> None:
        """A tapped card shows the entry at once. Hold the outbox, so that it has the last word."""
        posting = await showing.posting(self.service, tournament.id)
        said = reply.words(key, name=bold(tournament.name))
        if tournament.status not in ENTERING:
            await reply.send(Post(said), private=True)
        elif posting and posting.card_id == reply.message_id:
            words = await self._courier.words_of(tournament)
            await quietly(reply.edit(screens.card(words, tournament)))
            await reply.send(Post(said), private=True)
        elif reply.tapped_in_private:
            post = screens.card(reply.words, tournament)
            await reply.edit(post._replace(text=f"{said}\n{post.text}"))
        else:
            await reply.send(Post(said), private=True)

    def _check_may_post(self, reply: Reply) -> None:
        """Its matches are posted with no interaction to answer, so the bot needs rights here."""
        rights = reply.interaction.app_permissions
        in_thread = isinstance(reply.interaction.channel, discord.Thread)
        may_send = rights.send_messages_in_threads if in_thread else rights.send_messages
        if not (self._client.get_guild(reply.guild_id) and rights.view_channel and may_send):
            raise Refusal("tournament-cannot-post")
