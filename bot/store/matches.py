"""A match's header: its terms, its players, where it is shown, and when it next needs a look."""

import sqlite3
from dataclasses import dataclass, field, fields
from typing import Literal

from bot.rules.match import Terms
from bot.store.database import Parameters, Reader, Transaction
from bot.store.players import Player

VERSION = 1
"""Of the events and the dice recipe under this header."""

Status = Literal["offered", "playing", "finished", "declined", "withdrawn", "expired", "abandoned"]
Owed = Literal["news", "reminder", "redraw"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    id: int = 0
    version: int = VERSION
    guild_id: int
    terms: Terms
    clock: str
    level: str | None = None
    """The house's level, in a match against the house."""
    white: Player
    """The challenger."""
    black: Player | None = None
    """None for the house, and for a challenge that anyone may accept."""
    secret: str = field(repr=False)
    salt: str = ""
    language: str
    rematch_of: int | None = None
    status: Status = "offered"
    assisted: bool = False
    seq: int = 0
    """How many events it has."""
    mover: int | None = None
    channel_id: int
    thread_id: int | None = None
    card_id: int | None = None
    """The message with the challenge and the dice hash."""
    board_id: int | None = None
    changed_at: float
    white_acted_at: float = 0
    black_acted_at: float = 0
    deadline: float | None = None
    reminded: bool = False
    owed: Owed | None = None
    """What Discord has yet to be shown. It is written with the change, so a crash loses nothing."""
    failures: int = 0
    """Attempts in a row to show it that came to nothing."""
    due_at: float | None = None

    @property
    def players(self) -> tuple[Player, Player | None]:
        return self.white, self.black

    @property
    def place(self) -> int:
        """The thread or channel that holds the board."""
        return self.thread_id or self.channel_id

    @property
    def player_to_move(self) -> Player | None:
        return None if self.mover is None else self.players[self.mover]

    def side_of(self, user_id: int) -> int | None:
        seated = (side for side, p in enumerate(self.players) if p and p.user_id == user_id)
        return next(seated, None)


_PLAIN = [f.name for f in fields(Match) if f.name not in ("id", "terms", "white", "black")]
_SELECT = """
    SELECT matches.*, w.user_id AS white_user, w.name AS white_name,
        b.user_id AS black_user, b.name AS black_name
    FROM matches JOIN players w ON w.id = white_id LEFT JOIN players b ON b.id = black_id"""


async def create(tx: Transaction, match: Match) -> int:
    await tx.insert("matches", _columns(match))
    [(match_id,)] = await tx.rows("SELECT last_insert_rowid()")
    return int(match_id)


async def update(tx: Transaction, old: Match, new: Match) -> None:
    """Write the columns that differ."""
    before = _columns(old)
    changed = {name: value for name, value in _columns(new).items() if value != before[name]}
    if changed:
        assignments = ", ".join(f"{name} = :{name}" for name in changed)
        await tx.run(f"UPDATE matches SET {assignments} WHERE id = :id", {**changed, "id": new.id})


async def get(db: Reader, match_id: int) -> Match | None:
    return next(iter(await _where(db, "matches.id = ?", [match_id])), None)


async def of_player(db: Reader, player_id: int, status: Status, limit: int = -1) -> list[Match]:
    """The latest first."""
    latest = "SELECT id FROM matches WHERE {} = :player AND status = :status " + (
        "ORDER BY changed_at DESC LIMIT :limit"
    )
    return await _where(
        db,
        f"""matches.id IN (SELECT id FROM ({latest.format("white_id")})
            UNION SELECT id FROM ({latest.format("black_id")}))
        ORDER BY changed_at DESC, matches.id DESC LIMIT :limit""",
        {"player": player_id, "status": status, "limit": limit},
    )


async def in_place(db: Reader, place: int, status: Status, limit: int = -1) -> list[Match]:
    """The latest first."""
    return await _where(
        db,
        """coalesce(thread_id, channel_id) = ? AND status = ?
        ORDER BY changed_at DESC, matches.id DESC LIMIT ?""",
        (place, status, limit),
    )


async def open_rematch(db: Reader, original_id: int) -> Match | None:
    found = await _where(db, "rematch_of = ? AND status IN ('offered', 'playing')", [original_id])
    return next(iter(found), None)


def _columns(match: Match) -> dict[str, object]:
    return {
        **{name: getattr(match, name) for name in _PLAIN},
        **match.terms._asdict(),
        "white_id": match.white.id,
        "black_id": match.black and match.black.id,
    }


async def _where(db: Reader, condition: str, parameters: Parameters) -> list[Match]:
    return [_match(row) for row in await db.rows(f"{_SELECT} WHERE {condition}", parameters)]


def _match(row: sqlite3.Row) -> Match:
    black = row["black_id"] and Player(row["black_id"], row["black_user"], row["black_name"])
    return Match(
        id=row["id"],
        terms=Terms(row["game"], row["length"], row["opening"]),
        white=Player(row["white_id"], row["white_user"], row["white_name"]),
        black=black,
        **{name: row[name] for name in _PLAIN},
    )
