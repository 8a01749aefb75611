"""Finished matches, a row for each person in them: the record from which standings follow."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Result(NamedTuple):
    match_id: int
    player_id: int
    opponent_id: int | None
    circle_id: int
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


_COLUMNS = """match_id, player_id, opponent_id, guild_id, season, game, length, level, assisted,
    won, gammons_won, gammons_lost, rolls, doubles, old_rating, new_rating, rated, void,
    opponent_forgotten"""
_SELECT = f"SELECT {_COLUMNS} FROM results"


async def add(tx: Transaction, results: list[Result]) -> None:
    marks = ", ".join("?" * len(Result._fields))
    await tx.run_for_each(f"INSERT INTO results ({_COLUMNS}) VALUES ({marks})", results)


async def of_match(db: Reader, match_id: int) -> list[Result]:
    """White's first."""
    rows = await db.rows(f"{_SELECT} WHERE match_id = ? ORDER BY id", [match_id])
    return [Result(*row) for row in rows]


async def everything(db: Reader) -> list[Result]:
    return [Result(*row) for row in await db.rows(f"{_SELECT} ORDER BY id")]


async def following(
    db: Reader, circle_id: int, season: int, after: int, most: int
) -> tuple[list[Result], int]:
    """Some of a season's results, in order and of whole matches, and the `after` for the rest."""
    rows = await db.rows(
        f"""SELECT {_COLUMNS}, id FROM results WHERE guild_id = ? AND season = ? AND id > ?
        ORDER BY id LIMIT ?""",
        (circle_id, season, after, most + 1),
    )
    if len(rows) > most:
        rows = [row for row in rows if row["match_id"] != rows[-1]["match_id"]]
    return [Result(*row[:-1]) for row in rows], rows[-1]["id"] if rows else after


async def games_rated(db: Reader, result: Result) -> list[str]:
    """The games at which its two players already have a rated result in its season."""
    rows = await db.rows(
        """SELECT DISTINCT game FROM results
        WHERE player_id = ? AND opponent_id = ? AND season = ? AND new_rating IS NOT NULL""",
        (result.player_id, result.opponent_id, result.season),
    )
    return [game for (game,) in rows]


async def note_forgotten(tx: Transaction, season: int, player_id: int) -> bool:
    """Mark the season's rated results against a player, and say whether there are any."""
    theirs = """SELECT match_id FROM results
        WHERE player_id = :player AND season = :season AND new_rating IS NOT NULL"""
    given = {"season": season, "player": player_id}
    await tx.run(
        f"""UPDATE results SET opponent_forgotten = 1
        WHERE opponent_id = :player AND match_id IN ({theirs})""",
        given,
    )
    return await tx.row(f"{theirs} LIMIT 1", given) is not None


async def set_void(tx: Transaction, match_id: int) -> None:
    await tx.run("UPDATE results SET void = 1 WHERE match_id = ?", [match_id])


async def set_ratings(tx: Transaction, results: Iterable[Result]) -> None:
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
