"""A person's running matches: /board, /resign, /matches and /away."""

from functools import partial

import discord
from discord import ButtonStyle, app_commands

from bot.service import Refusal, boards, clocks, finding, settings, turns, views
from bot.service.club import days_off, lobby
from bot.telling import cube
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.asking import which_match
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import choices, described, phrase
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
            save = partial(
                settings.change_player,
                self.service,
                reply.user_id,
                style=style,
                mirror=mirror,
                confirm=confirm,
            )
            own = await finding.likely_matches(
                self.service, reply.circle_id, reply.channel_id, reply.user_id
            )
            # A board follows its mover's choices, so only such a board would look any different.
            waiting = [match for match in own if match.mover == match.side_of(reply.user_id)]
            if len(waiting) == 1:
                with self.presenter.answering_for(waiting[0].id):
                    # This can be refused, and a refusal means that nothing was changed.
                    await boards.call_up(self.service, waiting[0], reply.user_id, reply.channel_id)
                    await save()
                    await self.presenter.show_afresh(reply, waiting[0].id, may_move=True)
            else:
                await save()
                await reply.tell("preferences-saved")

    async def repost(self, reply: Reply, match_id: int) -> None:
        match = (await views.of(self.service, match_id)).match
        watching = match.side_of(reply.user_id) is None
        if watching and match.place != reply.channel_id == match.channel_id:
            link = cards.link(match, await self.postings.of(match_id))
            named = cards.named(reply.words, match, reply.user_id, self.service.now())
            where = reply.words("board-is-in-thread", link=link)
            await reply.answer_privately(Post(f"{named}\n{where}"))
            return
        with self.presenter.answering_for(match_id):
            await boards.call_up(self.service, match, reply.user_id, reply.channel_id)
            await self.presenter.show_afresh(reply, match_id, may_move=not watching)

    @app_commands.command(description=phrase("command-resign"))
    async def resign(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            if match := await which_match(self.service, reply, "resign"):
                await self.ask_to_resign(reply, match.id)

    async def ask_to_resign(self, reply: Reply, match_id: int) -> None:
        await reply.answer_privately(await self._resign_question(reply, match_id))

    async def _resign_question(self, reply: Reply, match_id: int) -> Post:
        view = await views.of(self.service, match_id)
        words, match, state = reply.words, view.match, view.board.state
        rival = 1 - turns.seat(match, reply.user_id)
        loss, stake = state.loss_for(1 - rival), turns.at_stake(match, state, 1 - rival)
        lines = [
            cards.named(words, match, reply.user_id, self.service.now()),
            cube.resigning(words, state, 1 - rival, bold_names(words, match)[rival]),
            words("resign-decides" if loss.ends_match else "resign-or-match"),
        ]
        if stake.rated:
            lines.append(words("resign-rated"))
        elif not match.level:
            lines.append("-# " + words("resign-unrated"))
        danger, shown = ButtonStyle.danger, (match_id, *map(int, stake))
        game = Button(words("button-resign-game"), "resign-game", shown, danger)
        whole = Button(words("button-resign-match"), "resign-match", shown, danger)
        rows = [[game, whole], [Button(words("button-play-on"), "cancel")]]
        if turns.is_abortable(match, state):
            if await turns.has_aborts_left(self.service, match, 1 - rival):
                lines.append(words("abort-offer"))
                abort = Button(words("button-abort"), "abort", (match_id,), ButtonStyle.primary)
                rows[1].insert(0, abort)
            else:
                lines.append(words("refused-no-aborts-left", most=turns.MOST_ABORTS))
        return Post("\n".join(lines), rows)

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

    async def resign_game(
        self, reply: Reply, match_id: int, game_number: int, points: int = 0, rated: int = 0
    ) -> None:
        """After the match's id comes what was at stake. Earlier releases' buttons have no cost."""
        await self._resign(reply, match_id, game_number, _shown(game_number, points, rated))

    async def resign_match(
        self, reply: Reply, match_id: int, game_number: int = 0, points: int = 0, rated: int = 0
    ) -> None:
        await self._resign(reply, match_id, None, _shown(game_number, points, rated))

    @app_commands.command(description=phrase("command-matches"))
    async def matches(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            found = await finding.own_matches(self.service, reply.user_id, "playing")
            found += await finding.own_matches(self.service, reply.user_id, "offered")
            postings = await self.postings.of_all([match.id for match in found])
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
                await days_off.take(self.service, reply.user_id, days)
                await lobby.look_again(self.service, reply.circle_id)
            words, (left, until) = (
                reply.words,
                await days_off.allowance(self.service, reply.user_id),
            )
            state = words("away-until", when=cards.timestamp(until)) if until else words("away-not")
            rest = words("away-left", count=left, most=days_off.DAYS_A_YEAR)
            await reply.send(Post(f"{state}\n{rest}"), private=True)

    async def _resign(
        self, reply: Reply, match_id: int, game_number: int | None, shown: turns.AtStake | None
    ) -> None:
        with self.presenter.answering_for(match_id):
            try:
                await turns.resign(
                    self.service, match_id, reply.user_id, game_number=game_number, shown=shown
                )
            except Refusal as refusal:
                if refusal.reason != "stakes-changed":
                    raise
                again = await self._resign_question(reply, match_id)
                warning = reply.words("refused-stakes-changed")
                await reply.answer_privately(again._replace(text=f"{warning}\n{again.text}"))
            else:
                await self.presenter.show_afresh(reply, match_id)


def _shown(game_number: int, points: int, rated: int) -> turns.AtStake | None:
    return turns.AtStake(game_number, points, bool(rated)) if points else None
