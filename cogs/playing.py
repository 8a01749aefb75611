"""Playing a match: the move buttons, /move, /board, /resign and /matches."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.rules import Play, RulesError, Turn
from bot.rules.notation import read_moves
from bot.service import Refusal, finding, opponent, settings, turns, views
from cogs.plumbing.asking import ask_which, which_match
from cogs.plumbing.reply import Reply, answering
from cogs.plumbing.router import Handler, PortesCog
from cogs.plumbing.translation import choices, described, phrase
from cogs.screens import cards
from cogs.screens.keypad import read_taps
from cogs.screens.names import bold_names
from cogs.screens.post import Button, Post

_MOST_SUGGESTIONS = 25


class Playing(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {
            "draft": self.draft,
            "confirm": self.confirm,
            "move": self.play_text,
            "board": self.repost,
            "pick": self.pick,
            "resign": self.ask_to_resign,
            "resign-game": self.resign_game,
            "resign-match": self.resign_match,
        }

    async def draft(self, reply: Reply, match_id: int, seq: int, code: str, page: int) -> None:
        """A move button, Undo or More: show the draft that the button carries."""
        async with self._refreshing_if_behind(reply, match_id):
            view = await turns.draft(self.service, match_id, reply.user_id, seq, read_taps(code))
            await self.presenter.show_tapped(reply, view, page)

    async def confirm(self, reply: Reply, match_id: int, seq: int, code: str) -> None:
        moves = [move for tap in read_taps(code) for move in tap]
        with self.presenter.answering_for(match_id):
            async with self._refreshing_if_behind(reply, match_id):
                await turns.play(self.service, match_id, reply.user_id, seq, moves)
                await self.presenter.show_tapped(reply, await self.presenter.newest(match_id))

    async def pick(self, reply: Reply, action: str, page: int, text: str) -> None:
        """Another page of the question "Which match?"."""
        await ask_which(self.service, reply, action, page, text)

    @app_commands.command(description=phrase("command-move"))
    @described(play="play")
    async def move(self, interaction: discord.Interaction, play: str) -> None:
        async with answering(interaction) as reply:
            # Written plainly, any play fits in a button, in case we must ask which match.
            moves = read_moves(play)[:5]
            text = " ".join(f"{move}*" if move.starred else str(move) for move in moves)
            if match := await which_match(self.service, reply, "move", text):
                await self.play_text(reply, match.id, match.seq, text)

    @move.autocomplete("play")
    async def suggest_plays(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        reply = Reply(interaction)
        likely = await finding.likely_matches(
            self.service, reply.guild_id, reply.channel_id, reply.user_id, to_move=True
        )
        texts: list[str] = []
        for match in likely:
            if len(texts) < _MOST_SUGGESTIONS and match.mover == match.side_of(reply.user_id):
                with suppress(Refusal):
                    state = await self.service.state_of(match)
                    texts += map(str, _plays_like(state.turn(), typed))
        return [Choice(name=text, value=text) for text in dict.fromkeys(texts)][:_MOST_SUGGESTIONS]

    async def play_text(self, reply: Reply, match_id: int, seq: int, text: str) -> None:
        with self.presenter.answering_for(match_id):
            await turns.play_text(self.service, match_id, reply.user_id, seq, text)
            await self.presenter.show_afresh(reply, match_id)

    @app_commands.command(description=phrase("command-board"))
    @described(style="style", mirror="mirror")
    @app_commands.choices(style=choices("style", ("picture", "text")))
    async def board(
        self, interaction: discord.Interaction, style: str | None = None, mirror: bool | None = None
    ) -> None:
        async with answering(interaction) as reply:
            chosen = style is not None or mirror is not None
            if chosen:
                await settings.change_player(
                    self.service, reply.user_id, style=style, mirror=mirror
                )
            if await finding.matches_of(self.service, reply.guild_id, reply.user_id, "playing"):
                if match := await which_match(self.service, reply, "board"):
                    await self.repost(reply, match.id)
            else:
                await reply.tell("preferences-saved" if chosen else "refused-no-match")

    async def repost(self, reply: Reply, match_id: int) -> None:
        match = (await views.of(self.service, match_id)).match
        turns.seat(match, reply.user_id)
        self.service.limits.spend(reply.user_id, "board")
        if match.house_to_move:
            await opponent.nudge(self.service, match_id)
        await self.presenter.show_afresh(reply, match_id, may_move=True)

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
            words("resign-cost", rival=bold_names(words, match)[rival], points=points),
            words("resign-decides" if decides else "resign-or-match"),
        ]
        game = Button(
            words("button-resign-game"),
            "resign-game",
            (match_id, state.game_number),
            ButtonStyle.danger,
        )
        whole = Button(
            words("button-resign-match"), "resign-match", (match_id,), ButtonStyle.danger
        )
        rows = [[game, whole], [Button(words("button-play-on"), "cancel")]]
        await reply.answer_privately(Post("\n".join(lines), rows))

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
            await reply.send(cards.listing(reply.words, listed, reply.user_id), private=True)

    async def _resign(self, reply: Reply, match_id: int, game_number: int | None) -> None:
        with self.presenter.answering_for(match_id):
            await turns.resign(self.service, match_id, reply.user_id, game_number=game_number)
            await self.presenter.show_afresh(reply, match_id)

    @asynccontextmanager
    async def _refreshing_if_behind(self, reply: Reply, match_id: int) -> AsyncIterator[None]:
        """A player's tap on a board that has fallen behind at least brings it up to date."""
        try:
            yield
        except Refusal as refusal:
            if refusal.reason in ("old-board", "match-over"):
                await self.presenter.show_tapped(reply, await self.presenter.newest(match_id))
            raise


def _plays_like(turn: Turn, typed: str) -> list[Play]:
    """The play that the text already means, and then those that have every word typed so far."""
    try:
        meant = [turn.game.parse_play(turn.position, turn.dice, typed)]
    except RulesError:
        meant = []
    words = typed.lower().replace("-", "/").replace(",", " ").split()
    spelled = (
        (play, f"{play} {' '.join(f'{s.source}/{s.target}' for s in play.steps)}")
        for play in turn.plays()
    )
    return meant + [play for play, text in spelled if all(word in text for word in words)]
