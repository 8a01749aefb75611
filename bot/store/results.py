"""Finished matches, a row for each person in them: the record from which standings follow."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Result(NamedTuple):
    match_id: int
    player_id: int
    opponent_id: int | None
    guild_id: int
    season: int
    game: str
    length: int
    level: str | None
    assisted: bool
    won: bool
    gammons_won: int
    gammons_lost: int
    rolls: int
    doubles: int
    old_rating: float | None = None
    new_rating: float | None = None


_SELECT = f"SELECT {', '.join(Result._fields)} FROM results"


async def add(tx: Transaction, results: list[Result]) -> None:
    await tx.insert("results", *(result._asdict() for result in results))


async def of_match(db: Reader, match_id: int) -> list[Result]:
    """White's first."""
    rows = await db.rows(f"{_SELECT} WHERE match_id = ? ORDER BY id", [match_id])
    return [Result(*row) for row in rows]


async def everything(db: Reader) -> list[Result]:
    return [Result(*row) for row in await db.rows(f"{_SELECT} ORDER BY id")]


async def recent_ratings(db: Reader, player_id: int, season: int, limit: int) -> list[float]:
    """The rating before the last `limit` rated matches, and after each of them."""
    rows = await db.rows(
        """SELECT old_rating, new_rating FROM results
        WHERE player_id = ? AND season = ? AND new_rating IS NOT NULL ORDER BY id DESC LIMIT ?""",
        (player_id, season, limit),
    )
    return [rows[-1][0], *(row[1] for row in reversed(rows))] if rows else []
