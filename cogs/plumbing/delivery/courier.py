"""Bringing Discord up to date with a saved match, through the bot's own channel routes.

This is the Discord front end's outbox job. A failure here loses nothing: the job is tried again,
and until the mover has been shown their turn, their clock stands still.
"""

import logging
from dataclasses import replace
from enum import Enum, auto
from hashlib import sha256

import discord

from bot.service import Service, outbox, pairing, settings, views
from bot.service.kernel.keyed import KeyedLock
from bot.service.kernel.scheduler import NotYetError
from bot.service.views import MatchView
from bot.store.matches import OPEN, Match
from bot.store.postings import Posting
from cogs.plumbing.calls import FAILURES, call, describe, is_final
from cogs.plumbing.delivery.chat import ChatBoards
from cogs.plumbing.delivery.composer import Composer
from cogs.plumbing.delivery.ledger import JOB, Ledger, Write
from cogs.plumbing.delivery.private import PrivateBoards
from cogs.plumbing.delivery.threads import open_thread
from cogs.screens import cards
from cogs.screens.board import BoardScreen
from cogs.screens.post import Post

log = logging.getLogger(__name__)

LAST_RETRIES = 8
"""How often the end of a match is offered to Discord before it is given up."""
_OUTAGE_RETRY = 600
"""Discord's outages end by themselves, so an open match is offered at least this often."""
_MISSING_PERMISSIONS = 50013


class Outcome(Enum):
    DONE = auto()
    EDITED_INSTEAD = auto()
    """A new board was wanted and is forbidden, but the old one is up to date."""
    FORBIDDEN = auto()
    FAILED = auto()


