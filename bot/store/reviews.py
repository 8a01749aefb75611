"""Reviews of finished matches, who is waiting for one, and each player's errors over all."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class JudgedTurn(NamedTuple):
    """The house's `Verdict` on one turn, with its best play as text."""

    best: str
    loss: float
    cost: float
    luck: float
    chance: float
    judge: str


class Errors(NamedTuple):
    matches: int = 0
    decisions: int = 0
    loss: float = 0

    @property
    def rate(self) -> float:
        """Thousandths of a point lost per unforced decision."""
        return 1000 * self.loss / max(self.decisions, 1)


class Request(NamedTuple):
    """Someone who waits for a review, and where and how to tell them that it is ready."""

    match_id: int
    user_id: int
    channel_id: int
    """0 if they cannot be told there."""
    language: str


async def exists(db: Reader, match_id: int) -> bool:
    return await db.row("SELECT 1 FROM reviews WHERE match_id = ?", [match_id]) is not None


async def get(db: Reader, match_id: int) -> list[JudgedTurn] | None:
    row = await db.row("SELECT data FROM reviews WHERE match_id = ?", [match_id])
    return [JudgedTurn(*turn) for turn in json.loads(row[0])] if row else None


async def save(tx: Transaction, match_id: int, turns: list[JudgedTurn]) -> None:
    await tx.insert("reviews", {"match_id": match_id, "data": json.dumps(turns)})


async def add_errors(tx: Transaction, player_id: int, errors: Errors) -> None:
    await tx.run(
        """INSERT INTO error_totals VALUES (:player, :matches, :decisions, :loss)
        ON CONFLICT (player_id) DO UPDATE SET matches = matches + :matches,
            decisions = decisions + :decisions, loss = loss + :loss""",
        {"player": player_id, **errors._asdict()},
    )


async def errors_of(db: Reader, player_ids: Collection[int]) -> Errors:
    [(matches, decisions, loss)] = await db.rows(
        """SELECT sum(matches), sum(decisions), sum(loss) FROM error_totals
        WHERE player_id IN (SELECT value FROM json_each(?))""",
        [json.dumps(list(player_ids))],
    )
    return Errors(matches, decisions, loss) if matches else Errors()


async def add_request(tx: Transaction, request: Request) -> int:
    await tx.insert("review_requests", request._asdict())
    return await tx.last_id()


async def all_requests(db: Reader) -> dict[int, Request]:
    """By id. The queue's bound keeps them few."""
    rows = await db.rows(f"SELECT id, {', '.join(Request._fields)} FROM review_requests")
    return {request_id: Request(*values) for request_id, *values in rows}


async def delete_request(tx: Transaction, request_id: int) -> None:
    await tx.run("DELETE FROM review_requests WHERE id = ?", [request_id])
