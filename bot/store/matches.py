"""A match's header: its terms, its seats, where it is played, and its clock."""

import sqlite3
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from bot import dice
from bot.rules.events import BLACK
from bot.rules.match import Terms
from bot.store.database import Parameters, Reader, Transaction
from bot.store.players import Player

VERSION = 1
"""Of the events and the dice recipe under this header. A match with a higher one is set aside."""

Status = Literal[
    "offered",
    "paired",
    "playing",
    "finished",
    "declined",
    "withdrawn",
    "expired",
    "abandoned",
    "damaged",
]
"""`docs/architecture.md` draws the ways from one to another."""
OPEN: tuple[Status, ...] = ("offered", "paired", "playing")
IS_OPEN = "status IN ('offered', 'paired', 'playing')"

Unseen = Literal["turn", "reminder"]


class House(NamedTuple):
    """The seat of the house bot."""

    level: str


@dataclass(frozen=True)
class Anyone:
    """A seat that whoever accepts the challenge will take."""


Seat = Player | House | Anyone


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    id: int = 0
    version: int = VERSION
    terms: Terms
    clock: str
    seats: tuple[Player, Seat]
    """White's, who made the challenge, and Black's."""
    rematch_of: int | None = None

    guild_id: int
    """The server; or, in a direct message, the person whose it is."""
    direct: bool = False
    channel_id: int
    thread_id: int | None = None
    language: str

    dice_hash: str = ""
    secret: str = field(default="", repr=False)
    """Blank until the match is over, except from `with_secret`."""
    salt: str = ""

    status: Status = "offered"
    assisted: bool = False
    seq: int = 0
    """How many events it has."""
    revision: int = 0
    """Goes up whenever there is something new to show, be it an event or only a reminder."""
    mover: int | None = None
    score: tuple[int, int] | None = None
    """As it is shown. None before the first roll, and for a match that format 1 wrote last."""
    winner: int | None = None
    draft: str | None = None
    """The mover's taps, as JSON, from when they are reminded. A restart then cannot lose them."""

    changed_at: float
    white_acted_at: float = 0
    black_acted_at: float = 0
    deadline: float | None = None
    reminded: bool = False
    unseen: Unseen | None = None
    """What no front end has shown the mover yet. Until one has, the clock cannot run out."""
    paused: bool = False
    """Whether its server is out of reach, which also stops the clock."""

    @property
    def white(self) -> Player:
        return self.seats[0]

    @property
    def black(self) -> Player | None:
        """The person in Black's seat, if it holds one."""
        seat = self.seats[1]
        return seat if isinstance(seat, Player) else None

    @property
    def players(self) -> tuple[Player, Player | None]:
        return self.white, self.black

    @property
    def level(self) -> str | None:
        """The house's level, in a match against the house."""
        seat = self.seats[1]
        return seat.level if isinstance(seat, House) else None

    @property
    def place(self) -> int:
        """The thread or channel in which it is played."""
        return self.thread_id or self.channel_id

    @property
    def player_to_move(self) -> Player | None:
        return None if self.mover is None else self.players[self.mover]

    @property
    def house_to_move(self) -> bool:
        return self.level is not None and self.mover == BLACK

    def side_of(self, user_id: int) -> int | None:
        seated = (side for side, p in enumerate(self.players) if p and p.user_id == user_id)
        return next(seated, None)


_WORKED_OUT = "id", "terms", "seats", "direct", "dice_hash", "secret", "paused", "score"
_PLAIN = [f.name for f in fields(Match) if f.name not in _WORKED_OUT]
_SELECT = """
    SELECT matches.*, direct, paused_at, w.user_id AS white_user, w.name AS white_name,
        b.user_id AS black_user, b.name AS black_name
    FROM matches JOIN guilds ON guilds.id = matches.guild_id
        JOIN players w ON w.id = white_id LEFT JOIN players b ON b.id = black_id"""


async def create(tx: Transaction, match: Match) -> int:
    await tx.insert("matches", {**_columns(match), "secret": match.secret})
    return await tx.last_id()


async def update(tx: Transaction, old: Match, new: Match) -> None:
    """Write the columns that differ."""
    before = _columns(old)
    changed = {name: value for name, value in _columns(new).items() if value != before[name]}
    if changed:
        assignments = ", ".join(f"{name} = :{name}" for name in changed)
        tx.queue(f"UPDATE matches SET {assignments} WHERE id = :id", {**changed, "id": new.id})


