"""Running totals of results, on one ladder for each way of slicing them."""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.store.database import Reader, Transaction

ALL_GAMES = "all"
PEOPLE = "people"
UNRATED = "unrated"
FIRST_RATING = 1500.0
MEDALS = 3
ESTABLISHED = 3
"""A rating is provisional until it is built on so many different opponents."""


class Ladder(NamedTuple):
    circle_id: int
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
    medal: int | None = None
    """1, 2 or 3. It needs a win; and in a season that is over, a place on its podium."""


_TOTALS = ", ".join(Standing._fields)
_ON_LADDER = "s.guild_id = ? AND s.season = ? AND s.game = ? AND s.against = ?"
_NAMED = f"""FROM standings s JOIN players p ON p.id = s.player_id
    JOIN guilds g ON g.id = s.guild_id
    LEFT JOIN podiums m ON m.player_id = s.player_id AND m.season = s.season
        AND m.game = s.game AND m.against = s.against
    WHERE {_ON_LADDER} AND (medal OR NOT unlisted
        AND (user_id IS NOT NULL OR s.season < forgotten_in))"""
"""A forgotten player leaves the season that was running, but keeps their place in earlier ones."""
_PROVISIONAL = (
    f"s.against = '{PEOPLE}' AND opponents < {ESTABLISHED} AND s.season >= provisional_since"
)
_ORDER = f"{_PROVISIONAL}, s.rating DESC, s.wins DESC, s.losses"
_RANKED = f"""SELECT name, s.rating, s.wins, s.losses, {_PROVISIONAL} AS provisional,
    user_id, s.player_id, medal, s.season < g.season AS has_podium,
    coalesce(medal, rank() OVER (ORDER BY medal IS NULL, {_ORDER})) AS place,
    rank() OVER (ORDER BY s.wins = 0, {_ORDER}) AS among_winners
    {_NAMED}"""
_KEEP_MEDALLISTS = f"""INSERT OR IGNORE INTO standings
    SELECT guild_id, season, game, against, id, {", ".join(map(str, Standing()))}
    FROM podiums JOIN players ON id = player_id"""
"""They stay on the ladder of their medal, even if all their results are voided later."""


async def get(db: Reader, ladder: Ladder, player_id: int) -> Standing:
    row = await db.row(
        f"SELECT {_TOTALS} FROM standings s WHERE {_ON_LADDER} AND player_id = ?",
        (*ladder, player_id),
    )
    return Standing(*row) if row else Standing()


async def save(tx: Transaction, totals: Mapping[tuple[Ladder, int], Standing]) -> None:
    """Each by its ladder and its player's id."""
    columns = "guild_id", "season", "game", "against", "player_id", *Standing._fields
    await tx.run_for_each(
        f"REPLACE INTO standings ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
        [(*ladder, player_id, *standing) for (ladder, player_id), standing in totals.items()],
    )


async def clear(tx: Transaction) -> None:
    await tx.run("DELETE FROM standings")
    await tx.run(_KEEP_MEDALLISTS)


async def delete(tx: Transaction, lines: Iterable[tuple[Ladder, int]]) -> None:
    """Each by its ladder and its player's id."""
    for ladder, player_id in lines:
        wanted = f"{_ON_LADDER} AND player_id = ?"
        tx.queue(f"DELETE FROM standings AS s WHERE {wanted}", (*ladder, player_id))
        tx.queue(f"{_KEEP_MEDALLISTS} WHERE player_id = ?", [player_id])


async def size(db: Reader, ladder: Ladder) -> int:
    [(count,)] = await db.rows(f"SELECT count(*) {_NAMED}", ladder)
    return int(count)


async def rungs(db: Reader, ladder: Ladder, skip: int, limit: int) -> list[Rung]:
    """Established ratings first, then provisional ones. Where ratings are level, as they always
    are against the house, wins decide.
    """
    rows = await db.rows(
        f"{_RANKED} ORDER BY place, s.player_id LIMIT ? OFFSET ?", (*ladder, limit, skip)
    )
    return [_rung(row) for row in rows]


async def rung_of(db: Reader, ladder: Ladder, user_id: int) -> Rung | None:
    row = await db.row(f"SELECT * FROM ({_RANKED}) WHERE user_id = ?", (*ladder, user_id))
    return _rung(row) if row else None


async def save_podium(tx: Transaction, ladder: Ladder) -> None:
    """Keep the medals on one of the running season's ladders as they are on show."""
    await tx.run(
        f"""INSERT INTO podiums SELECT player_id, ?, ?, ?, among_winners, rating, wins, losses,
        provisional FROM ({_RANKED}) WHERE among_winners <= {MEDALS} AND wins""",
        (ladder.season, ladder.game, ladder.against, *ladder),
    )


async def podium(db: Reader, circle_id: int, season: int) -> list[Rung]:
    """Of the overall ladder of a season that is over, as it was announced."""
    rows = await db.rows(
        """SELECT medal, name, rating, wins, losses, provisional, medal
        FROM players JOIN podiums ON player_id = id
        WHERE guild_id = ? AND season = ? AND game = ? AND against = ? ORDER BY medal, id""",
        Ladder(circle_id, season),
    )
    return [Rung(*row) for row in rows]


def _rung(row: sqlite3.Row) -> Rung:
    leads = row["among_winners"] <= MEDALS and row["wins"]
    medal = row["medal"] if row["has_podium"] else row["among_winners"] if leads else None
    return Rung._make([row["place"], *row[:5], medal])
