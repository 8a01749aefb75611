"""Each server's settings, and the removal of its data."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction

DIRECT_MESSAGES = 0


class Guild(NamedTuple):
    id: int
    threads: bool = True
    length: int = 3
    clock: str = "daily"
    language: str | None = None
    """None follows the server's own language."""
    season: int = 1
    removed_at: float | None = None


async def get(db: Reader, guild_id: int) -> Guild:
    row = await db.row("SELECT * FROM guilds WHERE id = ?", [guild_id])
    return Guild(**dict(row)) if row else Guild(guild_id)


async def save(tx: Transaction, guild: Guild) -> None:
    # Not REPLACE, whose hidden delete would cascade to everything that the server has played.
    await tx.run(
        """INSERT INTO guilds
        VALUES (:id, :threads, :length, :clock, :language, :season, :removed_at)
        ON CONFLICT (id) DO UPDATE SET threads = :threads, length = :length, clock = :clock,
            language = :language, season = :season, removed_at = :removed_at""",
        guild._asdict(),
    )


async def removals(db: Reader) -> dict[int, float | None]:
    """When the bot was removed from each known server; None where it was not."""
    rows = await db.rows("SELECT id, removed_at FROM guilds WHERE id != ?", [DIRECT_MESSAGES])
    return {row["id"]: row["removed_at"] for row in rows}


async def set_removed(tx: Transaction, guild_id: int, at: float | None) -> None:
    await tx.run("UPDATE guilds SET removed_at = ? WHERE id = ?", (at, guild_id))


async def earliest_removal(db: Reader) -> float | None:
    [(at,)] = await db.rows("SELECT min(removed_at) FROM guilds")
    return None if at is None else float(at)


async def delete_removed(tx: Transaction, before: float) -> None:
    await tx.run("DELETE FROM guilds WHERE removed_at <= ?", [before])
    await tx.run(
        """DELETE FROM preferences
        WHERE NOT EXISTS (SELECT 1 FROM players WHERE players.user_id = preferences.user_id)"""
    )
