"""Showing a match in a chat, where the bot is no member and has only the tokens of taps.

News that no tap made, such as a move on the touch board, is shown for as long as the last token
lasts. After that, the next tap on any of the match's buttons brings its message up to date.
"""

from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from bot.service import Service, pairing, views
from bot.service.kernel.scheduler import NotYetError
from bot.service.kernel.states import REMEMBERED
from bot.service.views import MatchView
from bot.store.matches import Match
from cogs.plumbing.calls import quietly
from cogs.plumbing.delivery import tokens
from cogs.plumbing.delivery.composer import Composer
from cogs.plumbing.delivery.ledger import Ledger, Write
from cogs.plumbing.delivery.tokens import Editable
from cogs.plumbing.delivery.turn_messages import TurnMessages
from cogs.plumbing.interactions.reply import Reply
from cogs.screens import cards

_DRAW_FOR_THEMSELVES = "draft", "confirm"
_NEWS_FOR = 30
"""Seconds after a move in which its turn is announced. A later tap pings nobody."""


class ChatBoards:
    def __init__(
        self, service: Service, composer: Composer, ledger: Ledger, messages: TurnMessages
    ) -> None:
        self._service = service
        self._composer = composer
        self._ledger = ledger
        self._postings = ledger.postings
        self._messages = messages
        self._cards, self._boards = tokens.by_match(), tokens.by_match()
        self._announced = LRUCache[int, int](REMEMBERED)
        """By match, the `seq` of the last turn that a new board pinged for."""

    # With a tap or a command to answer

    def note_card(self, reply: Reply, match_id: int, card_id: int) -> None:
        self._cards[match_id] = Editable(reply, card_id)

    async def freshen(self, reply: Reply, action: str) -> None:
        """Before a tap's own answer, after which its token could no longer edit what was tapped."""
        tapped = reply.message_id
        if not tapped or reply.tapped_in_private or action in _DRAW_FOR_THEMSELVES:
            return
        if (match_id := await self._postings.shown_by(reply.channel_id, tapped)) is None:
            return
        view, posting = await views.of(self._service, match_id), await self._postings.of(match_id)
        if tapped != posting.board_id:
            if not posting.card_settled and (view.match.status != "offered" or action == "invite"):
                await self._update_card(view.match, Editable(reply, tapped))
        elif await self._ledger.shows(view) and not (view.clock_waits and _is_to_move(reply, view)):
            await self._hold(reply, match_id, tapped)
        else:
            # It stays where it is, as the tap's own answer may draw on it again.
            await quietly(self._show(reply, view, 0, tapped, may_post=False))

    async def show_answered(self, reply: Reply, match_id: int) -> None:
        """After a challenge is answered: its card, and then any board."""
        match = (await views.of(self._service, match_id)).match
        card_id = (await self._postings.of(match_id)).card_id
        if card_id is None:
            card_id = await self._post_card(reply, match)
        elif card_id == reply.message_id:
            self.note_card(reply, match_id, card_id)
        view = await self._begun(match, card_id)
        await self._update_card(view.match, self._cards.get(match_id))
        if view.match.seq:
            await self.show(reply, view, in_place=False)

    async def show(self, reply: Reply, view: MatchView, page: int = 0, *, in_place: bool) -> None:
        """In a new message; or, if it may be `in_place`, on the board that was tapped."""
        tapped = reply.message_id if in_place else None
        may_post = reply.may_post and not (tapped and reply.tapped_in_private)
        await self._show(reply, view, page, tapped, may_post=may_post)

    async def _show(
        self, reply: Reply, view: MatchView, page: int, tapped: int | None, *, may_post: bool
    ) -> None:
        ledger, match = self._ledger, view.match
        if _is_to_move(reply, view):
            view = replace(view, clock_waits=False)
        write = ledger.begin_write(view)
        screen = await self._composer.screen(view, actor=reply.user_id, page=page)
        target, left = tapped, None
        if may_post:
            screen = replace(screen, **self._pings(view, reply.user_id))
            is_old = tapped and tapped < ((await self._postings.of(match.id)).board_id or 0)
            # An edit notifies nobody, and people look for the board at the foot of the chat.
            wants_down = is_old or screen.ping or screen.also_ping
            if tapped and wants_down and not await ledger.unpictured(view):
                await self._hold(reply, match.id, tapped)
                target, left = None, Editable(reply, tapped)
        else:
            await ledger.skip_pictures(view)
        board_id = await tokens.draw(ledger, reply, screen, target, private=not may_post)
        if may_post or (tapped and not reply.tapped_in_private):
            await self._note_board(write, Editable(reply, board_id), left)
        if _is_to_move(reply, view) and not match.timer.awaited:
            await ledger.note_seen(view, settled=False)
        elif match.timer.unseen and not view.clock_waits:
            await ledger.owe(match.id)  # The job sends any DM before it starts the clock.
        await ledger.owe_unless_shown(view)

    async def _hold(self, reply: Reply, match_id: int, tapped: int) -> None:
        """Keep a tap's token able to edit what was tapped, whatever else it goes on to send."""
        await reply.defer()
        if tapped == (await self._postings.of(match_id)).board_id:
            self._boards[match_id] = Editable(reply, tapped)

    # With none

    async def catch_up(self, view: MatchView) -> None:
        """Show what the tokens that are left can, and tell by DM whoever has asked for that."""
        match = view.match
        card_id = (await self._postings.of(match.id)).card_id
        last = self._boards.get(match.rematch_of or 0)
        if card_id is None and last and last.reply.may_post and match.status == "offered":
            await quietly(self._post_card(last.reply, match))
        view = await self._begun(match, card_id)
        if not (await self._postings.of(match.id)).card_settled:
            await self._update_card(view.match, self._cards.get(match.id))
        if not view.match.seq:
            return
        await self._ledger.skip_pictures(view)
        try:
            is_told = await self._messages.tell(view)
        except NotYetError:
            await self._redraw(view)
            raise
        if is_told:
            view = replace(view, clock_waits=False)
            self._ledger.want_redraw(match.id)
            await self._ledger.note_seen(view, settled=False)
        # Someone who has seen their turn is not spared for being out of a reminder's reach.
        if await self._redraw(view) or view.match.timer.unseen == "reminder":
            await self._ledger.note_seen(view, settled=False)

    async def _redraw(self, view: MatchView) -> bool:
        """Whether the chat's board now shows the view."""
        match, write = view.match, self._ledger.begin_write(view)
        if await self._ledger.shows(view):
            return True
        screen = await self._composer.screen(view, actor=None)
        board = self._boards.get(match.id)
        if board and await board.redraw(await self._composer.draw(screen, board.reply.may_attach)):
            self._ledger.note_landed(write, board.message_id)
            await self._ledger.owe_unless_shown(view)
            return True
        card = self._cards.get(match.id) or self._boards.get(match.rematch_of or 0)
        if (await self._postings.of(match.id)).board_id or not (card and card.reply.may_post):
            return False
        post = replace(screen, **self._pings(view, None)).post(card.reply.may_attach)
        if board_id := await quietly(card.reply.send(post)):
            await self._note_board(write, Editable(card.reply, board_id))
            await self._ledger.owe_unless_shown(view)
        return board_id is not None

    # Both

    async def _post_card(self, reply: Reply, match: Match) -> int:
        card_id = await reply.send(await self._composer.card(match))
        await self._postings.note_card(match.id, card_id)
        self.note_card(reply, match.id, card_id)
        return card_id

    async def _begun(self, match: Match, card_id: int | None) -> MatchView:
        """A pairing with no card waits for the page that made it to salt its dice."""
        if match.status == "paired" and card_id:
            await pairing.begin(self._service, match.id, salt=card_id)
        return await views.of(self._service, match.id)

    async def _update_card(self, match: Match, card: Editable | None) -> None:
        if card and await card.redraw(await self._composer.card(match)):
            self._cards[match.id] = card
            if match.status != "offered":
                await self._postings.note_card_settled(match.id)

    async def _note_board(
        self, write: Write, board: Editable, left: Editable | None = None
    ) -> None:
        """The lowest in the chat is the match's board. Others are retired, if a token still can."""
        match = write.view.match
        replacing = (await self._postings.of(match.id)).board_id
        if board.message_id < (replacing or 0):
            return
        earlier, self._boards[match.id] = self._boards.get(match.id), board
        if board.message_id != replacing:
            await self._postings.note_board(match.id, match.place, board.message_id, replacing)
        self._ledger.note_landed(write, board.message_id)
        for old_id, old in {each.message_id: each for each in (earlier, left) if each}.items():
            if old_id != board.message_id and not self._ledger.is_final_picture(match.id, old_id):
                words = await self._composer.words_of(match)
                await old.redraw(cards.retired(words, match, await self._postings.of(match.id)))

    def _pings(self, view: MatchView, actor: int | None) -> dict[str, Any]:
        """Whom a new board is to mention. Each turn is announced once."""
        match = view.match
        is_news = self._service.now() - match.changed_at < _NEWS_FOR
        if not is_news or self._announced.get(match.id) == match.seq:
            return {}
        self._announced[match.id] = match.seq
        users = {"ping": view.to_notify, "also_ping": view.also_to_notify}
        return {name: user for name, user in users.items() if user != actor}


def _is_to_move(reply: Reply, view: MatchView) -> bool:
    return view.match.mover is not None and view.match.mover == view.match.side_of(reply.user_id)
