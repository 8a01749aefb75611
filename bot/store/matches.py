"""A match's header: its terms, its seats, where it is played, and its clock."""

import json
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from bot import dice
from bot.clock import Bank, Clock
from bot.policy import Origin, Policy, policy_for
from bot.rules import GAMES
from bot.rules.events import BLACK
from bot.rules.match import Terms
from bot.store.circles import is_chat
from bot.store.database import Reader, Transaction
from bot.store.earlier_names import EarlierNames
from bot.store.players import Player
from bot.store.writer import Parameters

VERSION = 3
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
    "aborted",
    "damaged",
]
"""`docs/architecture.md` draws the ways from one to another."""
OPEN: tuple[Status, ...] = ("offered", "paired", "playing")
IS_OPEN = "status IN ('offered', 'paired', 'playing')"

Unrated = Literal["chosen", "repeat", "barred", "short", "void", "chat", "guest"]
"""`bot/service/ratings/rated.py` has the rules, and a manager makes a result `void`."""
Pings = Literal["invited", "role", "players"]
"""The card pings the person challenged or the server's role; or the first board pings both."""


class House(NamedTuple):
    """The seat of the house bot."""

    level: str


@dataclass(frozen=True)
class Anyone:
    """A seat that whoever accepts the challenge will take."""


Seat = Player | House | Anyone


@dataclass(frozen=True, slots=True, kw_only=True)
class Match(EarlierNames):
    id: int = 0
    version: int = VERSION
    terms: Terms
    timer: Clock
    seats: tuple[Player, Seat]
    """White's, who made the challenge, and Black's."""
    origin: Origin = "challenge"
    rematch_of: int | None = None
    tournament_id: int | None = None
    unrated: Unrated | None = None
    """Why a match between people moves no rating."""
    pings: Pings | None = None
    offered_at: float = 0
    agreed_at: float | None = None

    circle_id: int
    """Who may look at it, and whose standings it counts for."""
    private: bool = False
    """Practice with the house, or a file. Only its player may look, and no standings count it."""
    server_id: int | None
    """Where its channel is. None for any kind of direct message."""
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
    score: tuple[int, int] | None = None
    """As it is shown. None before the first roll, and for a match that format 1 wrote last."""
    winner: int | None = None
    draft: str | None = None
    """The mover's taps, as JSON, from when they are reminded. A restart then cannot lose them."""
    waiting: bytes | None = None
    """The `turn_key` of the turn to be played. None for a match that format 1 wrote last."""

    changed_at: float
    white_acted_at: float = 0
    black_acted_at: float = 0
    aborted_by: int | None = None
    """The side that aborted it; None if a manager did, or someone who was awaited never came."""

    @property
    def clock(self) -> str:
        """The name by which people choose its clock."""
        return self.timer.name

    @property
    def policy(self) -> Policy:
        return self.timer.policy

    @property
    def mover(self) -> int | None:
        return self.timer.mover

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
    def has_cube(self) -> bool:
        return self.terms.game in GAMES and GAMES[self.terms.game].has_cube

    @property
    def in_chat(self) -> bool:
        """Whether it is played where the bot is no member, and can only answer taps."""
        return is_chat(self.circle_id)

    @property
    def is_imported(self) -> bool:
        """Whether it came as a file. Then it has no dice secret, and may have no winner."""
        return self.origin == "file"

    @property
    def is_between_friends(self) -> bool:
        """Whether it counts for its two players' running score, and for no standings."""
        return self.origin == "invitation" or (self.in_chat and self.level is None)

    @property
    def is_open_to_anyone(self) -> bool:
        return isinstance(self.seats[1], Anyone) and self.origin != "invitation"

    @property
    def player_to_move(self) -> Player | None:
        return None if self.mover is None else self.players[self.mover]

    @property
    def house_to_move(self) -> bool:
        return self.level is not None and self.mover == BLACK

    def acted_at(self, side: int) -> float:
        return self.black_acted_at if side == BLACK else self.white_acted_at

    def side_of(self, user_id: int) -> int | None:
        seated = (side for side, p in enumerate(self.players) if p and p.user_id == user_id)
        return next(seated, None)


_WORKED_OUT = (
    "id",
    "terms",
    "timer",
    "seats",
    "circle_id",
    "server_id",
    "dice_hash",
    "secret",
    "score",
)
_PLAIN = [f.name for f in fields(Match) if f.name not in _WORKED_OUT]
"""The fields that have a column of the same name."""
_SELECT = """
    SELECT matches.*, direct, chat_server_id, paused_at,
        w.user_id AS white_user, w.name AS white_name,
        b.user_id AS black_user, b.name AS black_name,
        wd.until AS white_away, bd.until AS black_away
    FROM matches JOIN guilds ON guilds.id = matches.guild_id
        JOIN players w ON w.id = white_id LEFT JOIN players b ON b.id = black_id
        LEFT JOIN days_off wd ON wd.user_id = w.user_id
        LEFT JOIN days_off bd ON bd.user_id = b.user_id"""
