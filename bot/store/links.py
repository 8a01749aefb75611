"""Who holds a key to the touch board, for where, and until when."""

from typing import NamedTuple

from bot.clock import DAY
from bot.store.database import Reader, Transaction
from bot.store.players import is_guest

LIFE = DAY


class Link(NamedTuple):
    user_id: int
    circle_id: int
    channel_id: int
    """Where it was asked for, which shows that the person can see that place."""
    match_id: int | None
    """The match that it was asked for, if any."""
    expires_at: float
    exercise: str | None = None
    """The code of the puzzle or lesson that it opens instead."""
    rotation: str = ""
    """The games that the puzzles after that one are taken from, if any were asked for."""
    parent_id: int | None = None
    """The channel above, if it was asked for in a thread."""
    name: str = ""
    """What to call its person, if they start their first match in the circle with it."""
    answer: str | None = None
    """What they answered to the exercise."""
    id: int = 0

    @property
    def is_guest(self) -> bool:
        return is_guest(self.user_id)

    def was_made_by(self, when: float) -> bool:
        return self.expires_at <= when + LIFE


_COLUMNS = """user_id, guild_id, channel_id, match_id, expires_at, exercise, rotation, parent_id,
    name, answer"""


async def add(tx: Transaction, key_hash: str, link: Link) -> int:
    await tx.run(
        f"INSERT INTO links (key_hash, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (key_hash, *link[:-1]),
    )
    return await tx.last_id()


async def beyond_the_latest(db: Reader, user_id: int, count: int) -> list[int]:
    """The ids of a person's links, but for so many of the latest."""
    rows = await db.rows(
        "SELECT id FROM links WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?",
        (user_id, count),
    )
    return [link_id for (link_id,) in rows]


async def get(db: Reader, key_hash: str) -> Link | None:
    row = await db.row(f"SELECT {_COLUMNS}, id FROM links WHERE key_hash = ?", [key_hash])
    return Link(*row) if row else None


async def set_exercise(tx: Transaction, key_hash: str, code: str) -> None:
    await tx.run(
        "UPDATE links SET exercise = ?, answer = NULL WHERE key_hash = ?", (code, key_hash)
    )


async def set_answer(tx: Transaction, key_hash: str, code: str, answer: str) -> None:
    """Unless the link has moved on from that exercise."""
    await tx.run(
        "UPDATE links SET answer = ? WHERE key_hash = ? AND exercise = ?", (answer, key_hash, code)
    )


async def delete(tx: Transaction, link_id: int) -> None:
    await tx.run("DELETE FROM links WHERE id = ?", [link_id])
