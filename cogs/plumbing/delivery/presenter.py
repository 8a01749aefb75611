"""Showing a match to whoever has just tapped or typed, through their interaction's own token.

A token needs no permission, is free of the global rate limit, and waits for no other call. What
it cannot do, such as retiring an old board, is left to the `Courier`.
"""

import logging
from contextlib import AbstractContextManager
from dataclasses import replace

import discord

from bot.rules.match import GameResult
from bot.service import Service, finding, opponent, outbox, pairing, views
from bot.service.kernel import timing
from bot.service.views import MatchView
from cogs.plumbing.calls import FAILURES, describe, quietly
from cogs.plumbing.delivery.chat import ChatBoards
from cogs.plumbing.delivery.composer import Composer
from cogs.plumbing.delivery.courier import Courier, Outcome
from cogs.plumbing.delivery.ledger import JOB, Ledger, Write
from cogs.plumbing.delivery.private import PrivateBoards
from cogs.plumbing.delivery.turn_messages import TurnMessages
from cogs.plumbing.interactions.reply import Reply
from cogs.screens import cards
from cogs.screens.post import Post

log = logging.getLogger(__name__)


class Presenter:
    def __init__(
        self, client: discord.Client, service: Service, has_touch_board: bool = False
    ) -> None:
        self.client = client
        self.composer = Composer(service, has_touch_board)
        self.ledger = Ledger(service)
        self._private = PrivateBoards(service, self.composer, self.ledger)
        self.turn_messages = TurnMessages(client, service, self.composer, self.ledger)
        self.chat = ChatBoards(service, self.composer, self.ledger, self.turn_messages)
        self.courier = Courier(
            client, service, self.composer, self.ledger, self._private, self.chat
        )
        self._postings = self.ledger.postings
        self._service = service

    def answering_for(self, match_id: int) -> AbstractContextManager[None]:
        """Around a change and the showing of it, so that the courier does not show it as well."""
        return outbox.holding(self._service, JOB, match_id)

    async def link(self, match_id: int) -> str:
        match = (await views.of(self._service, match_id)).match
        return cards.link(match, await self._postings.of(match_id))

    async def newest(self, match_id: int) -> MatchView:
        """With the house's reply, unless it is slow."""
        await opponent.replied(self._service, match_id)
        return await views.of(self._service, match_id)

    async def post_card(self, reply: Reply, match_id: int, *, taught: bool = False) -> None:
        """Post a new challenge. Against the house, the match then begins.

        Someone who has just been `taught` is not pointed to the lessons.
        """
        match = (await views.of(self._service, match_id)).match
        if match.private:
            with self.answering_for(match_id):
                await self._private.begin(reply, match)
            return
        card = await self.composer.card(match)
        if match.level and not taught and await finding.is_newcomer(self._service, reply.user_id):
            card = cards.for_a_newcomer(await self.composer.words_of(match), card)
        try:
            card_id = await reply.send(card)
        except FAILURES:
            if (found := await self._lost_card(reply, match_id)) is None:
                raise
            card_id = found
        await self._postings.note_card(match_id, card_id)
        if match.in_chat:
            self.chat.note_card(reply, match_id, card_id)
        if match.status == "paired":
            with self.answering_for(match_id):
                await pairing.begin(self._service, match_id, salt=card_id)
                self.ledger.note_card_current(match_id)
                await self.show_answered(reply, match_id)

    async def show_answered(self, reply: Reply, match_id: int) -> None:
        """After a challenge is answered: its card, and then any thread and board."""
        match = (await views.of(self._service, match_id)).match
        if match.in_chat:
            with self.answering_for(match_id):
                await self.chat.show_answered(reply, match_id)
            return
        card_id = (await self._postings.of(match_id)).card_id
        if card_id and reply.message_id == card_id:
            try:
                await reply.edit(await self.composer.card(match))
                self.ledger.note_card_current(match_id)
            except FAILURES as error:
                log.info("A card was not edited by its tap: %s", describe(error))
        await opponent.replied(self._service, match_id)
        await self._by_courier(reply, match_id)

    async def show_tapped(self, reply: Reply, view: MatchView, page: int = 0) -> None:
        """Draw the view on the board that was tapped, in one round trip."""
        match, ledger, tapped = view.match, self.ledger, reply.message_id
        if ledger.is_final_picture(match.id, tapped):
            return
        if match.private or match.in_chat:
            boards = self._private if match.private else self.chat
            await boards.show(reply, view, page, in_place=True)
            return
        write = ledger.begin_write(view)
        ledger.note_actor(match.id, reply.user_id)
        posting = await self._postings.of(match.id)
        if (ended := await ledger.unpictured(view)) and tapped == posting.board_id:
            await self._end_game(reply, view, ended[0])
            return
        screen = await self.composer.screen(view, actor=reply.user_id, page=page)
        try:
            await reply.edit(await self.composer.draw(screen, reply.may_attach))
        except FAILURES as error:
            log.info("A board was not edited by its tap: %s", describe(error))
            ledger.want_redraw(match.id)
            await self._by_courier(reply, match.id)
            return
        board_id = (await self._postings.of(match.id)).board_id
        if tapped and reply.channel_id == match.place and tapped > (board_id or 0):
            # It was posted though Discord's answer was lost.
            await self.ledger.note_new_board(match, match.place, tapped, board_id)
        await self._note_written(reply, write, tapped or 0, pinged=False)

    async def refresh_tapped(self, reply: Reply, match_id: int) -> None:
        """Only if the tapped board is the match's, and has fallen behind."""
        view = await self.newest(match_id)
        is_the_board = reply.message_id == (await self._postings.of(match_id)).board_id
        if is_the_board and not await self.ledger.shows(view):
            await self.show_tapped(reply, view)

    async def show_afresh(self, reply: Reply, match_id: int, *, may_move: bool = False) -> None:
        """Post the board below the talk, and point to it if the command came from elsewhere.

        If it `may_move`, a match that can no longer be shown in its place comes to the asker's.
        """
        view = await self.newest(match_id)
        if view.match.private:
            await self._private.show(reply, view, in_place=True)
            return
        if view.match.in_chat or view.match.circle_id != reply.circle_id:
            await self._show_from_outside(reply, view)
            return
        self.ledger.note_actor(match_id, reply.user_id)
        typed_here = reply.message_id is None and reply.channel_id == view.match.place
        stranded = (await self._postings.of(match_id)).left_behind
        fetching = may_move and stranded == view.match.side_of(reply.user_id)
        if typed_here and await self.ledger.unpictured(view):
            await self.courier.post_final_pictures(match_id)
        if (typed_here or fetching) and await self._post_by_token(reply, view):
            return
        await self._postings.note_acted_in(view.match, reply.user_id, reply.channel_id)
        self.ledger.want_new_board(match_id)
        await self._by_courier(reply, match_id, may_move=may_move)
        if not reply.answered:
            await self._point_to(reply, view)

    async def _show_from_outside(self, reply: Reply, view: MatchView) -> None:
        """For a match in a chat, or one of another circle, which must not be posted in this one."""
        if not (view.match.in_chat and reply.channel_id == view.match.place):
            await self.ledger.owe(view.match.id)
            await self._point_to(reply, view)
            return
        if reply.tapped_in_private:
            named = cards.named(reply.words, view.match, reply.user_id, self._service.now())
            await reply.edit(Post(named))
        card_id = (await self._postings.of(view.match.id)).card_id
        on_a_board = not reply.tapped_in_private and reply.message_id not in (None, card_id)
        await self.chat.show(reply, view, in_place=on_a_board)

    async def _point_to(self, reply: Reply, view: MatchView) -> None:
        named = cards.named(reply.words, view.match, reply.user_id, self._service.now())
        where = reply.words("board-is-at", link=await self.link(view.match.id))
        await reply.answer_privately(Post(f"{named}\n{where}"))

    async def _end_game(self, reply: Reply, view: MatchView, result: GameResult) -> None:
        """The tapped board stays as the game's last picture, and the next game is posted below."""
        match_id, tapped = view.match.id, reply.message_id or 0
        screen = await self.composer.screen(view, actor=reply.user_id)
        screen = replace(screen, viewer=view.match.side_of(reply.user_id) or 0)
        try:
            await reply.edit(screen.final_picture(result, reply.may_attach))
        except FAILURES as error:
            log.info("A board was not edited by its tap: %s", describe(error))
        else:
            await self.ledger.note_final_picture(match_id, result, tapped)
        await self._by_courier(reply, match_id)

    async def _lost_card(self, reply: Reply, match_id: int) -> int | None:
        """The id of a card that arrived though the call failed. Otherwise the match is seen to."""
        try:
            card_id = await reply.find_lost_response()
        except FAILURES:
            # It may be there, so its buttons must work. If nobody taps it, another is posted.
            await self.ledger.owe(match_id, timing.FIRST_RETRY)
            return None
        if card_id is None:
            await pairing.call_off(self._service, match_id)
        return card_id

    async def _by_courier(self, reply: Reply, match_id: int, *, may_move: bool = False) -> None:
        """An interaction can be answered even where the bot may not write, so that comes next."""
        outcome = await self.courier.deliver(match_id)
        if outcome is Outcome.DONE:
            return
        view = await views.of(self._service, match_id)
        here = reply.channel_id in (view.match.place, view.match.channel_id)
        may_post = (
            outcome is not Outcome.FAILED if here else may_move and outcome is Outcome.FORBIDDEN
        )
        if may_post and await self._post_by_token(reply, view):
            return
        if outcome is Outcome.EDITED_INSTEAD:
            return
        await self.ledger.owe(match_id, timing.FIRST_RETRY)
        if not reply.answered:
            await quietly(reply.tell("saved-not-shown", status=view.match.status))

    async def _post_by_token(self, reply: Reply, view: MatchView) -> bool:
        match_id = view.match.id
        write = self.ledger.begin_write(view)
        replacing = (await self._postings.of(match_id)).board_id
        ping = None if view.to_notify == reply.user_id else view.to_notify
        screen = await self.composer.screen(view, actor=reply.user_id, ping=ping)
        try:
            board_id = await reply.send(await self.composer.draw(screen, reply.may_attach))
        except FAILURES as error:
            log.warning("The board of match %s was not posted: %s", match_id, describe(error))
            return False
        self.ledger.take_wish_for_new_board(match_id)
        await self.ledger.note_new_board(view.match, reply.channel_id, board_id, replacing)
        if reply.channel_id not in (view.match.place, view.match.channel_id):
            await self._postings.note_taken_away(match_id, reply.user_id)
            # The board must now say that the other side's clock waits.
            write = self.ledger.begin_write(await views.of(self._service, match_id))
            post = await self.composer.draw(replace(screen, view=write.view), reply.may_attach)
            await quietly(reply.revise(board_id, post))
        await self._note_written(reply, write, board_id, pinged=True)
        return True

    async def _note_written(
        self, reply: Reply, write: Write, message_id: int, *, pinged: bool
    ) -> None:
        """Start the clock if the mover can now see their turn. The courier does the rest."""
        ledger, view, match = self.ledger, write.view, write.view.match
        is_the_board = message_id == (await self._postings.of(match.id)).board_id
        covered = is_the_board and not pinged and ledger.is_covered(view)
        if is_the_board:
            ledger.note_landed(write, message_id)
        else:
            ledger.note_stray_board(match.id, reply.channel_id, message_id)
        if covered and match.status != "playing":
            ledger.want_new_board(match.id)
        await self._postings.note_acted_in(match, reply.user_id, reply.channel_id)
        by_the_mover = match.mover == match.side_of(reply.user_id)
        is_told = (pinged or view.to_notify is None) and not await ledger.other_place_to_tell(view)
        seen = by_the_mover or (is_the_board and is_told)
        more = covered or await ledger.owes_anything(view) or (match.timer.unseen and not seen)
        if seen:
            await ledger.note_seen(view, settled=not more)
        if more:
            await ledger.owe(match.id)
