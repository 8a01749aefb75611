"""Showing a private match. Its messages are ephemeral, so only a token can send or edit them.

No id is saved, as none would be of use without its token. Each tap brings a new one, so a board
works after a restart, and `/board` replaces one that was dismissed.
"""

from dataclasses import replace

import discord

from bot.service import Service, access, finding, opponent, pairing, views
from bot.service.views import MatchView
from bot.store.matches import Match
from cogs.plumbing.calls import FAILURES, call, quietly
from cogs.plumbing.delivery import tokens
from cogs.plumbing.delivery.composer import Composer
from cogs.plumbing.delivery.ledger import Ledger
from cogs.plumbing.delivery.tokens import Editable
from cogs.plumbing.interactions.reply import Reply
from cogs.screens import cards
from cogs.screens.board import BoardScreen
from cogs.screens.post import Post


class PrivateBoards:
    def __init__(self, service: Service, composer: Composer, ledger: Ledger) -> None:
        self._service = service
        self._composer = composer
        self._ledger = ledger
        self._latest = tokens.by_match()

    async def begin(self, reply: Reply, match: Match) -> None:
        """Show the dice hash, salt the dice with that message's id, and show the first board."""
        try:
            salt = await self._send_card(reply, match)
        except FAILURES:
            await pairing.call_off(self._service, match.id)
            raise
        await pairing.begin(self._service, match.id, salt)
        await opponent.replied(self._service, match.id)
        await self.show(reply, await views.of(self._service, match.id), in_place=False)

    async def show(self, reply: Reply, view: MatchView, page: int = 0, *, in_place: bool) -> None:
        """In a new message; or, if it may be `in_place`, on the private one that was tapped."""
        match = access.for_person(view.match, reply.circle_id, reply.user_id)
        write, earlier = self._ledger.begin_write(view), self._latest.get(match.id)
        screen = await self._screen(reply, view, page)
        tapped = reply.message_id if in_place and reply.tapped_in_private else None
        message_id = await tokens.draw(self._ledger, reply, screen, tapped, private=True)
        self._latest[match.id] = Editable(reply, message_id)
        self._ledger.note_landed(write, None)
        await self._ledger.note_seen(view, settled=True)
        await self._ledger.owe_unless_shown(view)
        if earlier and earlier.message_id != tapped:
            await earlier.redraw(Post("-# " + reply.words("board-retired-in-private")))

    async def catch_up(self, view: MatchView) -> None:
        """For news that no tap in Discord made. With no token left, it waits for the next tap."""
        write = self._ledger.begin_write(view)
        await self._ledger.skip_pictures(view)
        if (board := self._latest.get(view.match.id)) and not await self._ledger.shows(view):
            screen = await self._screen(board.reply, view)
            if await board.redraw(await self._composer.draw(screen, board.reply.may_attach)):
                self._ledger.note_landed(write, None)
                await self._ledger.owe_unless_shown(view)

    async def _send_card(self, reply: Reply, match: Match) -> int:
        """The id of a message that did not exist before it showed the hash."""
        card, is_first = cards.card(reply.words, match), not reply.answered
        if await finding.is_newcomer(self._service, reply.user_id):
            card = cards.for_a_newcomer(reply.words, card)
        card_id = await reply.send(card, private=True)
        deferral = discord.InteractionResponseType.deferred_channel_message
        if is_first and reply.interaction.response.type is deferral:
            # It filled the deferral's placeholder, whose id was known beforehand.
            card_id = await reply.send(card, private=True)
            await quietly(call(reply.interaction.delete_original_response()))
        return card_id

    async def _screen(self, reply: Reply, view: MatchView, page: int = 0) -> BoardScreen:
        screen = await self._composer.screen(view, actor=reply.user_id, page=page)
        return replace(screen, words=reply.words)