_BY_ID = f"{_SELECT} WHERE matches.id = ?"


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
    row = await db.lookup(_BY_ID, [match_id])
    return _recent_match(row) if row else None


async def with_secret(db: Reader, match_id: int) -> Match | None:
    """For whoever rolls the dice. No front end is given a match from here."""
    row = await db.lookup(_BY_ID, [match_id])
    return _match(row, with_secret=True) if row else None


async def of_players(
    db: Reader,
    player_ids: Collection[int],
    status: Status,
    limit: int = -1,
    *,
    private_too: bool = True,
    files_too: bool = True,
) -> list[Match]:
    """The latest first."""
    latest = """SELECT id FROM matches WHERE {} IN (SELECT value FROM json_each(:players))
        AND status = :status AND (:private_too OR NOT private) AND (:files OR origin != 'file')
        ORDER BY changed_at DESC LIMIT :limit"""
    given = {"status": status, "limit": limit, "private_too": private_too, "files": files_too}
    return await _where(
        db,
        f"""matches.id IN (SELECT id FROM ({latest.format("white_id")})
            UNION SELECT id FROM ({latest.format("black_id")}))
        ORDER BY changed_at DESC, matches.id DESC LIMIT :limit""",
        {"players": json.dumps(list(player_ids)), **given},
    )


async def running_score(db: Reader, match: Match) -> tuple[int, int]:
    """White's and Black's wins over each other as friends, anywhere, up to this finished match."""
    won = """SELECT count(*) FROM players w JOIN matches ON white_id = w.id
        JOIN players b ON b.id = black_id
        WHERE w.user_id = :{} AND b.user_id = :{} AND status = 'finished' AND winner = {}
            AND (matches.guild_id < 0 OR origin = 'invitation') AND unrated IS NOT 'void'
            AND changed_at <= :until"""
    wins = (
        f"({won.format(one, other, 0)}) + ({won.format(other, one, 1)})"
        for one, other in (("white", "black"), ("black", "white"))
    )
    users = {"white": match.white.user_id, "black": match.black and match.black.user_id}
    [(white, black)] = await db.rows(
        f"SELECT {', '.join(wins)}", {**users, "until": match.changed_at}
    )
    return white, black


async def count_invitations(db: Reader, user_id: int) -> int:
    """Those of the person's links that wait for a guest, anywhere."""
    [(count,)] = await db.rows(
        """SELECT count(*) FROM players JOIN matches ON white_id = players.id
        WHERE user_id = ? AND status = 'offered' AND origin = 'invitation' AND black_id IS NULL""",
        [user_id],
    )
    return int(count)


async def has_been_played_in(db: Reader, circle_id: int, channel_id: int) -> bool:
    found = "SELECT 1 FROM matches WHERE guild_id = ? AND channel_id = ? LIMIT 1"
    return await db.row(found, (circle_id, channel_id)) is not None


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


async def maybe_waiting(db: Reader, key: bytes) -> dict[int, bool]:
    """Running matches that have this turn to play (True), or whose turn is not noted (False)."""
    rows = await db.rows(
        """SELECT id, waiting FROM matches INDEXED BY matches_playing
        WHERE status = 'playing' AND (waiting = ? OR waiting IS NULL)""",
        [key],
    )
    return {row["id"]: row["waiting"] is not None for row in rows}


async def in_place(db: Reader, place: int, status: Status, limit: int = -1) -> list[Match]:
    """The latest first. A private match is shown in no place."""
    return await _where(
        db,
        """coalesce(thread_id, channel_id) = ? AND status = ? AND NOT private
        ORDER BY changed_at DESC, matches.id DESC LIMIT ?""",
        (place, status, limit),
    )


async def in_threads_of(db: Reader, circle_id: int, channel_id: int) -> list[Match]:
    """Those that are being played, the latest first."""
    wanted = "matches.guild_id = ? AND status = 'playing' AND channel_id = ? AND thread_id"
    return await _where(db, f"{wanted} ORDER BY changed_at DESC", (circle_id, channel_id))


async def in_circle(db: Reader, circle_id: int, status: Status, limit: int = -1) -> list[Match]:
    """Those between people, the latest first."""
    wanted = "matches.guild_id = ? AND status = ? AND level IS NULL"
    latest = "ORDER BY changed_at DESC, matches.id DESC LIMIT ?"
    return await _where(db, f"{wanted} {latest}", (circle_id, status, limit))


async def count_rated(db: Reader, one: int, other: int, since: float) -> int:
    """The matches that two players have agreed to since then, and that were or may be rated.

    Either's against someone now forgotten count too, as that may have been the other.
    """
    seated = """SELECT m.id FROM matches m JOIN players p ON p.id = m.{1}
        WHERE m.{0} IN (:one, :other) AND (p.id IN (:one, :other) OR p.user_id IS NULL)
            AND status IN ('paired', 'playing', 'finished') AND changed_at > :since
            AND agreed_at > :since AND unrated IS NULL"""
    either = seated.format("white_id", "black_id"), seated.format("black_id", "white_id")
    rows = await db.rows(" UNION ".join(either), {"one": one, "other": other, "since": since})
    return len(rows)


