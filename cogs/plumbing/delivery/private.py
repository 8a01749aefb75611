"""Showing a private match. Its messages are ephemeral, so only a token can send or edit them.

No id is saved, as none would be of use without its token. Each tap brings a new one, so a board
works after a restart, and `/board` replaces one that was dismissed.
"""

import logging
from dataclasses import replace
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.clock import MINUTE
from bot.service import Service, access, finding, opponent, pairing, views
from bot.service.kernel import timing
from bot.service.kernel.states import REMEMBERED
from bot.service.views import MatchView
from bot.store.matches import Match
from cogs.plumbing.calls import FAILURES, call, describe, quietly
from cogs.plumbing.delivery.composer import Composer
from cogs.plumbing.delivery.ledger import Ledger
from cogs.plumbing.interactions.reply import Reply
from cogs.screens import cards
from cogs.screens.board import BoardScreen
from cogs.screens.post import Post

log = logging.getLogger(__name__)

_TOKEN_LIFE = 14 * MINUTE
"""Discord allows 15, from the tap."""


class _Board(NamedTuple):
    reply: Reply
    message_id: int | None
    """None for the message that the reply's tap was on."""
    revision: int

    async def redraw(self, post: Post) -> None:
        if self.message_id:
            await self.reply.revise(self.message_id, post)
        else:
            await self.reply.edit(post)


class PrivateBoards:
    def __init__(self, service: Service, composer: Composer, ledger: Ledger) -> None:
        self._service = service
        self._composer = composer
        self._ledger = ledger
        self._latest = TTLCache[int, _Board](REMEMBERED, _TOKEN_LIFE, lambda: timing.steady())
        """By match, for as long as it can be edited."""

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
        screen, earlier = await self._screen(reply, view, page), self._latest.get(match.id)
        in_place = in_place and reply.tapped_in_private
        if ended := await self._ledger.unpictured(view):
            picture = screen.final_picture(ended[-1], reply.may_attach)
            await (reply.edit(picture) if in_place else reply.send(picture, private=True))
            await self._ledger.postings.note_pictured(match.id, ended[-1].seq)
            if in_place and reply.message_id:
                self._ledger.keep_picture(match.id, reply.message_id)
            in_place = False
        post, message_id = await self._composer.draw(screen, reply.may_attach), None
        if in_place:
            await reply.edit(post)
        else:
            message_id = await reply.send(post, private=True)
        self._latest[match.id] = _Board(reply, message_id, match.revision)
        await self._ledger.note_seen(view, settled=True)
        if earlier and (earlier.message_id or earlier.reply.message_id) != reply.message_id:
            await quietly(earlier.redraw(Post("-# " + reply.words("board-retired-in-private"))))

    async def catch_up(self, view: MatchView) -> None:
        """For news that no tap in Discord made. With no token left, it waits for the next tap."""
        match = view.match
        if match.status == "paired":
            await self._begin_for_the_page(match)
            return
        if ended := await self._ledger.unpictured(view):
            # Or a much later tap would bring up its picture. The next board has its result.
            await self._ledger.postings.note_pictured(match.id, ended[-1].seq)
        if (board := self._latest.get(match.id)) and board.revision < match.revision:
            screen = await self._screen(board.reply, view)
            await quietly(board.redraw(await self._composer.draw(screen, board.reply.may_attach)))

    async def _begin_for_the_page(self, match: Match) -> None:
        """One that the touch board asked for. Only an earlier tap's token can show its hash."""
        player = match.circle_id, match.white.user_id
        own = [b for b in self._latest.values() if (b.reply.circle_id, b.reply.user_id) == player]
        if (board := max(own, key=lambda b: b.reply.interaction.id, default=None)) is None:
            await pairing.call_off(self._service, match.id)
            return
        try:
            await self.begin(board.reply, match)
        except FAILURES as error:
            log.warning("Match %s was not shown: %s", match.id, describe(error))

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
