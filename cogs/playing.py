"""Making a move: the move buttons, and /move."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.app_commands import Choice

from bot.rules import Play, RulesError, Step, Turn
from bot.rules.reading import read_play
from bot.service import Refusal, Service, clocks, finding, turns, views
from bot.service.kernel.keyed import KeyedLock
from bot.service.kernel.states import REMEMBERED
from cogs.plumbing.calls import quietly
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.asking import ask_which, which_match
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import described, phrase
from cogs.screens import cards
from cogs.screens.keypad import read_taps

_MOST_SUGGESTIONS = 25
_MOST_MOVES = 5
"""One more than any play has. Written plainly, so many fit in a button."""

Tapped = tuple[int, int, int]
"""A match, its `seq`, and a user."""


class Playing(PortesCog):
    def __init__(self, service: Service, presenter: Presenter) -> None:
        super().__init__(service, presenter)
        self._confirming = KeyedLock[Tapped]()
        self._confirmed = LRUCache[Tapped, str](REMEMBERED)
        self._pointed_to = LRUCache[tuple[int, int], bool](REMEMBERED)
        """The waiting turns, by match and `seq`, that their players have been told of."""

    def buttons(self) -> dict[str, Handler]:
        return {
            "draft": self.draft,
            "confirm": self.confirm,
            "move": self.play_text,
            "pick": self.pick,
        }

    async def draft(self, reply: Reply, match_id: int, seq: int, code: str, page: int) -> None:
        """A move button, Undo or More: show the draft that the button carries."""
        async with self._refreshing_if_behind(reply, match_id):
            view = await turns.draft(self.service, match_id, reply.user_id, seq, read_taps(code))
            async with clocks.sparing(self.service, view.match):
                await self.presenter.show_tapped(reply, view, page)

    async def confirm(self, reply: Reply, match_id: int, seq: int, code: str) -> None:
        tapped, moves = (match_id, seq, reply.user_id), [m for tap in read_taps(code) for m in tap]
        async with self._confirming(tapped):
            if self._confirmed.get(tapped) == code:
                # A double tap has done just what was meant, so nothing is said.
                await self.presenter.refresh_tapped(reply, match_id)
                return
            with self.presenter.answering_for(match_id):
                async with self._refreshing_if_behind(reply, match_id):
                    await turns.play(self.service, match_id, reply.user_id, seq, moves)
                    self._confirmed[tapped] = code
                    await self.presenter.show_tapped(reply, await self.presenter.newest(match_id))
        await self._point_to_next(reply, match_id)

    async def pick(self, reply: Reply, action: str, page: int, text: str) -> None:
        """Another page of the question "Which match?"."""
        await ask_which(self.service, reply, action, page, text)

    @app_commands.command(description=phrase("command-move"))
    @described(play="play")
    async def move(self, interaction: discord.Interaction, play: str) -> None:
        async with answering(interaction) as reply:
            written = read_play(play)
            text = str(written._replace(moves=written.moves[:_MOST_MOVES]))
            if match := await which_match(self.service, reply, "move", text):
                await self.play_text(reply, match.id, match.seq, text)

    @move.autocomplete("play")
    async def suggest_plays(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        reply = Reply(interaction)
        texts: list[str] = []
        likely = await finding.likely_matches(
            self.service, reply.circle_id, reply.channel_id, reply.user_id
        )
        for match in likely:
            if len(texts) < _MOST_SUGGESTIONS and match.mover == match.side_of(reply.user_id):
                with suppress(Refusal):
                    state = await self.service.state_of(match)
                    begun = [step for tap in self.service.drafts.of(match) for step in tap]
                    texts += map(str, _plays_like(state.turn(), begun, typed))
        unique = list(dict.fromkeys(texts))[:_MOST_SUGGESTIONS]
        return [Choice(name=reply.words.notation(text), value=text) for text in unique]

    async def play_text(self, reply: Reply, match_id: int, seq: int, text: str) -> None:
        with self.presenter.answering_for(match_id):
            await turns.play_text(self.service, match_id, reply.user_id, seq, text)
            await self.presenter.show_afresh(reply, match_id)
        await self._point_to_next(reply, match_id)

    async def _point_to_next(self, reply: Reply, match_id: int) -> None:
        """Offer another match that is waiting for the person, once for each of its turns."""
        played = (await views.of(self.service, match_id)).match
        waiting = await finding.waiting_besides(self.service, played, reply.user_id)
        if match := next((m for m in waiting if (m.id, m.seq) not in self._pointed_to), None):
            self._pointed_to[match.id, match.seq] = True
            posting = await self.postings.of(match.id)
            post = cards.next_match(reply.words, match, posting, reply.user_id, self.service.now())
            await quietly(reply.send(post, private=True))

    @asynccontextmanager
    async def _refreshing_if_behind(self, reply: Reply, match_id: int) -> AsyncIterator[None]:
        """A player's tap on a board that has fallen behind at least brings it up to date."""
        try:
            yield
        except Refusal as refusal:
            match = (await views.of(self.service, match_id)).match
            if match.timer.waits_for(match.side_of(reply.user_id)):
                # Whatever they tapped, they have come.
                await clocks.arrive(self.service, match_id, reply.user_id)
            if refusal.reason in ("old-board", "match-over"):
                await self.presenter.show_tapped(reply, await self.presenter.newest(match_id))
            raise


def _plays_like(turn: Turn, begun: list[Step], typed: str) -> list[Play]:
    """The play that the text already means, and then those that have every word typed so far.

    Of those, the ones that finish a draft come first.
    """
    finishing = {play.result for play in turn.plays(begun)}
    try:
        meant = [turn.game.parse_play(turn.position, turn.dice, typed)]
    except RulesError:
        meant = []
    try:
        words = [str(move) for move in read_play(typed).moves]
    except RulesError:
        words = typed.lower().replace("-", "/").replace(",", " ").split()
    spelled = (
        (play, f"{play} {' '.join(f'{s.source}/{s.target}' for s in play.steps)}")
        for play in sorted(turn.plays(), key=lambda play: play.result not in finishing)
    )
    return meant + [play for play, text in spelled if all(word in text for word in words)]
