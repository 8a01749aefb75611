"""A tournament with its entrants and fixtures, read and written as one value."""

import json
import sqlite3
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from bot.rules.match import Terms
from bot.store.database import Reader, Transaction
from bot.store.players import Player, hashed

Stage = Literal["open", "check-in", "running", "finished", "cancelled"]
ENTERING: tuple[Stage, ...] = ("open", "check-in")
OVER: tuple[Stage, ...] = ("finished", "cancelled")
_IS_OVER = "status IN ('finished', 'cancelled')"

Outcome = Literal["played", "walkover", "bye", "stopped", "nobody"]
"""`stopped`: the match ended with no result. `nobody`: neither seat had someone to play."""


class Entrant(NamedTuple):
    player: Player
    checked_in: bool = False
    seed: int = 0
    """From 1 for the best rated; 0 until the tournament starts."""
    out: Literal["left", "absent"] | None = None
    """Why they are given no more matches. Losing in a knockout is not noted here."""
    place: int | None = None
    """On the podium, once the tournament is finished."""


class Fixture(NamedTuple):
    """One pairing of a round. People are named by their seeds, and an empty seat is None."""

    round: int
    slot: int
    white: int | None
    black: int | None
    match_id: int | None = None
    outcome: Outcome | None = None
    winner: int | None = None
    loser_score: int = 0
    """For the tie-break, in which a winner has always scored the length. `Score` is for show."""

    @property
    def seeds(self) -> list[int]:
        return [seed for seed in (self.white, self.black) if seed]

    def opponent_of(self, seed: int | None) -> int | None:
        return self.black if seed == self.white else self.white


class Score(NamedTuple):
    """Of a fixture's finished match, as the match itself has it."""

    white: int
    black: int
    is_forfeit: bool = False
    """If so, the score is where it stood."""
    is_void: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    id: int = 0
    guild_id: int
    channel_id: int
    language: str
    name: str
    format: str
    terms: Terms
    clock: str
    role_id: int | None = None
    """For the champion."""
    role_rights: int = 0
    """What that role allowed when it was chosen."""
    organiser: Player | None = None
    """Who created it, or last started it."""

    status: Stage = "open"
    remark: Literal["too-few", "unshown"] | None = None
    """Why it did not start when it should have, or why it was cancelled with nobody asking."""
    rounds: int = 0
    """How many are planned; 0 until it starts."""
    created_at: float
    starts_at: float | None = None
    scheduled: bool = False
    """Whether `starts_at` was announced, so that it may not start sooner by itself."""
    announced_for: float | None = None
    """The start that was last announced. Unlike `starts_at`, it stays whatever happens then."""
    missed_at: float | None = None
    """When it had too few players to start, until a front end has said so."""
    looked_at: float | None = None
    """Up to when the check-in's time has been counted. None until the entrants are called."""
    stalled_at: float | None = None
    """When a match first expired because no front end could show it, if none has ended since."""
    ended_at: float | None = None

    entrants: tuple[Entrant, ...] = ()
    """In the order of joining; once it has started, by seed."""
    fixtures: tuple[Fixture, ...] = ()
    """By round and slot."""
    removed: tuple[str, ...] = ()
    """Those whom an organiser removed, `hashed`, until it is over. They may not join again."""
    scores: Mapping[int | None, Score] = field(default_factory=dict)
    """By match id. They are read from the matches, and never written from here."""

    @property
    def round(self) -> int:
        """The earliest that is not over; or else the last that was drawn."""
        drawn = max((fixture.round for fixture in self.fixtures), default=1)
        return min((f.round for f in self.fixtures if not f.outcome), default=drawn)

    @property
    def podium(self) -> list[Entrant]:
        return sorted((e for e in self.entrants if e.place), key=lambda e: e.place or 0)

    def seeded(self, seed: int) -> Entrant:
        return self.entrants[seed - 1]

    def entry_of(self, user_id: int) -> Entrant | None:
        return next((e for e in self.entrants if e.player.user_id == user_id), None)

    def has_removed(self, user_id: int) -> bool:
        return hashed(self.guild_id, user_id) in self.removed


class Listed(NamedTuple):
    id: int
    name: str
    status: Stage


class TournamentPosting(NamedTuple):
    """Only the Discord front end reads or writes this."""

    channel_id: int
    card_id: int
    announced: bool = False
    """Whether the channel has been told how it ended."""
    ending_id: int | None = None
    """The message that told it, if that has a picture."""


_COMPOSED = "terms", "organiser", "entrants", "fixtures", "removed", "scores"
_PLAIN = [f.name for f in fields(Tournament) if f.name not in _COMPOSED]


async def create(tx: Transaction, tournament: Tournament) -> int:
    await tx.insert("tournaments", {**_columns(tournament), "id": None})
    return await tx.last_id()


async def get(db: Reader, tournament_id: int) -> Tournament | None:
    row = await db.row("SELECT * FROM tournaments WHERE id = ?", [tournament_id])
    if row is None:
        return None
    # Outside a transaction it may start, or take a latecomer, between these reads. In this order,
    # every fixture has its seeded entrants.
    fixtures = await db.rows(
        """SELECT fixtures.*, white_score, black_score, unrated
        FROM fixtures LEFT JOIN matches ON matches.id = match_id
        WHERE fixtures.tournament_id = ? AND round <= ? ORDER BY round, slot""",
        (tournament_id, row["rounds"]),
    )
    entrants = await db.rows(
        """SELECT entrants.*, user_id, name FROM entrants JOIN players ON players.id = player_id
        WHERE tournament_id = ? ORDER BY seed, entrants.id""",
        [tournament_id],
    )
    organiser = await db.row(
        "SELECT id, user_id, name FROM players WHERE id = ?", [row["organiser_id"]]
    )
    scored = (f for f in fixtures if f["outcome"] and f["white_score"] is not None)
    return Tournament(
        terms=Terms(row["game"], row["length"], row["opening"]),
        organiser=Player(*organiser) if organiser else None,
        entrants=tuple(map(_entrant, entrants)),
        fixtures=tuple(Fixture(*(f[name] for name in Fixture._fields)) for f in fixtures),
        removed=tuple(json.loads(row["removed"])),
        scores={f["match_id"]: _score(f, row["length"]) for f in scored},
        **{name: row[name] for name in _PLAIN},
    )


