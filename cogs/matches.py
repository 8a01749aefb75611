"""A person's running matches: /board, /resign, /matches and /away."""

import discord
from discord import ButtonStyle, app_commands

from bot.service import Refusal, clocks, days_off, finding, opponent, rated, settings, turns, views
from cogs.plumbing.asking import which_match
from cogs.plumbing.reply import Reply, answering
from cogs.plumbing.router import Handler, PortesCog
from cogs.plumbing.translation import choices, described, phrase
from cogs.screens import cards
from cogs.screens.names import bold_names
from cogs.screens.post import Button, Post


class Matches(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {
            "board": self.repost,
            "resign": self.ask_to_resign,
            "resign-game": self.resign_game,
            "resign-match": self.resign_match,
            "abort": self.abort,
            "here": self.arrive,
            "claim": self.claim,
        }

    @app_commands.command(description=phrase("command-board"))
    @described(style="style", mirror="mirror", confirm="confirm")
    @app_commands.choices(style=choices("style", ("picture", "text")))
    async def board(
        self,
        interaction: discord.Interaction,
        style: str | None = None,
        mirror: bool | None = None,
        confirm: bool | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            if (style, mirror, confirm) == (None, None, None):
                if match := await which_match(self.service, reply, "board"):
                    await self.repost(reply, match.id)
                return
            await settings.change_player(
                self.service, reply.user_id, style=style, mirror=mirror, confirm=confirm
            )
            own = await finding.likely_matches(
                self.service, reply.guild_id, reply.channel_id, reply.user_id
            )
            # A board follows its mover's choices, so only such a board would look any different.
            waiting = [match for match in own if match.mover == match.side_of(reply.user_id)]
            if len(waiting) == 1:
                await self.repost(reply, waiting[0].id)
            else:
                await reply.tell("preferences-saved")

    async def repost(self, reply: Reply, match_id: int) -> None:
        """Anyone may call up a board where it is played. Only a player may from elsewhere."""
        match = (await views.of(self.service, match_id)).match
        watching = match.side_of(reply.user_id) is None
        if watching and match.place != reply.channel_id == match.channel_id:
            link = cards.link(match, await self.presenter.courier.postings.of(match_id))
            named = cards.named(reply.words, match, reply.user_id, self.service.now())
            where = reply.words("board-is-in-thread", link=link)
            await reply.answer_privately(Post(f"{named}\n{where}"))
            return
        if not watching or match.place != reply.channel_id:
            turns.seat(match, reply.user_id)
        elif match.status != "playing":
            raise Refusal("match-over")
        self.service.limits.spend(reply.user_id, "board")
        if match.side_of(reply.user_id) in match.awaited:
            with self.presenter.answering_for(match_id):
                await clocks.arrive(self.service, match_id, reply.user_id)
                await self.presenter.show_afresh(reply, match_id, may_move=True)
            return
        if match.house_to_move:
            await opponent.nudge(self.service, match_id)
        await self.presenter.show_afresh(reply, match_id, may_move=not watching)

    @app_commands.command(description=phrase("command-resign"))
    async def resign(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            if match := await which_match(self.service, reply, "resign"):
                await self.ask_to_resign(reply, match.id)

    async def ask_to_resign(self, reply: Reply, match_id: int) -> None:
        view = await views.of(self.service, match_id)
        words, match, state = reply.words, view.match, view.board.state
        rival = 1 - turns.seat(match, reply.user_id)
        points = turns.resignation_cost(view, reply.user_id)
        decides = state.score[rival] + points >= match.terms.length
        lines = [
            cards.named(words, match, reply.user_id, self.service.now()),
            words("resign-cost", rival=bold_names(words, match)[rival], points=points),
            words("resign-decides" if decides else "resign-or-match"),
        ]
        if rated.objection_at_the_end(match, state):
            lines.append("-# " + words("resign-unrated"))
        danger = ButtonStyle.danger
        game = Button(
            words("button-resign-game"), "resign-game", (match_id, state.game_number), danger
        )
        whole = Button(words("button-resign-match"), "resign-match", (match_id,), danger)
        rows = [[game, whole], [Button(words("button-play-on"), "cancel")]]
        if turns.is_abortable(match, state):
            if await turns.has_aborts_left(self.service, match, 1 - rival):
                lines.append(words("abort-offer"))
                abort = Button(words("button-abort"), "abort", (match_id,), ButtonStyle.primary)
                rows[1].insert(0, abort)
            else:
                lines.append(words("refused-no-aborts-left", most=turns.MOST_ABORTS))
        await reply.answer_privately(Post("\n".join(lines), rows))

    async def abort(self, reply: Reply, match_id: int) -> None:
        with self.presenter.answering_for(match_id):
            await turns.abort(self.service, match_id, reply.user_id)
            await self.presenter.show_afresh(reply, match_id)

    async def arrive(self, reply: Reply, match_id: int) -> None:
        with self.presenter.answering_for(match_id):
            await clocks.arrive(self.service, match_id, reply.user_id)
            await self.presenter.show_tapped(reply, await views.of(self.service, match_id))

    async def claim(self, reply: Reply, match_id: int) -> None:
        with self.presenter.answering_for(match_id):
            await clocks.claim(self.service, match_id, reply.user_id)
            await self.presenter.show_afresh(reply, match_id)

    async def resign_game(self, reply: Reply, match_id: int, game_number: int) -> None:
        await self._resign(reply, match_id, game_number)

    async def resign_match(self, reply: Reply, match_id: int) -> None:
        await self._resign(reply, match_id, None)

    @app_commands.command(description=phrase("command-matches"))
    async def matches(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            asker = reply.guild_id, reply.user_id
            found = await finding.matches_of(self.service, *asker, "playing")
            found += await finding.matches_of(self.service, *asker, "offered")
            postings = await self.presenter.courier.postings.of_all([match.id for match in found])
            listed = [(match, postings[match.id]) for match in found]
            post = cards.listing(reply.words, listed, reply.user_id, self.service.now())
            await reply.send(post, private=True)

    @app_commands.command(description=phrase("command-away"))
    @described(days="days")
    async def away(
        self,
        interaction: discord.Interaction,
        days: app_commands.Range[int, 0, days_off.DAYS_A_YEAR] | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            if days is not None:
                self.service.limits.spend(reply.user_id, "board")
                await days_off.take(self.service, reply.user_id, days)
            words, (left, until) = (
                reply.words,
                await days_off.allowance(self.service, reply.user_id),
            )
            state = words("away-until", when=cards.timestamp(until)) if until else words("away-not")
            rest = words("away-left", count=left, most=days_off.DAYS_A_YEAR)
            await reply.send(Post(f"{state}\n{rest}"), private=True)

    async def _resign(self, reply: Reply, match_id: int, game_number: int | None) -> None:
        with self.presenter.answering_for(match_id):
            await turns.resign(self.service, match_id, reply.user_id, game_number=game_number)
            await self.presenter.show_afresh(reply, match_id)
