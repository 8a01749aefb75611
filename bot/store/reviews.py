"""Reviews of finished matches, who is waiting for one, and each player's errors over all."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from bot.store.database import Reader, Transaction


class JudgedTurn(NamedTuple):
    """The house's `Verdict` on one turn, with its best play as text; or its `CubeVerdict`."""

    best: str
    loss: float
    cost: float
    luck: float
    chance: float
    judge: str
    action: Sequence[Any] = ()
    """The fields of a `CubeAction`, if it is about the cube."""
    is_close: bool = False


class Errors(NamedTuple):
    matches: int = 0
    decisions: int = 0
    loss: float = 0

    @property
    def rate(self) -> float:
        """Thousandths of a point lost per unforced decision."""
        return 1000 * self.loss / max(self.decisions, 1)


_CUBE = [f"cube_{name}" for name in Errors._fields]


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


async def add_errors(tx: Transaction, player_id: int, checkers: Errors, cube: Errors) -> None:
    added = ", ".join(f"{name} = {name} + excluded.{name}" for name in (*Errors._fields, *_CUBE))
    await tx.run(
        f"""INSERT INTO error_totals VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (player_id) DO UPDATE SET {added}""",
        [player_id, *checkers, *cube],
    )


async def errors_of(db: Reader, player_ids: Collection[int], *, cube: bool = False) -> Errors:
    sums = ", ".join(f"sum({name})" for name in (_CUBE if cube else Errors._fields))
    [(matches, decisions, loss)] = await db.rows(
        f"""SELECT {sums} FROM error_totals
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