class Courier:
    """One delivery at a time for each match. It shows the newest state and skips what it missed."""

    def __init__(
        self,
        client: discord.Client,
        service: Service,
        composer: Composer,
        ledger: Ledger,
        private: PrivateBoards,
        chat: ChatBoards,
    ) -> None:
        self._chat = chat
        self._ledger = ledger
        self._private = private
        self._postings = ledger.postings
        self._client = client
        self._service = service
        self._composer = composer
        self._deliveries = KeyedLock[int]()
        outbox.open_outbox(service, JOB, self._do_job)

    async def deliver(self, match_id: int) -> Outcome:
        """The card, the thread, the board and the result, as far as each is still owed."""
        async with self._deliveries(match_id):
            view = await views.of(self._service, match_id)
            if view.match.private or view.match.in_chat:
                await (self._private if view.match.private else self._chat).catch_up(view)
                return Outcome.DONE
            card_done = (await self._postings.of(match_id)).card_settled
            if not card_done:
                card_done = await self._settle_card(view.match)
                view = await views.of(self._service, match_id)
            outcome = await self._show_board(view) if view.match.seq else Outcome.DONE
            if outcome in (Outcome.DONE, Outcome.EDITED_INSTEAD):
                result_done = await self._announce(view)
                return outcome if card_done and result_done else Outcome.FAILED
            return outcome

    async def post_final_pictures(self, match_id: int) -> None:
        """For someone who is about to post the next game's board by another way."""
        async with self._deliveries(match_id):
            await self._post_final_pictures(await views.of(self._service, match_id))

    async def send_to(self, match_id: int, channel_id: int, taker_id: int) -> None:
        """Start a match that has just been accepted in another channel, under a new card."""
        async with self._deliveries(match_id):
            place = (await views.of(self._service, match_id)).match.place
            old_card = (await self._postings.of(match_id)).card_id
            await self._postings.note_sent_to(match_id, channel_id)
            await self._postings.note_taken_away(match_id, taker_id)
            match = (await views.of(self._service, match_id)).match
            await self._posted_card(match)
            if old_card:
                words = await self._composer.words_of(match)
                await self._edit(place, old_card, cards.sent_elsewhere(words, match))

    async def _do_job(self, match_id: int) -> None:
        outcome = await self.deliver(match_id)
        if outcome not in (Outcome.FORBIDDEN, Outcome.FAILED):
            return
        if (await views.of(self._service, match_id)).match.status in OPEN:
            raise NotYetError(_OUTAGE_RETRY if outcome is Outcome.FAILED else None)
        if await outbox.failures(self._service, JOB, match_id) < LAST_RETRIES:
            raise NotYetError

    # The card

    async def _settle_card(self, match: Match) -> bool:
        """Show how the challenge was answered, and open the thread of a match that has begun."""
        if match.status in ("offered", "paired"):
            if (card_id := await self._posted_card(match)) is None:
                return False
            if match.status == "offered":
                if match.revision:  # It has been made into a link since it was posted.
                    await self._edit(match.place, card_id, await self._composer.card(match))
                return True
            # Discord numbers the card only once it has the dice hash, so that id is a fair salt.
            await pairing.begin(self._service, match.id, salt=card_id)
            match = (await views.of(self._service, match.id)).match
        posting, failure = await self._postings.of(match.id), None
        if posting.card_id and not self._ledger.card_is_current(match.id):
            place = match.channel_id if match.thread_id == posting.card_id else match.place
            failure = await self._edit(place, posting.card_id, await self._composer.card(match))
        has_no_place_yet = match.status == "playing" and not (posting.board_id or match.thread_id)
        if posting.card_id and has_no_place_yet:
            await self._open_thread(match, posting.card_id)
        if failure and not is_final(failure):
            return False
        await self._postings.note_card_settled(match.id)
        return True

    async def _posted_card(self, match: Match) -> int | None:
        """The card's id. A match that was made outside Discord has none until it is posted here."""
        if card_id := (await self._postings.of(match.id)).card_id:
            return card_id
        post = await self._composer.card(match)
        try:
            card_id = await self._send(match.place, post, nonce=("card", match.id))
        except FAILURES as error:
            log.warning("The card of match %s was not posted: %s", match.id, describe(error))
            return None
        await self._postings.note_card(match.id, card_id)
        if match.status != "offered":
            self._ledger.note_card_current(match.id)
        return card_id

    async def _open_thread(self, match: Match, card_id: int) -> None:
        if (await settings.of_circle(self._service, match.circle_id)).threads:
            name = cards.thread_name(await self._composer.words_of(match), match)
            if thread_id := await open_thread(self._client, match, card_id, name):
                await self._postings.note_thread(match.id, thread_id)

    # The board

    async def _show_board(self, view: MatchView) -> Outcome:
        """Edit the board; or post a new one, to ping, on request, or if the old one is lost."""
        ledger, match_id = self._ledger, view.match.id
        write = ledger.begin_write(view)
        if not await self._post_final_pictures(view):
            return Outcome.FAILED
        actor = ledger.last_actor(match_id)
        screen = await self._composer.screen(view, actor=actor, ping=view.to_notify)
        screen = replace(screen, also_ping=view.also_to_notify)
        pings = screen.ping or screen.also_ping
        wants_new = ledger.take_wish_for_new_board(match_id) or pings or ledger.is_covered(view)
        if not wants_new and await self._edit_board(screen, write):
            outcome = Outcome.DONE
        else:
            outcome = await self._post_board(screen, write)
        # A ping that is forbidden for good must not stop the clock for good.
        if wants_new and outcome is Outcome.FORBIDDEN and await self._edit_board(screen, write):
            outcome = Outcome.EDITED_INSTEAD
        if outcome is Outcome.FAILED and not pings:
            ledger.want_new_board(match_id)
        if outcome in (Outcome.FORBIDDEN, Outcome.FAILED):
            return outcome
        if not await self._tell_elsewhere(screen):
            return Outcome.FAILED
        await ledger.note_seen(view, settled=False)
        await self._retire_old_boards(screen)
        await ledger.owe_unless_shown(view)
        return outcome

    async def _tell_elsewhere(self, screen: BoardScreen) -> bool:
        match, mover = screen.view.match, screen.view.match.player_to_move
        place = await self._ledger.other_place_to_tell(screen.view)
        if not (place and mover and mover.user_id):
            return True
        post = cards.turn_elsewhere(screen.words, match, mover.user_id)
        try:
            await self._send(place, post, nonce=("turn", match.id, match.revision))
        except FAILURES as error:
            log.warning("A turn of match %s was not announced: %s", match.id, describe(error))
            return is_final(error)
        return True

    async def _post_final_pictures(self, view: MatchView) -> bool:
        """Where that is forbidden they are left out: the next board begins with the result."""
        match = view.match
        for result in await self._ledger.unpictured(view):
            screen = await self._composer.screen(view, actor=self._ledger.last_actor(match.id))
            post = screen.final_picture(result, self._may_attach(match, match.place))
            try:
                await self._send(match.place, post, nonce=("game", match.id, result.number))
                self._ledger.want_new_board(match.id)
            except FAILURES as error:
                log.warning("A game of match %s was not pictured: %s", match.id, describe(error))
                if not is_final(error):
                    return False
            await self._postings.note_pictured(match.id, result.seq)
        return True

    async def _edit_board(self, screen: BoardScreen, write: Write) -> bool:
        match = screen.view.match
        if (board_id := (await self._postings.of(match.id)).board_id) is None:
            return False
        if not await self._ledger.shows(screen.view):
            post = await self._composer.draw(screen, self._may_attach(match, match.place))
            if await self._edit(match.place, board_id, post):
                return False
            self._ledger.note_landed(write, board_id)
        return True

    async def _post_board(self, screen: BoardScreen, write: Write) -> Outcome:
        """In the match's place; or, if that is its own thread, in the channel above."""
        match = screen.view.match
        replacing = (await self._postings.of(match.id)).board_id
        for place in dict.fromkeys([match.place, match.channel_id]):
            try:
                board_id = await self._send_board(screen, place, replacing)
            except FAILURES as error:
                log.warning("The board of match %s was not posted: %s", match.id, describe(error))
                if not is_final(error):
                    return Outcome.FAILED
            else:
                await self._ledger.note_new_board(match, place, board_id, replacing)
                covered = self._ledger.is_covered(screen.view)
                self._ledger.note_landed(write, board_id, brought_down=covered)
                return Outcome.DONE
        return Outcome.FORBIDDEN

    async def _send_board(self, screen: BoardScreen, place: int, replacing: int | None) -> int:
        match = screen.view.match
        nonce = match.id, match.revision, replacing, place
        post = await self._composer.draw(screen, self._may_attach(match, place))
        try:
            return await self._send(place, post, nonce)
        except discord.Forbidden as error:
            if post.upload is None or error.code != _MISSING_PERMISSIONS:
                raise
            return await self._send(place, screen.post(may_attach=False), nonce)

    async def _retire_old_boards(self, screen: BoardScreen) -> None:
        match_id = screen.view.match.id
        while old := await self._ledger.take_old_board(match_id):
            match = (await views.of(self._service, match_id)).match
            posting = await self._postings.of(match_id)
            await self._edit(*old, cards.retired(screen.words, match, posting))

    async def _announce(self, view: MatchView) -> bool:
        """Tell the channel the result; or, once that is void, put right what it was told."""
        match, posting = view.match, await self._postings.of(view.match.id)
        if await self._ledger.owes_result(view):
            post, result_id = await self._announcement(view, posting), None
            try:
                result_id = await self._send(match.channel_id, post, nonce=("result", match.id))
            except FAILURES as error:
                log.warning("The result of match %s was not posted: %s", match.id, describe(error))
                if not is_final(error):
                    return False
            await self._postings.note_announced(match.id, result_id)
        elif match.unrated == "void" and posting.result_id:
            post = await self._announcement(view, posting)
            failure = await self._edit(match.channel_id, posting.result_id, post)
            return failure is None or is_final(failure)
        return True

    async def _announcement(self, view: MatchView, posting: Posting) -> Post:
        return (await self._composer.screen(view, actor=None)).announcement(posting)

    # Calls

    async def _send(self, place: int, post: Post, nonce: object) -> int:
        """If an attempt arrived though its answer did not, Discord drops the next by its nonce."""
        digest = sha256(repr(nonce).encode()).hexdigest()[:25]
        channel = self._client.get_partial_messageable(place)
        return (await call(channel.send(**post.to_send(), nonce=digest))).id

    async def _edit(self, place: int, message_id: int, post: Post) -> Exception | None:
        """Returns the failure, if there is one."""
        message = self._client.get_partial_messageable(place).get_partial_message(message_id)
        try:
            await call(message.edit(**post.to_edit()))
        except FAILURES as error:
            log.info("Message %s was not edited: %s", message_id, describe(error))
            return error
        return None

    def _may_attach(self, match: Match, place: int) -> bool:
        if (guild := self._client.get_guild(match.server_id or 0)) is None:
            return True
        channel = guild.get_channel_or_thread(place) or guild.get_channel(match.channel_id)
        return channel is None or channel.permissions_for(guild.me).attach_files
