"""Keeping, for the Discord front end, which messages show a match and where they are."""

from collections.abc import Collection
from contextlib import suppress

from cachetools import LRUCache

from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.states import REMEMBERED
from bot.store import matches, postings, seeks
from bot.store.matches import Match
from bot.store.postings import Posting


class Postings:
    """Every tap asks for its match's posting, so the latest are kept in memory."""

    def __init__(self, service: Kernel) -> None:
        self._service = service
        self._known = LRUCache[int, Posting](REMEMBERED)

    async def of(self, match_id: int) -> Posting:
        if (known := self._known.get(match_id)) is not None:
            return known
        found = await postings.of_matches(self._service.db, [match_id])
        return self._known.setdefault(match_id, found[match_id])

    async def of_all(self, match_ids: Collection[int]) -> dict[int, Posting]:
        return await postings.of_matches(self._service.db, match_ids)

    async def shown_by(self, place: int, message_id: int) -> int | None:
        return await postings.shown_by(self._service.db, place, message_id)

    async def note_card(self, match_id: int, card_id: int) -> None:
        async with self._service.change() as change:
            await self._save(change, (await self.of(match_id))._replace(card_id=card_id))

    async def note_card_settled(self, match_id: int) -> None:
        async with self._service.change(durable=False) as change:
            await self._save(change, (await self.of(match_id))._replace(card_settled=True))

    async def note_announced(self, match_id: int, result_id: int | None) -> None:
        """With no `result_id`, the result could not be posted, and is not tried again."""
        async with self._service.change(durable=False) as change:
            posting = (await self.of(match_id))._replace(announced=True, result_id=result_id)
            await self._save(change, posting)

    async def note_sent_to(self, match_id: int, channel_id: int) -> None:
        """A match that has just been accepted starts in another channel, with a new card."""
        async with self._service.locked(match_id) as locked:
            locked.move_to(channel_id)
            await self._save(locked.change, Posting(match_id))

    async def note_pictured(self, match_id: int, seq: int, used: int | None = None) -> None:
        """A game's final picture is shown. If that `used` the board, another is needed."""
        async with self._service.change(durable=False) as change:
            posting = await self.of(match_id)
            board_id = None if posting.board_id == used else posting.board_id
            await self._save(change, posting._replace(pictured_seq=seq, board_id=board_id))

    async def note_thread(self, match_id: int, thread_id: int) -> None:
        async with self._service.locked(match_id) as locked:
            locked.move_to(locked.match.channel_id, thread_id)

    async def note_board(
        self,
        match_id: int,
        place: int,
        board_id: int,
        replacing: int | None,
        *,
        was_in: int | None = None,
    ) -> tuple[int, int] | None:
        """Make a new message the match's board, and move the match to where it is.

        Returns the place and id of the board to retire. If another has been posted meanwhile, so
        that the board is no longer `replacing`, the lower of the two in the channel stays.
        A match that `was_in` that place when the board was sent, and has left, is not pulled back.
        """
        async with self._service.locked(match_id, durable=False) as locked:
            posting, old_place = await self.of(match_id), locked.match.place
            if posting.board_id == board_id:
                return None
            is_overtaken = posting.board_id != replacing and (posting.board_id or 0) > board_id
            if is_overtaken or was_in == place != old_place:
                return place, board_id
            if place != old_place:
                locked.move_to(place)
            await self._save(locked.change, posting._replace(board_id=board_id))
            return (old_place, posting.board_id) if posting.board_id else None

    async def note_taken_away(self, match_id: int, user_id: int) -> None:
        """A player has moved the match to a place that their opponent may be unable to see."""
        async with self._service.locked(match_id) as locked:
            other = 1 - (locked.match.side_of(user_id) or 0)
            if locked.match.status == "playing" and locked.match.players[other]:
                locked.excuse(other)
                posting = (await self.of(match_id))._replace(left_behind=other, told_in=None)
                await self._save(locked.change, posting)

    async def note_acted_in(self, match: Match, user_id: int, place: int) -> None:
        """A player who was left behind has found the board, or shows where they can be told."""
        posting = await self.of(match.id)
        if posting.left_behind is None or posting.left_behind != match.side_of(user_id):
            return
        async with self._service.change(durable=False) as change:
            posting = await self.of(match.id)
            if place == match.place:
                await self._save(change, posting._replace(left_behind=None, told_in=None))
            else:
                await self._save(change, posting._replace(told_in=place))

    async def note_place_lost(self, place: int, refuge: int | None) -> None:
        """Stop the clocks of the matches in a place, and show them in `refuge` if there is one.

        Whoever queued there can no longer be told of a match, so their place ends.
        """
        async with self._service.change(durable=False) as change:
            await seeks.delete_in(change.tx, place)
        for match in await matches.in_place(self._service.db, place, "playing"):
            with suppress(Refusal):
                await self._strand(match.id, place, match.channel_id if match.thread_id else refuge)

    async def _strand(self, match_id: int, place: int, refuge: int | None) -> None:
        async with self._service.locked(match_id) as locked:
            if locked.match.status == "playing" and locked.match.place == place:
                locked.restart_turn()
                if refuge:
                    locked.move_to(refuge)
                await self._save(locked.change, (await self.of(match_id))._replace(board_id=None))

    async def _save(self, change: Change, posting: Posting) -> None:
        await postings.save(change.tx, posting)
        change.after_commit.append(lambda: self._known.update({posting.match_id: posting}))
