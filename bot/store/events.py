"""A match's events. They are only ever appended, and `(match, seq)` can be written once."""

import json
from collections.abc import Sequence
from dataclasses import fields

from bot.rules import Step
from bot.rules.events import Conceded, Cubed, Event, Forfeited, Opened, Played, Rolled
from bot.store.database import Reader, Transaction

_FACES = range(1, 7)
_KINDS = {Opened: "opened", Rolled: "rolled", Played: "played", Forfeited: "forfeited"}
_KINDS |= {Cubed: "cubed", Conceded: "conceded"}


async def append(tx: Transaction, match_id: int, after: int, events: Sequence[Event]) -> None:
    """Raises `ValueError` if one of their numbers is taken."""
    taken = "SELECT 1 FROM events WHERE match_id = ? AND seq > ? AND seq <= ? LIMIT 1"
    if await tx.lookup(taken, (match_id, after, after + len(events))):
        raise ValueError("it has events beyond its last")
    for seq, event in enumerate(events, start=after + 1):
        row = match_id, seq, _KINDS[type(event)], _encode(event)
        tx.queue("INSERT INTO events (match_id, seq, kind, data) VALUES (?, ?, ?, ?)", row)


async def since(db: Reader, match_id: int, after: int = 0, last: int = 2**62) -> list[Event]:
    """Raises `ValueError` or `TypeError` at a row that holds no event."""
    # As bytes, so that text which is not UTF-8 is a fault of that row and not of the query.
    rows = await db.rows(
        """SELECT CAST(kind AS BLOB), CAST(data AS BLOB) FROM events
        WHERE match_id = ? AND seq > ? AND seq <= ? ORDER BY seq""",
        (match_id, after, last),
    )
    return [_decode(kind.decode(), data.decode()) for kind, data in rows]


def _encode(event: Event) -> str:
    return json.dumps([getattr(event, f.name) for f in fields(event)], separators=(",", ":"))


def _decode(kind: str, data: str) -> Event:
    match kind, json.loads(data):
        case "opened", [[white, black]] if white in _FACES and black in _FACES:
            return Opened((white, black))
        case "rolled", [[first, second]] if first in _FACES and second in _FACES:
            return Rolled((first, second))
        case "played", [steps, forced]:
            return Played(tuple(Step(*step) for step in steps), forced)
        case "forfeited", [side, cause]:
            return Forfeited(side, cause)
        case "cubed", ["double" | "take" | "pass" as act]:
            return Cubed(act)
        case "conceded", [0 | 1 as side, int(points)]:
            return Conceded(side, points)
    raise ValueError(f"Unknown event: {kind} {data}")
