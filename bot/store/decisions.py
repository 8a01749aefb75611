"""Each decision of a reviewed match as a row, and the matches that are still to get theirs."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Reader, Transaction

CUBE = "cube"
"""The phase of a decision about the cube."""


class Decision(NamedTuple):
    """One about the cube has no dice, and `played` and `best` are roll, double, take or pass.

    The position, the side and the score are always those of the side on roll: for a take or a
    pass, the doubler's, before the double.
    """

    match_id: int
    seq: int
    """How many events the match had before it."""
    player_id: int
    game: str
    phase: str
    position: str
    dice: str
    played: str
    best: str
    loss: float
    is_puzzle: bool
    """Whether it was a mistake, with one play that is clearly the best."""
    side: int = 0
    my_need: int = 0
    """0 at tavli, where a puzzle is played for points. From here on, as in the house's `Score`."""
    their_need: int = 0
    cube: int = 1
    owned: bool | None = None
    crawford: bool = False


class Total(NamedTuple):
    match_id: int
    phase: str
    decisions: int
    loss: float


_THEIRS = "player_id IN (SELECT value FROM json_each(:players))"


async def save(tx: Transaction, match_id: int, decisions: list[Decision]) -> None:
    marks = ", ".join("?" * len(Decision._fields))
    await tx.run_for_each(f"REPLACE INTO decisions VALUES ({marks})", decisions)
    await remove_from_backlog(tx, match_id)


async def totals(db: Reader, player_ids: Collection[int], most_matches: int) -> list[Total]:
    """Of the checker plays in the players' latest matches without a hint, the earliest first."""
    rows = await db.rows(
        f"""SELECT match_id, phase, count(*), sum(loss) FROM decisions
        WHERE {_THEIRS} AND phase != '{CUBE}' AND match_id IN (
            SELECT DISTINCT match_id FROM decisions JOIN matches ON id = match_id
            WHERE {_THEIRS} AND NOT assisted ORDER BY match_id DESC LIMIT :most)
        GROUP BY match_id, phase ORDER BY match_id""",
        {"players": json.dumps(list(player_ids)), "most": most_matches},
    )
    return [Total(*row) for row in rows]


async def puzzles_of(db: Reader, player_ids: Collection[int], limit: int) -> list[Decision]:
    """The latest match first, and in each the worst mistake."""
    rows = await db.rows(
        f"""SELECT * FROM decisions WHERE {_THEIRS} AND is_puzzle
        ORDER BY match_id DESC, loss DESC LIMIT :limit""",
        {"players": json.dumps(list(player_ids)), "limit": limit},
    )
    return [Decision(*row) for row in rows]


async def add_to_backlog(tx: Transaction, match_id: int) -> None:
    tx.queue("INSERT OR IGNORE INTO review_backlog VALUES (?)", [match_id])


async def remove_from_backlog(tx: Transaction, match_id: int) -> None:
    await tx.run("DELETE FROM review_backlog WHERE match_id = ?", [match_id])


async def latest_in_backlog(db: Reader) -> int | None:
    [(match_id,)] = await db.rows("SELECT max(match_id) FROM review_backlog")
    return int(match_id) if match_id else None
