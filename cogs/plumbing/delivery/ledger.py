"""The one owner of what Discord shows of each match, and of what it has yet to be shown.

The ids of a match's messages are saved. The rest is kept in memory only: after a restart a board is
at worst drawn once more than it needed, or an old one keeps its buttons, which is harmless as a tap
counts from whichever board.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import LRUCache

from bot.rules.match import GameResult
from bot.service import Service, outbox
from bot.service.kernel.states import REMEMBERED
from bot.service.postings import Postings
from bot.service.views import MatchView
from bot.store.matches import Match
from cogs.plumbing.delivery.covering import Covering

JOB = "discord"
_WORTH_CORRECTING = 10
"""Seconds by which a slow delivery must have put back a deadline for the board to be redrawn."""


class Write(NamedTuple):
    """A view on its way to Discord. Writes wait for nothing, so a slow one can land last."""

    view: MatchView
    landed_before: int


@dataclass
class _Page:
    showing: object = None
    writes_landed: int = 0
    wants_new_board: bool = False
    actor: int | None = None
    card_is_current: bool = False
    old_boards: set[tuple[int, int]] = field(default_factory=set)
    """Boards to retire, each as its place and its id."""
    final_pictures: set[int] = field(default_factory=set)


class Ledger:
    def __init__(self, service: Service) -> None:
        self.postings = Postings(service)
        self._service = service
        self._covering = Covering()
        self._pages = LRUCache[int, _Page](REMEMBERED)

    # What is still owed

    async def shows(self, view: MatchView) -> bool:
        """Whether the match's board is up to date with this view."""
        board_id = (await self.postings.of(view.match.id)).board_id
        return self._page(view.match.id).showing == _content(view, board_id)

    async def owes_anything(self, view: MatchView) -> bool:
        page, posting = self._page(view.match.id), await self.postings.of(view.match.id)
        return bool(
            page.wants_new_board
            or page.old_boards
            or not posting.card_settled
            or not await self.shows(view)
            or await self.owes_result(view)
            or await self.unpictured(view)
            or await self.other_place_to_tell(view)
        )

    async def owes_result(self, view: MatchView) -> bool:
        """The channel is told the result of a match that was played in a thread."""
        is_due = view.match.status == "finished" and view.match.thread_id
        return bool(is_due) and not (await self.postings.of(view.match.id)).announced

    async def unpictured(self, view: MatchView) -> list[GameResult]:
        """Finished games that are owed a final picture. A match's last has the final board."""
        state, posting = view.board.state, await self.postings.of(view.match.id)
        earlier = state.results if state.winner is None else state.results[:-1]
        return [result for result in earlier[-2:] if result.seq > posting.pictured_seq]

    async def other_place_to_tell(self, view: MatchView) -> int | None:
        """Where a mover who may be unable to see the board is owed word of their turn."""
        match, posting = view.match, await self.postings.of(view.match.id)
        is_owed = match.timer.unseen and match.mover == posting.left_behind
        on_the_page = self._service.listeners.presence.sees(match.player_to_move, match)
        return posting.told_in if is_owed and not on_the_page else None

    def is_covered(self, view: MatchView) -> bool:
        """Someone who plays on the page has no use for a board that chases them."""
        on_the_page = self._service.listeners.presence.sees(view.match.player_to_move, view.match)
        return not on_the_page and self._covering.wants_down(view, self._service.now())

    def card_is_current(self, match_id: int) -> bool:
        return self._page(match_id).card_is_current

    def is_final_picture(self, match_id: int, message_id: int | None) -> bool:
        """Whether a board has become a game's last picture, which nothing may draw over."""
        return message_id in self._page(match_id).final_pictures

    def last_actor(self, match_id: int) -> int | None:
        return self._page(match_id).actor

    def take_wish_for_new_board(self, match_id: int) -> bool:
        page = self._page(match_id)
        wanted, page.wants_new_board = page.wants_new_board, False
        return wanted

    async def take_old_board(self, match_id: int) -> tuple[int, int] | None:
        """The place and the id of a board that is to be retired."""
        page = self._page(match_id)
        while page.old_boards:
            place, board_id = page.old_boards.pop()
            if board_id not in ((await self.postings.of(match_id)).board_id, *page.final_pictures):
                return place, board_id
        return None

    # What adds to that

    async def owe(self, match_id: int, delay: float = 0) -> None:
        """Have the courier's job run."""
        await outbox.owe(self._service, JOB, match_id, delay)

    async def owe_unless_shown(self, view: MatchView) -> None:
        """After a write, which another may have crossed."""
        if not await self.shows(view):
            await self.owe(view.match.id)

    def want_new_board(self, match_id: int) -> None:
        self._page(match_id).wants_new_board = True

    def want_redraw(self, match_id: int) -> None:
        self._page(match_id).showing = None

    def note_actor(self, match_id: int, user_id: int) -> None:
        self._page(match_id).actor = user_id

    def note_stray_board(self, match_id: int, place: int, board_id: int) -> None:
        self._page(match_id).old_boards.add((place, board_id))

    async def note_message(self, place: int, message_id: int) -> None:
        """Anyone's, as it may cover a board."""
        for match_id, delay in self._covering.note_message(place, message_id).items():
            await self.owe(match_id, delay)

    # What has been shown

    def begin_write(self, view: MatchView) -> Write:
        """Call this as soon as the view is read."""
        return Write(view, self._page(view.match.id).writes_landed)

    def note_landed(
        self, write: Write, board_id: int | None, *, brought_down: bool = False
    ) -> None:
        """A private board has no id worth keeping."""
        page = self._page(write.view.match.id)
        # With two on their way at once, even the answers do not tell which took effect last.
        was_alone = write.landed_before == page.writes_landed
        page.showing = _content(write.view, board_id) if was_alone else None
        page.writes_landed += 1
        if board_id and not write.view.match.in_chat:
            self._covering.note_board(write.view, board_id, brought_down=brought_down)

    async def note_new_board(
        self, match: Match, place: int, board_id: int, replacing: int | None
    ) -> None:
        """`match` is as it was when the board was sent."""
        old = await self.postings.note_board(
            match.id, place, board_id, replacing, was_in=match.place
        )
        if old:
            self.note_stray_board(match.id, *old)

    def note_card_current(self, match_id: int) -> None:
        self._page(match_id).card_is_current = True

    async def note_final_picture(self, match_id: int, result: GameResult, board_id: int) -> None:
        """The board stays as that game's last picture, so another is needed."""
        self.keep_picture(match_id, board_id)
        await self.postings.note_pictured(match_id, result.seq, used=board_id)

    async def skip_pictures(self, view: MatchView) -> None:
        """Or a much later tap would bring up a game's picture. The next board has its result."""
        if ended := await self.unpictured(view):
            await self.postings.note_pictured(view.match.id, ended[-1].seq)

    def keep_picture(self, match_id: int, message_id: int) -> None:
        self._page(match_id).final_pictures.add(message_id)

    async def note_seen(self, view: MatchView, *, settled: bool) -> None:
        """The view is on the board, so the mover's clock starts. If `settled`, no job is needed."""
        match = view.match
        if match.timer.unseen and not view.clock_waits:
            deadline = await outbox.shown(
                self._service, match.id, match.revision, settles=JOB if settled else None
            )
            delay = deadline - view.deadline if deadline and view.deadline else 0
            if delay > _WORTH_CORRECTING and match.timer.control.is_timed:
                self.want_redraw(match.id)
                await self.owe(match.id)

    def _page(self, match_id: int) -> _Page:
        if (page := self._pages.get(match_id)) is None:
            page = self._pages[match_id] = _Page()
        return page


def _content(view: MatchView, board_id: int | None) -> object:
    return board_id, view.match.revision, view.board.taps
