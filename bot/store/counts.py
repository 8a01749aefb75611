"""Figures for the host. Each costs the same however long the history is."""

from bot.store.database import Reader


async def matches_playing(db: Reader) -> int:
    [(count,)] = await db.rows(
        "SELECT count(*) FROM matches INDEXED BY matches_playing WHERE status = 'playing'"
    )
    return int(count)


async def matches_made(db: Reader) -> int:
    """Challenges and imported files too, and those that have been deleted since."""
    row = await db.row("SELECT seq FROM sqlite_sequence WHERE name = 'matches'")
    return int(row[0]) if row else 0