async def get(db: Reader, match_id: int) -> Match | None:
    row = await db.lookup(f"{_SELECT} WHERE matches.id = ?", [match_id])
    return _public(row) if row else None


async def with_secret(db: Reader, match_id: int) -> Match | None:
    """For whoever rolls the dice. No front end is given a match from here."""
    row = await db.lookup(f"{_SELECT} WHERE matches.id = ?", [match_id])
    return _match(row, row["secret"]) if row else None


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


async def open_for(db: Reader, user_id: int) -> list[int]:
    """The ids of a person's challenges and running matches, everywhere."""
    seated = f"""SELECT matches.id FROM players JOIN matches ON {{}} = players.id
        WHERE user_id = :user AND {IS_OPEN}"""
    rows = await db.rows(
        f"{seated.format('white_id')} UNION {seated.format('black_id')}", {"user": user_id}
    )
    return [match_id for (match_id,) in rows]


async def count_commitments(db: Reader, player_id: int) -> int:
    """The player's matches under way, and the challenges that they made."""
    [(count,)] = await db.rows(
        f"""SELECT (SELECT count(*) FROM matches WHERE white_id = :player AND {IS_OPEN})
            + (SELECT count(*) FROM matches
                WHERE black_id = :player AND status IN ('paired', 'playing'))""",
        {"player": player_id},
    )
    return int(count)


async def waiting_for(db: Reader, player_id: int, besides: int) -> list[Match]:
    """Those in which it is the player's turn, the nearest deadline first."""
    turn = "SELECT id FROM matches WHERE {} = :player AND status = 'playing' AND mover = {}"
    wanted = f"""matches.id IN ({turn.format("white_id", 0)} UNION {turn.format("black_id", 1)})
        AND matches.id != :besides"""
    given = {"player": player_id, "besides": besides}
    # Every move asks, and mostly there is none, which two short index scans can tell.
    if await db.lookup(f"SELECT 1 FROM matches WHERE {wanted} LIMIT 1", given) is None:
        return []
    return await _where(db, f"{wanted} ORDER BY deadline", given)


async def in_place(db: Reader, place: int, status: Status, limit: int = -1) -> list[Match]:
    """The latest first."""
    return await _where(
        db,
        """coalesce(thread_id, channel_id) = ? AND status = ?
        ORDER BY changed_at DESC, matches.id DESC LIMIT ?""",
        (place, status, limit),
    )


async def in_threads_of(db: Reader, guild_id: int, channel_id: int) -> list[Match]:
    """Those that are being played, the latest first."""
    wanted = "matches.guild_id = ? AND status = 'playing' AND channel_id = ? AND thread_id"
    return await _where(db, f"{wanted} ORDER BY changed_at DESC", (guild_id, channel_id))


async def open_rematch(db: Reader, original_id: int) -> Match | None:
    return next(iter(await _where(db, f"rematch_of = ? AND {IS_OPEN}", [original_id])), None)


def _columns(match: Match) -> dict[str, object]:
    return {
        **{name: getattr(match, name) for name in _PLAIN},
        **match.terms._asdict(),
        "white_id": match.white.id,
        "black_id": match.black and match.black.id,
        "level": match.level,
        "white_score": match.score and match.score[0],
        "black_score": match.score and match.score[1],
    }


async def _where(db: Reader, condition: str, parameters: Parameters) -> list[Match]:
    return [_public(row) for row in await db.rows(f"{_SELECT} WHERE {condition}", parameters)]


def _public(row: sqlite3.Row) -> Match:
    revealed = row["status"] in ("finished", "abandoned")
    return _match(row, row["secret"] if revealed else "")


def _match(row: sqlite3.Row, secret: str) -> Match:
    black: Seat = Anyone()
    if row["level"]:
        black = House(row["level"])
    elif row["black_id"]:
        black = Player(row["black_id"], row["black_user"], row["black_name"])
    return Match(
        id=row["id"],
        terms=Terms(row["game"], row["length"], row["opening"]),
        seats=(Player(row["white_id"], row["white_user"], row["white_name"]), black),
        direct=bool(row["direct"]),
        score=None if row["white_score"] is None else (row["white_score"], row["black_score"]),
        paused=row["paused_at"] is not None,
        dice_hash=dice.commitment(row["secret"]),
        secret=secret,
        **{name: row[name] for name in _PLAIN},
    )
