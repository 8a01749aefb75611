"""Matches that were brought as files: whose each is, and whom the file names."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.players import Player


class Import(NamedTuple):
    match_id: int
    owner: Player
    digest: str
    named: tuple[Player, Player]
    """The file's left and right columns."""
    brought_at: float


async def add(tx: Transaction, new: Import) -> None:
    row = new.match_id, new.owner.id, new.digest, *(player.id for player in new.named)
    await tx.run("INSERT INTO imports VALUES (?, ?, ?, ?, ?)", row)


async def of_person(db: Reader, user_id: int) -> list[Import]:
    """The latest first."""
    rows = await db.rows(
        """SELECT match_id, owner_id, o.name, digest, left_id, l.name, right_id, r.name, offered_at
        FROM players o JOIN imports ON owner_id = o.id JOIN matches ON matches.id = match_id
            JOIN players l ON l.id = left_id JOIN players r ON r.id = right_id
        WHERE o.user_id = ? ORDER BY match_id DESC""",
        [user_id],
    )
    return [
        Import(
            match_id,
            Player(owner_id, user_id, name),
            digest,
            (Player(left_id, None, left), Player(right_id, None, right)),
            at,
        )
        for match_id, owner_id, name, digest, left_id, left, right_id, right, at in rows
    ]


async def delete(tx: Transaction, old: Import) -> None:
    """With its match, its review and its names."""
    await tx.run("DELETE FROM matches WHERE id = ?", [old.match_id])
    await tx.run("DELETE FROM players WHERE id IN (?, ?)", [player.id for player in old.named])


async def delete_review(tx: Transaction, match_id: int) -> None:
    await tx.run("DELETE FROM reviews WHERE match_id = ?", [match_id])
