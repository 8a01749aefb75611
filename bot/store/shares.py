"""What each player of a finished match has chosen about showing it to the world."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Share(NamedTuple):
    match_id: int
    side: int
    token: str | None = None
    """Of this side's replay link, if it has one. It is no key, so it is kept as it is."""
    consents: bool = False
    """Whether the other side's link may show this side's name."""
    id: int = 0


_SELECT = "SELECT match_id, side, token, consents, shares.id FROM shares"


async def of_side(db: Reader, match_id: int, side: int) -> Share:
    row = await db.row(f"{_SELECT} WHERE match_id = ? AND side = ?", (match_id, side))
    return Share(*row) if row else Share(match_id, side)


async def by_token(db: Reader, token: str) -> Share | None:
    row = await db.row(f"{_SELECT} WHERE token = ?", [token])
    return Share(*row) if row else None


async def save(tx: Transaction, share: Share) -> None:
    await tx.run(
        """INSERT INTO shares (match_id, side, token, consents) VALUES (?, ?, ?, ?)
        ON CONFLICT (match_id, side) DO UPDATE
        SET token = excluded.token, consents = excluded.consents""",
        share[:-1],
    )


async def delete_for(tx: Transaction, user_id: int) -> list[Share]:
    """Both sides' of every match that the person played. Returns what they were."""
    seated = "SELECT matches.id FROM players JOIN matches ON {} = players.id WHERE user_id = :user"
    theirs = f"match_id IN ({seated.format('white_id')} UNION {seated.format('black_id')})"
    rows = await tx.rows(f"{_SELECT} WHERE {theirs}", {"user": user_id})
    await tx.run(f"DELETE FROM shares WHERE {theirs}", {"user": user_id})
    return [Share(*row) for row in rows]
