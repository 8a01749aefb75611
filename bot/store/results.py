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
    rated: bool = True
    """False for a match between people that counts for no rating."""
    void: bool = False
    """Whether a manager has struck it from all standings."""
    opponent_forgotten: bool = False
    """While the season ran. All such opponents count as one, as they may be one person."""


_SELECT = f"SELECT {', '.join(Result._fields)} FROM results"


async def add(tx: Transaction, results: list[Result]) -> None:
    await tx.insert("results", *(result._asdict() for result in results))


async def of_match(db: Reader, match_id: int) -> list[Result]:
    """White's first."""
    rows = await db.rows(f"{_SELECT} WHERE match_id = ? ORDER BY id", [match_id])
    return [Result(*row) for row in rows]


async def everything(db: Reader) -> list[Result]:
    return [Result(*row) for row in await db.rows(f"{_SELECT} ORDER BY id")]


async def of_season(db: Reader, guild_id: int, season: int) -> list[Result]:
    rows = await db.rows(
        f"{_SELECT} WHERE guild_id = ? AND season = ? ORDER BY id", (guild_id, season)
    )
    return [Result(*row) for row in rows]


async def games_rated(db: Reader, result: Result) -> list[str]:
    """The games at which its two players already have a rated result in its season."""
    rows = await db.rows(
        """SELECT DISTINCT game FROM results
        WHERE player_id = ? AND opponent_id = ? AND season = ? AND new_rating IS NOT NULL""",
        (result.player_id, result.opponent_id, result.season),
    )
    return [game for (game,) in rows]


async def note_forgotten(tx: Transaction, guild_id: int, season: int, player_id: int) -> None:
    """Mark the rated results against a player, and count their opponents' opponents again."""
    theirs = (
        "FROM results WHERE player_id = :player AND season = :season AND new_rating IS NOT NULL"
    )
    given = {"guild": guild_id, "season": season, "player": player_id}
    await tx.run(
        f"""UPDATE results SET opponent_forgotten = 1
        WHERE opponent_id = :player AND match_id IN (SELECT match_id {theirs})""",
        given,
    )
    await tx.run(
        f"""UPDATE standings SET opponents = (
            SELECT count(DISTINCT CASE WHEN opponent_forgotten THEN 0 ELSE opponent_id END)
            FROM results r WHERE r.player_id = standings.player_id AND r.season = :season
                AND new_rating IS NOT NULL AND standings.game IN ('all', r.game))
        WHERE guild_id = :guild AND season = :season AND against = 'people'
            AND player_id IN (SELECT opponent_id {theirs})""",
        given,
    )


async def set_void(tx: Transaction, match_id: int) -> None:
    await tx.run("UPDATE results SET void = 1 WHERE match_id = ?", [match_id])


async def set_ratings(tx: Transaction, results: list[Result]) -> None:
    await tx.run_for_each(
        "UPDATE results SET old_rating = ?, new_rating = ? WHERE match_id = ? AND player_id = ?",
        [(r.old_rating, r.new_rating, r.match_id, r.player_id) for r in results],
    )


async def recent_ratings(db: Reader, player_id: int, season: int, limit: int) -> list[float]:
    """The rating before the last `limit` rated matches, and after each of them."""
    rows = await db.rows(
        """SELECT old_rating, new_rating FROM results
        WHERE player_id = ? AND season = ? AND new_rating IS NOT NULL ORDER BY id DESC LIMIT ?""",
        (player_id, season, limit),
    )
    return [rows[-1][0], *(row[1] for row in reversed(rows))] if rows else []
