"""The messages that show a match in Discord. Only that front end reads or writes them."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Posting(NamedTuple):
    match_id: int
    card_id: int | None = None
    """The message with the challenge and the dice hash."""
    card_settled: bool = False
    """Whether the card says how the challenge was answered."""
    board_id: int | None = None
    announced: bool = False
    """Whether the channel above the match's thread has been told the result."""
    left_behind: int | None = None
    """The side that may not see where the other has moved the match, until it acts there."""
    pictured_seq: int = 0
    """The event up to which each finished game has had its final picture."""
    told_in: int | None = None
    """The channel in which the side that is left behind last acted, and so is told of its turns."""
    result_id: int | None = None
    """The message that told the channel the result. Earlier releases did not note it."""


async def of_matches(db: Reader, match_ids: Collection[int]) -> dict[int, Posting]:
    """One for each match; a blank one where nothing is posted yet."""
    rows = await db.rows(
        "SELECT * FROM postings WHERE match_id IN (SELECT value FROM json_each(?))",
        [json.dumps(list(match_ids))],
    )
    found = {row["match_id"]: Posting(*row) for row in rows}
    return {match_id: found.get(match_id, Posting(match_id)) for match_id in match_ids}


async def shown_by(db: Reader, place: int, message_id: int) -> int | None:
    """The id of the match whose card or board this message is."""
    row = await db.row(
        """SELECT id FROM matches JOIN postings ON match_id = id
        WHERE coalesce(thread_id, channel_id) = ? AND ? IN (card_id, board_id)""",
        (place, message_id),
    )
    return row[0] if row else None


async def save(tx: Transaction, posting: Posting) -> None:
    """Does nothing if the match has been deleted meanwhile."""
    await tx.run(
        """REPLACE INTO postings SELECT id, :card_id, :card_settled, :board_id, :announced,
        :left_behind, :pictured_seq, :told_in, :result_id FROM matches WHERE id = :match_id""",
        posting._asdict(),
    )