async def count_walkouts(db: Reader, player_id: int, since: float) -> int:
    """Matches with people that the player aborted, did not come to, or lost too soon to count.

    One that an opponent or a manager ended is not among them, even if the player had yet to come.
    """
    left = """SELECT count(*) FROM matches WHERE {0} = :player AND changed_at > :since
        AND status IN ('aborted', 'finished') AND level IS NULL AND origin != 'invitation'
        AND ((status = 'aborted' AND aborted_by IS NULL AND instr(awaited, '{1}'))
            OR (aborted_by = {1} AND awaited = '')
            OR (unrated = 'short' AND winner != {1} AND NOT EXISTS (SELECT 1 FROM events
                WHERE match_id = matches.id AND seq = matches.seq AND instr(data, 'awarded'))))"""
    [(count,)] = await db.rows(
        f"SELECT ({left.format('white_id', 0)}) + ({left.format('black_id', 1)})",
        {"player": player_id, "since": since},
    )
    return int(count)


async def count_aborts(db: Reader, player_id: int, since: float) -> int:
    """Of matches with a person who had come."""
    aborted = """SELECT count(*) FROM matches WHERE {} = :player AND status = 'aborted'
        AND changed_at > :since AND aborted_by = {} AND awaited = '' AND level IS NULL"""
    [(count,)] = await db.rows(
        f"SELECT ({aborted.format('white_id', 0)}) + ({aborted.format('black_id', 1)})",
        {"player": player_id, "since": since},
    )
    return int(count)


async def pinging(db: Reader, circle_id: int, pings: Pings, since: float) -> list[Match]:
    """The challenges since then that pinged in that way."""
    wanted = "matches.guild_id = ? AND pings = ? AND offered_at > ?"
    return await _where(db, wanted, (circle_id, pings, since))


async def open_rematch(db: Reader, original_id: int) -> Match | None:
    return next(iter(await _where(db, f"rematch_of = ? AND {IS_OPEN}", [original_id])), None)


def _columns(match: Match) -> dict[str, object]:
    timer = match.timer
    return {
        **{name: getattr(match, name) for name in _PLAIN},
        **match.terms._asdict(),
        "white_id": match.white.id,
        "black_id": match.black and match.black.id,
        "level": match.level,
        "guild_id": match.circle_id,
        "clock": timer.name,
        "mover": timer.mover,
        "deadline": timer.deadline,
        "unseen": timer.unseen,
        "reminded": timer.reminded,
        "awaited": "".join(map(str, timer.awaited)),
        "excused": timer.excused,
        "white_reserve": timer.bank and timer.bank.reserves[0],
        "black_reserve": timer.bank and timer.bank.reserves[1],
        "free_time": timer.bank and timer.bank.free,
        "white_score": match.score and match.score[0],
        "black_score": match.score and match.score[1],
    }


async def _where(db: Reader, condition: str, parameters: Parameters) -> list[Match]:
    return [_match(row) for row in await db.rows(f"{_SELECT} WHERE {condition}", parameters)]


def _match(found: sqlite3.Row, *, with_secret: bool = False) -> Match:
    row = dict(zip(found.keys(), found, strict=True))  # A Row searches for each name.
    black: Seat = Anyone()
    if row["level"]:
        black = House(row["level"])
    elif row["black_id"]:
        black = Player(row["black_id"], row["black_user"], row["black_name"])
    revealed = with_secret or row["status"] in ("finished", "abandoned", "aborted")
    return Match(
        id=row["id"],
        terms=Terms(row["game"], row["length"], row["opening"]),
        seats=(Player(row["white_id"], row["white_user"], row["white_name"]), black),
        timer=_timer(row),
        circle_id=row["guild_id"],
        server_id=row["chat_server_id"] if row["direct"] else row["guild_id"],
        score=None if row["white_score"] is None else (row["white_score"], row["black_score"]),
        dice_hash="" if row["origin"] == "file" else dice.commitment(row["secret"]),
        secret=row["secret"] if revealed else "",
        **{name: row[name] for name in _PLAIN},
    )


_recent_match = lru_cache(maxsize=16)(_match)
"""Each tap of a turn reads the same row, and equal rows make equal matches."""


def _timer(row: dict[str, Any]) -> Clock:
    reserves = row["white_reserve"], row["black_reserve"]
    return Clock(
        name=row["clock"],
        policy=policy_for(row["origin"], with_the_house=bool(row["level"])),
        mover=row["mover"],
        deadline=row["deadline"],
        unseen=row["unseen"],
        reminded=bool(row["reminded"]),
        awaited=tuple(map(int, row["awaited"])),
        excused=row["excused"],
        paused=row["paused_at"] is not None,
        away_until=(row["white_away"] or 0, row["black_away"] or 0),
        bank=None if row["free_time"] is None else Bank(reserves, row["free_time"]),
    )
