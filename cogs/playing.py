"""Making a move: the move buttons, the cube's, and /move."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import chain, zip_longest

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.app_commands import Choice

from bot.rules import Play, RulesError, Step, Turn
from bot.rules.reading import read_play
from bot.service import Refusal, Service, clocks, finding, settings, turns, views
from bot.service.kernel.keyed import KeyedLock
from bot.service.kernel.states import REMEMBERED
from bot.service.views import MatchView
from bot.store.matches import Match
from bot.telling.names import plain_names
from cogs.plumbing.calls import quietly
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.asking import ask_which, which_match
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import described, phrase
from cogs.screens import cards
from cogs.screens.keypad import read_taps
from cogs.screens.post import Post

_MOST_SUGGESTIONS = 25
_CUBE_WORDS = "roll", "double", "take", "pass", "drop", "πάσο"
_MOST_MOVES = 5
"""One more than any play has. Written plainly, so many fit in a button."""
_NAMED = re.compile(r"\s*#(?P<number>[0-9]{1,15})\b(?:.*·)?")
"""A play may begin with its match, as a suggestion does: "#12 bob · 13/7 8/7"."""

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
            "cube": self.decide,
            "always-roll": self.always_roll,
            "ask-cube": self.ask_for_the_cube,
            "move": self.play_text,
            "pick": self.pick,
        }

    async def draft(self, reply: Reply, match_id: int, seq: int, code: str, page: int) -> None:
        """A move button, Undo or More: show the draft that the button carries.

        A board may be older than its player's choice about Confirm, so the tap looks that up.
        """
        async with self._refreshing_if_behind(reply, match_id):
            view = await turns.draft(self.service, match_id, reply.user_id, seq, read_taps(code))
            if not _is_complete(view) or await self._wants_confirm(reply):
                async with clocks.sparing(self.service, view.match):
                    await self.presenter.show_tapped(reply, view, page)
                return
        await self._play(reply, match_id, seq, code)

    async def confirm(self, reply: Reply, match_id: int, seq: int, code: str) -> None:
        """Confirm, or the last move on a board that was drawn without it."""
        if _is_a_move(reply) and await self._wants_confirm(reply):
            await self.draft(reply, match_id, seq, code, 0)
        else:
            await self._play(reply, match_id, seq, code)

    async def _wants_confirm(self, reply: Reply) -> bool:
        _, preferences = await settings.for_board(self.service, reply.circle_id, reply.user_id)
        return preferences.confirm

    async def decide(self, reply: Reply, match_id: int, seq: int, act: str) -> None:
        await self._act(reply, match_id, seq, act, partial(turns.decide, act=act))

    async def always_roll(self, reply: Reply, match_id: int, seq: int) -> None:
        """The choice is saved only if this roll can be made, as a refusal changes nothing."""
        await self.decide(reply, match_id, seq, "roll")
        await settings.change_player(self.service, reply.user_id, auto_roll=True)
        await self.presenter.show_tapped(reply, await views.of(self.service, match_id))
        await reply.send(cards.auto_roll(reply.words, match_id), private=True)

    async def ask_for_the_cube(self, reply: Reply, match_id: int) -> None:
        await settings.change_player(self.service, reply.user_id, auto_roll=False)
        await reply.answer_privately(Post(reply.words("auto-roll-off")))

    async def _play(self, reply: Reply, match_id: int, seq: int, code: str) -> None:
        moves = [move for tap in read_taps(code) for move in tap]
        await self._act(reply, match_id, seq, code, partial(turns.play, moves=moves))

    async def _act(
        self, reply: Reply, match_id: int, seq: int, code: str, act: Callable[..., Awaitable[None]]
    ) -> None:
        tapped = match_id, seq, reply.user_id
        async with self._confirming(tapped):
            if self._confirmed.get(tapped) == code:
                # A double tap has done just what was meant, so nothing is said.
                await self.presenter.refresh_tapped(reply, match_id)
                return
            with self.presenter.answering_for(match_id):
                async with self._refreshing_if_behind(reply, match_id):
                    await act(self.service, match_id, reply.user_id, seq)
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
            match_id, play = _split(play)
            if play.strip().lower() in _CUBE_WORDS:
                raise Refusal("cube-by-buttons")
            written = read_play(play)
            text = str(written._replace(moves=written.moves[:_MOST_MOVES]))
            match: Match | None
            if match_id:
                asker = reply.circle_id, match_id, reply.user_id
                match = await finding.for_person(self.service, *asker)
            else:
                match = await which_match(self.service, reply, "move", text)
            if match:
                await self.play_text(reply, match.id, match.seq, text)

    @move.autocomplete("play")
    async def suggest_plays(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        """With more than one match to mean, each suggestion names its own, and they take turns."""
        reply, (match_id, typed) = Reply(interaction), _split(typed)
        likely = await finding.likely_matches(
            self.service, reply.circle_id, reply.channel_id, reply.user_id
        )
        by_match = [
            await self._suggestions(reply, match, typed, named=len(likely) > 1)
            for match in likely
            if match.mover == match.side_of(reply.user_id) and match_id in (None, match.id)
        ]
        return list(filter(None, chain(*zip_longest(*by_match))))[:_MOST_SUGGESTIONS]

    async def _suggestions(
        self, reply: Reply, match: Match, typed: str, *, named: bool
    ) -> list[Choice[str]]:
        plays: list[Play] = []
        with suppress(Refusal):
            state = await self.service.state_of(match)
            begun = [step for tap in self.service.drafts.of(match) for step in tap]
            plays = _plays_like(state.turn(), begun, typed) if state.dice else []
        rival = plain_names(reply.words, match, 24)[1 - (match.mover or 0)]
        name, value = (f"#{match.id} {rival} · ", f"#{match.id} ") if named else ("", "")
        return [
            Choice(name=name + reply.words.notation(text), value=value + text)
            for text in list(dict.fromkeys(map(str, plays)))[:_MOST_SUGGESTIONS]
        ]

    async def play_text(self, reply: Reply, match_id: int, seq: int, text: str) -> None:
        with self.presenter.answering_for(match_id):
            await turns.play_text(self.service, match_id, reply.user_id, seq, text)
            await self.presenter.show_afresh(reply, match_id)
        await self._point_to_next(reply, match_id)

    async def _point_to_next(self, reply: Reply, match_id: int) -> None:
        """Offer another match that is waiting for the person, once for each of its turns."""
        played = (await views.of(self.service, match_id)).match
        if played.has_cube and played.mover == played.side_of(reply.user_id):
            return  # They have only rolled.
        waiting = await finding.waiting_besides(self.service, played, reply.user_id)
        if match := next((m for m in waiting if (m.id, m.seq) not in self._pointed_to), None):
            self._pointed_to[match.id, match.seq] = True
            posting = await self.postings.of(match.id)
            post = cards.next_match(reply.words, match, posting, reply.user_id, self.service.now())
            if reply.may_send:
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
            if refusal.reason in ("old-board", "match-over") or match.in_chat:
                await self.presenter.show_tapped(reply, await self.presenter.newest(match_id))
            raise


def _split(typed: str) -> tuple[int | None, str]:
    """The match's number, if it is given, and the play."""
    named = _NAMED.match(typed)
    return (int(named["number"]), typed[named.end() :]) if named else (None, typed)


def _is_complete(view: MatchView) -> bool:
    turn, steps = view.board.turn, view.board.draft
    return bool(turn and steps and turn.objection(turn.follow(steps)) is None)


def _is_a_move(reply: Reply) -> bool:
    """Whether the tapped button's label is a move's notation."""
    tapped = reply.interaction.message
    rows = (
        (row for row in tapped.components if isinstance(row, discord.ActionRow)) if tapped else ()
    )
    return any(
        isinstance(button, discord.Button) and "/" in (button.label or "")
        for row in rows
        for button in row.children
        if button.custom_id == reply.interaction.custom_id
    )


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
