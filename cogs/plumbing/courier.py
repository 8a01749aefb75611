"""Bringing Discord up to date with a saved match, through the bot's own channel routes.

This is the Discord front end's outbox job. A failure here loses nothing: the job is tried again,
and until the mover has been shown their turn, their clock stands still.
"""

import logging
from dataclasses import replace
from enum import Enum, auto
from hashlib import sha256

import discord
from cachetools import LRUCache

from bot.service import Service, outbox, pairing, settings, views
from bot.service.keyed import KeyedLock
from bot.service.postings import Postings
from bot.service.scheduler import NotYetError
from bot.service.states import REMEMBERED
from bot.service.views import MatchView
from bot.store.matches import OPEN, Match
from cogs.plumbing.burial import Burial
from cogs.plumbing.calls import FAILURES, call, describe, is_final
from cogs.plumbing.composer import Composer
from cogs.plumbing.errands import Errands, owes_result, unpictured
from cogs.plumbing.threads import open_thread
from cogs.screens import cards
from cogs.screens.board import BoardScreen
from cogs.screens.post import Post

log = logging.getLogger(__name__)

JOB = "discord"
LAST_RETRIES = 8
"""How often the end of a match is offered to Discord before it is given up."""
_OUTAGE_RETRY = 600
"""Discord's outages end by themselves, so an open match is offered at least this often."""
_MISSING_PERMISSIONS = 50013
_WORTH_CORRECTING = 10
"""Seconds by which a slow delivery must have put back a deadline for the board to be redrawn."""


class Outcome(Enum):
    DONE = auto()
    EDITED_INSTEAD = auto()
    """A new board was wanted and is forbidden, but the old one is up to date."""
    FORBIDDEN = auto()
    FAILED = auto()


