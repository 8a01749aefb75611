"""Who holds a key to the touch board, for where, and until when."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Link(NamedTuple):
    user_id: int
    guild_id: int
    channel_id: int
    """Where it was asked for, which shows that the person can see that place."""
    match_id: int | None
    """The match that it was asked for, if any."""
    expires_at: float
    exercise: str | None = None
    """The code of the puzzle or lesson that it opens instead."""


async def add(tx: Transaction, key_hash: str, link: Link, keep: int) -> int:
    """Only the person's latest `keep` links stay."""
    await tx.insert("links", {"key_hash": key_hash, **link._asdict()})
    link_id = await tx.last_id()
    await tx.run(
        """DELETE FROM links WHERE user_id = :user AND id NOT IN
            (SELECT id FROM links WHERE user_id = :user ORDER BY id DESC LIMIT :keep)""",
        {"user": link.user_id, "keep": keep},
    )
    return link_id


async def get(db: Reader, key_hash: str) -> Link | None:
    row = await db.row(
        f"SELECT {', '.join(Link._fields)} FROM links WHERE key_hash = ?", [key_hash]
    )
    return Link(*row) if row else None


async def set_exercise(tx: Transaction, key_hash: str, code: str) -> None:
    await tx.run("UPDATE links SET exercise = ? WHERE key_hash = ?", (code, key_hash))


async def delete(tx: Transaction, link_id: int) -> None:
    await tx.run("DELETE FROM links WHERE id = ?", [link_id])
