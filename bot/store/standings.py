"""Running totals of results, on one ladder for each way of slicing them."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.store.database import Reader, Transaction

ALL_GAMES = "all"
PEOPLE = "people"
UNRATED = "unrated"
FIRST_RATING = 1500.0
ESTABLISHED = 3
"""A rating is provisional until it is built on so many different opponents."""


class Ladder(NamedTuple):
    guild_id: int
    season: int
    game: str = ALL_GAMES
    against: str = PEOPLE
    """`PEOPLE` in rated matches, `UNRATED`, a level of the house, or one opponent's player id."""


class Standing(NamedTuple):
    rating: float = FIRST_RATING
    experience: int = 0
    wins: int = 0
    losses: int = 0
    streak: int = 0
    """Wins in a row, or minus the losses in a row."""
    gammons_won: int = 0
    gammons_lost: int = 0
    rolls: int = 0
    doubles: int = 0
    opponents: int = 0
    """Different ones. They are counted only where there is a rating."""


class Rung(NamedTuple):
    rank: int
    name: str | None
    """None for someone who has been forgotten."""
    rating: float
    wins: int
    losses: int
    provisional: bool


_TOTALS = ", ".join(Standing._fields)
_ON_LADDER = "s.guild_id = ? AND s.season = ? AND s.game = ? AND against = ?"
_NAMED = f"""FROM standings s JOIN players p ON p.id = player_id
    JOIN guilds g ON g.id = s.guild_id
    WHERE {_ON_LADDER} AND NOT unlisted AND (user_id IS NOT NULL OR s.season < g.season)"""
"""A forgotten player leaves the running season, but keeps their place in one that is over."""
_PROVISIONAL = (
    f"against = '{PEOPLE}' AND opponents < {ESTABLISHED} AND s.season >= provisional_since"
)
_RANKED = f"""SELECT rank() OVER (ORDER BY {_PROVISIONAL}, rating DESC, wins DESC, losses) AS place,
    name, rating, wins, losses, {_PROVISIONAL}, user_id {_NAMED}"""


async def get(db: Reader, ladder: Ladder, player_id: int) -> Standing:
    row = await db.row(
        f"SELECT {_TOTALS} FROM standings s WHERE {_ON_LADDER} AND player_id = ?",
        (*ladder, player_id),
    )
    return Standing(*row) if row else Standing()


async def save(tx: Transaction, totals: Mapping[tuple[Ladder, int], Standing]) -> None:
    """Each by its ladder and its player's id."""
    columns = *Ladder._fields, "player_id", *Standing._fields
    await tx.run_for_each(
        f"REPLACE INTO standings ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
        [(*ladder, player_id, *standing) for (ladder, player_id), standing in totals.items()],
    )


async def clear(tx: Transaction) -> None:
    await tx.run("DELETE FROM standings")


async def clear_season(tx: Transaction, guild_id: int, season: int) -> None:
    await tx.run("DELETE FROM standings WHERE guild_id = ? AND season = ?", (guild_id, season))


async def size(db: Reader, ladder: Ladder) -> int:
    [(count,)] = await db.rows(f"SELECT count(*) {_NAMED}", ladder)
    return int(count)


async def rungs(db: Reader, ladder: Ladder, skip: int, limit: int) -> list[Rung]:
    """Established ratings first, then provisional ones. Where ratings are level, as they always
    are against the house, wins decide.
    """
    rows = await db.rows(
        f"{_RANKED} ORDER BY place, player_id LIMIT ? OFFSET ?", (*ladder, limit, skip)
    )
    return [Rung(*row[:-1]) for row in rows]


async def rung_of(db: Reader, ladder: Ladder, user_id: int) -> Rung | None:
    row = await db.row(f"SELECT * FROM ({_RANKED}) WHERE user_id = ?", (*ladder, user_id))
    return Rung(*row[:-1]) if row else None
