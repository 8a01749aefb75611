"""Running totals of results, on one ladder for each way of slicing them."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction

ALL_GAMES = "all"
PEOPLE = "people"
FIRST_RATING = 1500.0


class Ladder(NamedTuple):
    guild_id: int
    season: int
    game: str = ALL_GAMES
    against: str = PEOPLE
    """`PEOPLE`, a level of the house, or one opponent's player id."""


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


class Rung(NamedTuple):
    rank: int
    name: str | None
    """None for someone who has been forgotten."""
    rating: float
    wins: int
    losses: int


_TOTALS = ", ".join(Standing._fields)
_ON_LADDER = "s.guild_id = ? AND season = ? AND game = ? AND against = ?"
_NAMED = f"""FROM standings s JOIN players p ON p.id = player_id
    WHERE {_ON_LADDER}
        AND (user_id IS NOT NULL OR season < (SELECT season FROM guilds WHERE id = s.guild_id))"""
"""A forgotten player leaves the running season, but keeps their place in one that is over."""
_RANKED = f"""SELECT rank() OVER (ORDER BY rating DESC, wins DESC, losses) AS place,
    name, rating, wins, losses, user_id {_NAMED}"""


async def get(db: Reader, ladder: Ladder, player_id: int) -> Standing:
    row = await db.row(
        f"SELECT {_TOTALS} FROM standings s WHERE {_ON_LADDER} AND player_id = ?",
        (*ladder, player_id),
    )
    return Standing(*row) if row else Standing()


async def save(tx: Transaction, ladder: Ladder, player_id: int, standing: Standing) -> None:
    row = {**ladder._asdict(), "player_id": player_id, **standing._asdict()}
    await tx.insert("standings", row, replace=True)


async def clear(tx: Transaction) -> None:
    await tx.run("DELETE FROM standings")


async def size(db: Reader, ladder: Ladder) -> int:
    [(count,)] = await db.rows(f"SELECT count(*) {_NAMED}", ladder)
    return int(count)


async def rungs(db: Reader, ladder: Ladder, skip: int, limit: int) -> list[Rung]:
    """By rating, and where that is level, as it always is against the house, by wins."""
    rows = await db.rows(
        f"{_RANKED} ORDER BY place, player_id LIMIT ? OFFSET ?", (*ladder, limit, skip)
    )
    return [Rung(*row[:-1]) for row in rows]


async def rung_of(db: Reader, ladder: Ladder, user_id: int) -> Rung | None:
    row = await db.row(f"SELECT * FROM ({_RANKED}) WHERE user_id = ?", (*ladder, user_id))
    return Rung(*row[:-1]) if row else None
