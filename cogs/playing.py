"""Playing a match: the move buttons, /move, /board, /resign and /matches."""

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.rules import Play, RulesError, Turn
from bot.rules.notation import read_moves
from bot.service import Refusal, Table, finding, settings, turns
from cogs.plumbing.asking import which_match
from cogs.plumbing.post import Button, Post
from cogs.plumbing.reply import Reply, answering
from cogs.plumbing.router import Handler, PortesCog
from cogs.plumbing.translation import choices, described, phrase
from cogs.screens import cards
from cogs.screens.keypad import Draft
from cogs.screens.names import bold_names

_MOST_SUGGESTIONS = 25


class Playing(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {
            "draft": self.draft,
            "confirm": self.confirm,
            "move": self.play_text,
            "board": self.repost,
            "resign": self.ask_to_resign,
            "resign-game": self.resign_game,
            "resign-match": self.resign_match,
        }

    async def draft(self, reply: Reply, match_id: int, seq: int, code: str, page: int) -> None:
        """A move button, Undo or More: show the draft that the button carries."""
        async with self.service.table(match_id) as table:
            turn = await self._tapped_turn(table, reply, seq)
            await self.presenter.show(table, reply, Draft.read(turn, code, page))

    async def confirm(self, reply: Reply, match_id: int, seq: int, code: str) -> None:
        async with self.service.table(match_id) as table:
            turn = await self._tapped_turn(table, reply, seq)
            await turns.play(table, turn.play(Draft.read(turn, code).steps))
            await self.presenter.show(table, reply)

    @app_commands.command(description=phrase("command-move"))
    @described(play="play")
    async def move(self, interaction: discord.Interaction, play: str) -> None:
        async with answering(interaction) as reply:
            # Written plainly, any play fits in a button, in case we must ask which match.
            moves = read_moves(play)[:5]
            text = " ".join(f"{move}{'*' * move.starred}" for move in moves)
            if match := await which_match(self.service, reply, "move", text, to_move=True):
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
            state = await self.service.state_of(match)
            if state.dice and state.mover == match.side_of(reply.user_id):
                texts += map(str, _plays_like(state.turn(), typed))
        return [Choice(name=text, value=text) for text in dict.fromkeys(texts)][:_MOST_SUGGESTIONS]

    async def play_text(self, reply: Reply, match_id: int, seq: int, text: str) -> None:
        async with self.service.table(match_id) as table:
            turn = turns.turn_for(table, reply.user_id, seq)
            await turns.play(table, turn.game.parse_play(turn.position, turn.dice, text))
            await self._show_afresh(table, reply)

    @app_commands.command(description=phrase("command-board"))
    @described(style="style", mirror="mirror")
    @app_commands.choices(style=choices("style", ("picture", "text")))
    async def board(
        self, interaction: discord.Interaction, style: str | None = None, mirror: bool | None = None
    ) -> None:
        async with answering(interaction) as reply:
            chosen = {k: v for k, v in (("style", style), ("mirror", mirror)) if v is not None}
            if chosen:
                await settings.change_player(self.service, reply.user_id, **chosen)
            if await finding.matches_of(self.service, reply.guild_id, reply.user_id, "playing"):
                if match := await which_match(self.service, reply, "board"):
                    await self.repost(reply, match.id)
            else:
                await reply.tell("preferences-saved" if chosen else "refused-no-match")

    async def repost(self, reply: Reply, match_id: int) -> None:
        async with self.service.table(match_id) as table:
            turns.seat(table, reply.user_id)
            await self._show_afresh(table, reply, for_user=reply.user_id)

    @app_commands.command(description=phrase("command-resign"))
    async def resign(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            if match := await which_match(self.service, reply, "resign"):
                await self.ask_to_resign(reply, match.id)

    async def ask_to_resign(self, reply: Reply, match_id: int) -> None:
        async with self.service.table(match_id) as table:
            words, match, state = reply.words, table.match, table.state
            rival = 1 - turns.seat(table, reply.user_id)
            points = turns.resignation_cost(table, reply.user_id)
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
            playing = await finding.matches_of(
                self.service, reply.guild_id, reply.user_id, "playing"
            )
            offered = await finding.matches_of(
                self.service, reply.guild_id, reply.user_id, "offered"
            )
            await reply.send(
                cards.listing(reply.words, playing, offered, reply.user_id), private=True
            )

    async def _resign(self, reply: Reply, match_id: int, game_number: int | None) -> None:
        async with self.service.table(match_id) as table:
            await turns.resign(table, reply.user_id, game_number=game_number)
            await self._show_afresh(table, reply)

    async def _tapped_turn(self, table: Table, reply: Reply, seq: int) -> Turn:
        match = table.match
        if match.owed and seq != table.state.seq:
            # The board is behind through no fault of the person who tapped it.
            await self.presenter.show(table, reply)
        turn = turns.turn_for(table, reply.user_id, seq)
        if reply.message_id != match.board_id and not match.owed:
            raise Refusal("old-board")
        return turn

    async def _show_afresh(self, table: Table, reply: Reply, for_user: int | None = None) -> None:
        """Post the board below the talk, and point to it if the command came from elsewhere."""
        await self.presenter.show(table, reply, fresh=True, viewer=for_user)
        if not reply.answered:
            await reply.answer_privately(
                Post(reply.words("board-is-at", link=cards.link(table.match)))
            )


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