async def any_has_removed(db: Reader, guild_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM tournaments WHERE guild_id = ? AND instr(removed, ?)"
    return await db.row(query, (guild_id, hashed(guild_id, user_id))) is not None


async def update(tx: Transaction, old: Tournament, new: Tournament) -> None:
    """Write the rows that differ."""
    if (columns := _columns(new)) != _columns(old):
        assignments = ", ".join(f"{name} = :{name}" for name in columns if name != "id")
        tx.queue(f"UPDATE tournaments SET {assignments} WHERE id = :id", columns)
    for player_id in {e.player.id for e in old.entrants} - {e.player.id for e in new.entrants}:
        tx.queue(
            "DELETE FROM entrants WHERE tournament_id = ? AND player_id = ?", (new.id, player_id)
        )
    for entrant in new.entrants:
        if entrant not in old.entrants:
            tx.queue(
                """INSERT INTO entrants
                VALUES (NULL, :id, :player, :checked_in, :seed, :out, :place)
                ON CONFLICT (tournament_id, player_id) DO UPDATE
                SET checked_in = :checked_in, seed = :seed, out = :out, place = :place""",
                {**entrant._asdict(), "id": new.id, "player": entrant.player.id},
            )
    for fixture in set(new.fixtures) - set(old.fixtures):
        tx.queue("REPLACE INTO fixtures VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (new.id, *fixture))


async def of_guild(db: Reader, guild_id: int, limit: int) -> list[Listed]:
    """Those that are not over come first, and among either kind the latest."""
    rows = await db.rows(
        f"""SELECT id, name, status FROM tournaments WHERE guild_id = ?
        ORDER BY {_IS_OVER}, ended_at DESC, id DESC LIMIT ?""",
        (guild_id, limit),
    )
    return [Listed(*row) for row in rows]


async def count_unfinished(db: Reader, guild_id: int) -> int:
    [(count,)] = await db.rows(
        f"SELECT count(*) FROM tournaments WHERE guild_id = ? AND NOT {_IS_OVER}", [guild_id]
    )
    return int(count)


async def entered_by(db: Reader, user_id: int) -> list[int]:
    """The ids of a person's tournaments that are not over, everywhere."""
    rows = await db.rows(
        f"""SELECT tournament_id FROM players JOIN entrants ON player_id = players.id
        JOIN tournaments ON tournaments.id = tournament_id WHERE user_id = ? AND NOT {_IS_OVER}""",
        [user_id],
    )
    return [tournament_id for (tournament_id,) in rows]


async def titles(db: Reader, player_id: int, limit: int) -> tuple[int, list[str]]:
    """How many tournaments the player has won, and the names of so many of the latest."""
    rows = await db.rows(
        """SELECT name FROM entrants JOIN tournaments ON tournaments.id = tournament_id
        WHERE player_id = ? AND place = 1 ORDER BY ended_at DESC, tournament_id DESC""",
        [player_id],
    )
    return len(rows), [name for (name,) in rows[:limit]]


async def posting(db: Reader, tournament_id: int) -> TournamentPosting | None:
    row = await db.row(
        f"SELECT {', '.join(TournamentPosting._fields)} FROM tournament_postings "
        "WHERE tournament_id = ?",
        [tournament_id],
    )
    return TournamentPosting(*row) if row else None


async def with_card_among(db: Reader, message_ids: Collection[int]) -> list[int]:
    """The ids of the tournaments, not yet over, that have one of these messages as their card."""
    rows = await db.rows(
        f"""SELECT id FROM tournament_postings JOIN tournaments ON id = tournament_id
        WHERE card_id IN (SELECT value FROM json_each(?)) AND NOT {_IS_OVER}""",
        [json.dumps(list(message_ids))],
    )
    return [tournament_id for (tournament_id,) in rows]


async def save_posting(tx: Transaction, tournament_id: int, posted: TournamentPosting) -> None:
    """Does nothing if the tournament has been deleted meanwhile."""
    await tx.run(
        "REPLACE INTO tournament_postings SELECT id, ?, ?, ?, ? FROM tournaments WHERE id = ?",
        (*posted, tournament_id),
    )


def _columns(tournament: Tournament) -> dict[str, object]:
    return {
        **{name: getattr(tournament, name) for name in _PLAIN},
        **tournament.terms._asdict(),
        "organiser_id": tournament.organiser.id if tournament.organiser else None,
        "removed": json.dumps(tournament.removed),
    }


def _score(row: sqlite3.Row, length: int) -> Score:
    white, black = row["white_score"], row["black_score"]
    return Score(white, black, max(white, black) < length, row["unrated"] == "void")


def _entrant(row: sqlite3.Row) -> Entrant:
    player = Player(row["player_id"], row["user_id"], row["name"])
    return Entrant(player, bool(row["checked_in"]), row["seed"], row["out"], row["place"])
