"""A match for a script to drive by hand, in the shape that scripts were promised.

The bot itself calls the use cases instead. Its own `Match` is free to change, as only this file
turns it into a `Header` and back.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, fields, replace
from typing import Any, cast

from bot.clock import Clock
from bot.policy import policy_for
from bot.rules.events import Event
from bot.rules.match import MatchState, Terms
from bot.service.kernel.core import Kernel
from bot.service.kernel.keyed import KeyedLock
from bot.service.kernel.locked import LockedMatch
from bot.store import Reader, jobs, matches, postings
from bot.store.matches import Anyone, House, Match, Seat
from bot.store.players import Player

_OWED = {"turn": "news", "reminder": "reminder"}
_DELIVERY_JOB = "discord"


@dataclass(frozen=True, kw_only=True)
class Header:
    """Every member that `Table.match` has had in a release. `Match` explains most of them."""

    id: int
    version: int
    terms: Terms
    clock: str
    seats: tuple[Player, Seat]
    white: Player
    black: Player | None
    players: tuple[Player, Player | None]
    level: str | None
    rematch_of: int | None
    tournament_id: int | None
    unrated: str | None
    pings: str | None
    offered_at: float
    agreed_at: float | None
    guild_id: int
    direct: bool
    channel_id: int
    thread_id: int | None
    place: int
    language: str
    dice_hash: str
    secret: str = field(repr=False)
    salt: str
    status: str
    assisted: bool
    seq: int
    revision: int
    mover: int | None
    player_to_move: Player | None
    house_to_move: bool
    score: tuple[int, int] | None
    winner: int | None
    draft: str | None
    waiting: bytes | None
    changed_at: float
    white_acted_at: float
    black_acted_at: float
    deadline: float | None
    reminded: bool
    unseen: str | None
    paused: bool
    awaited: tuple[int, ...]
    aborted_by: int | None
    away_until: tuple[float, float]
    card_id: int | None
    board_id: int | None
    owed: str | None
    """What the mover has yet to be shown: `news`, `reminder` or None."""
    failures: int
    """Attempts in a row to show it in Discord that came to nothing."""
    due_at: float | None
    """When its clock next needs a look."""

    def side_of(self, user_id: int) -> int | None:
        return Match.side_of(cast(Match, self), user_id)


class Table:
    """Each call is a transaction of its own. Plays are checked, but not who makes them."""

    def __init__(self, service: Kernel, match: Header, state: MatchState) -> None:
        self.service = service
        self.match = match
        self.state = state

    @classmethod
    @asynccontextmanager
    async def held(
        cls, service: Kernel, locks: KeyedLock[int], match_id: int
    ) -> AsyncIterator["Table"]:
        async with locks(match_id):
            async with service.locked(match_id) as locked:
                header = await _header(locked.change.tx, locked.match)
            yield cls(service, header, locked.state)

    async def commit(self, *chosen: Event, **changes: Any) -> None:
        """Record a choice, all that follows by itself, and any result, with `amend`'s changes."""
        async with self.service.locked(self.match.id) as locked:
            await _apply(locked, changes)
            locked.record(*chosen)
        self.match, self.state = await _header(self.service.db, locked.match), locked.state

    async def amend(self, **changes: Any) -> None:
        """Set fields of the header. `owed=None` says that the turn has been shown."""
        async with self.service.locked(self.match.id) as locked:
            await _apply(locked, changes)
        self.match, self.state = await _header(self.service.db, locked.match), locked.state


async def _header(db: Reader, match: Match) -> Header:
    [posting] = (await postings.of_matches(db, [match.id])).values()
    due = match.timer.next_due() if match.status in matches.OPEN else None
    elsewhere: dict[str, Any] = {
        "card_id": posting.card_id,
        "board_id": posting.board_id,
        "owed": _OWED.get(match.timer.unseen or ""),
        "failures": await jobs.failures(db, jobs.Job(_DELIVERY_JOB, match.id)),
        "due_at": due and due.at,
    }
    own = {f.name: getattr(match, f.name) for f in fields(Header) if f.name not in elsewhere}
    return Header(**own, **elsewhere)


async def _apply(locked: LockedMatch, changes: dict[str, Any]) -> None:
    def taken(*names: str) -> dict[str, Any]:
        return {name: changes.pop(name) for name in names if name in changes}

    if "owed" in changes:
        if changes.pop("owed"):
            locked.make_news()
        else:
            locked.start_clock()
    taken("failures", "due_at", "direct")  # They follow from the rest.
    match, tx = locked.match, locked.change.tx
    if messages := taken("card_id", "board_id"):
        [posting] = (await postings.of_matches(tx, [match.id])).values()
        await postings.save(tx, posting._replace(**messages))
    white, black = changes.pop("white", match.white), changes.pop("black", match.black)
    level = changes.pop("level", match.level)
    seats = changes.pop("seats", (white, House(level) if level else black or Anyone()))
    in_a_tournament = changes.get("tournament_id", match.tournament_id)
    origin = "tournament" if in_a_tournament else match.origin
    timer = match.timer._replace(
        name=changes.pop("clock", match.clock),
        policy=policy_for(origin, with_the_house=isinstance(seats[1], House)),
        **taken(*Clock._fields),
    )
    circle_id = changes.pop("guild_id", match.circle_id)
    locked.match = replace(
        match, seats=seats, origin=origin, timer=timer, circle_id=circle_id, **changes
    )