class Courier:
    """One delivery at a time for each match. It shows the newest state and skips what it missed."""

    def __init__(self, client: discord.Client, service: Service, composer: Composer) -> None:
        self.postings = Postings(service)
        self.burial = Burial()
        self._client = client
        self._service = service
        self._composer = composer
        self._errands = LRUCache[int, Errands](REMEMBERED)
        self._deliveries = KeyedLock[int]()
        outbox.open_outbox(service, JOB, self._do_job)

    def errands(self, match_id: int) -> Errands:
        return self._errands.setdefault(match_id, Errands())

    async def owe(self, match_id: int, delay: float = 0) -> None:
        await outbox.owe(self._service, JOB, match_id, delay)

    async def deliver(self, match_id: int) -> Outcome:
        """The card, the thread, the board and the result, as far as each is still owed."""
        async with self._deliveries(match_id):
            view = await views.of(self._service, match_id)
            card_done = (await self.postings.of(match_id)).card_settled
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

    def is_buried(self, view: MatchView) -> bool:
        """Someone who plays on the page has no use for a board that chases them."""
        on_the_page = self._service.listeners.presence.sees(view.match.player_to_move, view.match)
        return not on_the_page and self.burial.wants_down(view, self._service.now())

    async def note_message(self, place: int, message_id: int) -> None:
        for match_id, delay in self.burial.note_message(place, message_id).items():
            await self.owe(match_id, delay)

    async def note_new_board(
        self, match_id: int, place: int, board_id: int, replacing: int | None
    ) -> None:
        if replaced := await self.postings.note_board(match_id, place, board_id, replacing):
            self.errands(match_id).old_boards.add(replaced)

    async def note_seen(self, view: MatchView, *, settled: bool) -> None:
        """The view is on the board, so the mover's clock starts. If `settled`, no job is needed."""
        match = view.match
        if match.unseen and match.mover != (await self.postings.of(match.id)).left_behind:
            deadline = await outbox.shown(
                self._service, match.id, match.revision, settles=JOB if settled else None
            )
            delay = deadline - view.deadline if deadline and view.deadline else 0
            if delay > _WORTH_CORRECTING and match.clock != "none":
                self.errands(match.id).redraw()
                await self.owe(match.id)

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
                return True
            # Discord numbers the card only once it has the dice hash, so that id is a fair salt.
            await pairing.begin(self._service, match.id, salt=card_id)
            match = (await views.of(self._service, match.id)).match
        posting, failure = await self.postings.of(match.id), None
        if posting.card_id and not self.errands(match.id).card_is_current:
            place = match.channel_id if match.thread_id == posting.card_id else match.place
            failure = await self._edit(place, posting.card_id, await self._composer.card(match))
        has_no_place_yet = match.status == "playing" and not (posting.board_id or match.thread_id)
        if posting.card_id and has_no_place_yet:
            await self._open_thread(match, posting.card_id)
        if failure and not is_final(failure):
            return False
        await self.postings.note_card_settled(match.id)
        return True

    async def _posted_card(self, match: Match) -> int | None:
        """The card's id. A match that was made outside Discord has none until it is posted here."""
        if card_id := (await self.postings.of(match.id)).card_id:
            return card_id
        post = await self._composer.card(match)
        try:
            card_id = await self._send(match.place, post, nonce=("card", match.id))
        except FAILURES as error:
            log.warning("The card of match %s was not posted: %s", match.id, describe(error))
            return None
        await self.postings.note_card(match.id, card_id)
        self.errands(match.id).card_is_current = match.status == "paired"
        return card_id

    async def _open_thread(self, match: Match, card_id: int) -> None:
        if (await settings.of_guild(self._service, match.guild_id)).threads:
            name = cards.thread_name(await self._composer.words_of(match), match)
            if thread_id := await open_thread(self._client, match, card_id, name):
                await self.postings.note_thread(match.id, thread_id)

    # The board

    async def _show_board(self, view: MatchView) -> Outcome:
        """Edit the board; or post a new one, to ping, on request, or if the old one is lost."""
        match, errands = view.match, self.errands(view.match.id)
        write = errands.begin_write()
        if not await self._post_final_pictures(view):
            return Outcome.FAILED
        screen = await self._composer.screen(view, actor=errands.actor, ping=view.to_notify)
        screen = replace(screen, also_ping=view.also_to_notify)
        pings = screen.ping or screen.also_ping
        wants_new = errands.wants_new_board or pings or self.is_buried(view)
        errands.wants_new_board = False
        if not wants_new and await self._edit_board(screen, write):
            outcome = Outcome.DONE
        else:
            outcome = await self._post_board(screen, write)
        # A ping that is forbidden for good must not stop the clock for good.
        if wants_new and outcome is Outcome.FORBIDDEN and await self._edit_board(screen, write):
            outcome = Outcome.EDITED_INSTEAD
        if outcome in (Outcome.FORBIDDEN, Outcome.FAILED):
            errands.wants_new_board |= outcome is Outcome.FAILED and not pings
            return outcome

        await self.note_seen(view, settled=False)
        await self._retire_old_boards(screen)
        if not errands.shows(view, (await self.postings.of(match.id)).board_id):
            await self.owe(match.id)
        return outcome

    async def _post_final_pictures(self, view: MatchView) -> bool:
        """Where that is forbidden they are left out: the next board begins with the result."""
        match, errands = view.match, self.errands(view.match.id)
        for result in unpictured(view, await self.postings.of(match.id)):
            screen = await self._composer.screen(view, actor=errands.actor)
            post = screen.final_picture(result, self._may_attach(match, match.place))
            try:
                await self._send(match.place, post, nonce=("game", match.id, result.number))
                errands.wants_new_board = True
            except FAILURES as error:
                log.warning("A game of match %s was not pictured: %s", match.id, describe(error))
                if not is_final(error):
                    return False
            await self.postings.note_pictured(match.id, result.seq)
        return True

    async def _edit_board(self, screen: BoardScreen, write: int) -> bool:
        view, match = screen.view, screen.view.match
        errands, board_id = self.errands(match.id), (await self.postings.of(match.id)).board_id
        if board_id is None:
            return False
        if not errands.shows(view, board_id):
            post = await self._composer.draw(screen, self._may_attach(match, match.place))
            if await self._edit(match.place, board_id, post):
                return False
            errands.end_write(write, view, board_id)
            self.burial.note_board(view, board_id)
        return True

    async def _post_board(self, screen: BoardScreen, write: int) -> Outcome:
        """In the match's place; or, if that is its own thread, in the channel above."""
        match = screen.view.match
        replacing = (await self.postings.of(match.id)).board_id
        for place in dict.fromkeys([match.place, match.channel_id]):
            try:
                board_id = await self._send_board(screen, place, replacing)
            except FAILURES as error:
                log.warning("The board of match %s was not posted: %s", match.id, describe(error))
                if not is_final(error):
                    return Outcome.FAILED
            else:
                await self.note_new_board(match.id, place, board_id, replacing)
                self.errands(match.id).end_write(write, screen.view, board_id)
                self.burial.note_board(
                    screen.view, board_id, brought_down=self.is_buried(screen.view)
                )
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
        old_boards = self.errands(match_id).old_boards
        while old_boards:
            place, board_id = old_boards.pop()
            match = (await views.of(self._service, match_id)).match
            posting = await self.postings.of(match_id)
            if board_id not in (posting.board_id, *self.errands(match_id).final_pictures):
                await self._edit(place, board_id, cards.retired(screen.words, match, posting))

    async def _announce(self, view: MatchView) -> bool:
        match, posting = view.match, await self.postings.of(view.match.id)
        if owes_result(view, posting):
            post = (await self._composer.screen(view, actor=None)).announcement(posting)
            try:
                await self._send(match.channel_id, post, nonce=("result", match.id))
            except FAILURES as error:
                log.warning("The result of match %s was not posted: %s", match.id, describe(error))
                if not is_final(error):
                    return False
            await self.postings.note_announced(match.id)
        return True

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
        if (guild := self._client.get_guild(match.guild_id)) is None:
            return True
        channel = guild.get_channel_or_thread(place) or guild.get_channel(match.channel_id)
        return channel is None or channel.permissions_for(guild.me).attach_files
