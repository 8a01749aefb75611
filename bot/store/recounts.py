"""The seasons whose standings no longer follow from their results, and must be worked out again."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Recount(NamedTuple):
    circle_id: int
    season: int
    requests: int
    """Goes up with each change to its results, so a recount can tell that it has missed one."""


async def request(tx: Transaction, circle_id: int, season: int) -> None:
    await tx.run(
        """INSERT INTO recounts VALUES (?, ?, 1)
        ON CONFLICT (guild_id, season) DO UPDATE SET requests = requests + 1""",
        (circle_id, season),
    )


async def owed(db: Reader, circle_id: int) -> list[Recount]:
    """The latest season first."""
    rows = await db.rows("SELECT * FROM recounts WHERE guild_id = ? ORDER BY 2 DESC", [circle_id])
    return [Recount(*row) for row in rows]


async def close(tx: Transaction, recount: Recount) -> None:
    await tx.run("DELETE FROM recounts WHERE guild_id = ? AND season = ?", recount[:2])
