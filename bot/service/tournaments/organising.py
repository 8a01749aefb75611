"""What an organiser can do to a tournament. The front end checks that it is one who asks."""

from dataclasses import replace
from typing import NamedTuple

from bot.clock import DAY, MINUTE
from bot.rules.match import Terms
from bot.service import clocks, settings
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Person, Venue
from bot.service.tournaments import formats, questions, starting
from bot.service.tournaments.locked import DIRECT_JOB, SHOW_JOB, LockedTournament, lock
from bot.service.tournaments.questions import UNASKED
from bot.store import Reader, circles, players, tournaments
from bot.store.circles import Circle
from bot.store.tournaments import OVER, Tournament

MOST_AT_ONCE = 5
"""Tournaments that are not over, in one server."""
LONGEST_NAME = 50
FURTHEST_START = 60
"""Days."""


class Plan(NamedTuple):
    name: str
    format: str
    terms: Terms
    clock: str
    starts_at: float | None = None
    role_id: int | None = None
    role_rights: int = 0


async def create(service: Kernel, venue: Venue, plan: Plan) -> int:
    """Open a tournament for entries. The outbox shows it in a minute, unless the caller has."""
    check_plan(service, plan)
    async with service.change() as change:
        await check_may_open(change.tx, venue)
        return await open_within(change, venue, plan)


async def open_within(
    change: Change, venue: Venue, plan: Plan, organiser: Person | None = None
) -> int:
    """As `create`, for a plan and a venue that have been checked."""
    await circles.add(change.tx, Circle(venue.guild_id))
    tournament = Tournament(
        guild_id=venue.guild_id,
        channel_id=venue.channel_id,
        language=venue.language,
        organiser=await players.enrol(change.tx, venue.guild_id, *organiser) if organiser else None,
        created_at=change.now,
        scheduled=plan.starts_at is not None,
        announced_for=plan.starts_at,
        **plan._asdict(),
    )
    tournament_id = await tournaments.create(change.tx, tournament)
    change.plan(SHOW_JOB, tournament_id, change.now + MINUTE)
    change.plan(DIRECT_JOB, tournament_id, change.now)
    return tournament_id


async def start(
    service: Kernel, guild_id: int, tournament_id: int, organiser: Person, seen: int = UNASKED
) -> Tournament:
    """Start it, or its check-in if it has one. Whoever asks for that is there."""
    async with service.change() as change, lock(change, tournament_id, guild_id) as locked:
        _check_can_start(locked, "open")
        questions.check(seen, start_stamp(locked.tournament))
        player = await players.enrol(change.tx, guild_id, *organiser)
        locked.tournament = replace(locked.tournament, organiser=player)
        if starting.has_check_in(locked.tournament):
            locked.tournament = replace(locked.tournament, starts_at=None, scheduled=False)
            starting.open_check_in(locked)
            if entrant := locked.tournament.entry_of(organiser.user_id):
                locked.put_entrant(entrant._replace(checked_in=True))
        else:
            await starting.begin(locked)
        return locked.tournament


async def close_check_in(service: Kernel, guild_id: int, tournament_id: int) -> Tournament:
    """Start now, without those who have not checked in."""
    async with service.change() as change, lock(change, tournament_id, guild_id) as locked:
        _check_can_start(locked, "check-in")
        await starting.begin(locked)
        return locked.tournament


async def cancel(service: Kernel, guild_id: int, tournament_id: int, seen: int = UNASKED) -> None:
    """Its running matches are stopped with no result. Finished ones keep theirs."""
    async with service.change() as change, lock(change, tournament_id, guild_id) as locked:
        check_not_over(locked.tournament)
        questions.check(seen, cancel_stamp(locked.tournament))
        locked.end("cancelled")
        locked.look_in(0)


async def move(service: Kernel, venue: Venue, tournament_id: int) -> None:
    """Its card and its later matches go to another channel. Running matches stay where they are."""
    async with service.change() as change, lock(change, tournament_id, venue.guild_id) as locked:
        check_not_over(locked.tournament)
        await settings.check_may_start(change.tx, venue)
        locked.tournament = replace(locked.tournament, channel_id=venue.channel_id, stalled_at=None)
        locked.look_in(0)
        change.plan(SHOW_JOB, tournament_id, change.now)


def check_not_over(tournament: Tournament) -> None:
    if tournament.status in OVER:
        raise Refusal("tournament-over")


def check_not_started(tournament: Tournament) -> None:
    check_not_over(tournament)
    if tournament.status == "running":
        raise Refusal("tournament-started")


def check_plan(service: Kernel, plan: Plan) -> None:
    if not 0 < len(plan.name) <= LONGEST_NAME:
        raise Refusal("tournament-name", most=LONGEST_NAME)
    clocks.check_playable(service, plan.clock)
    if plan.starts_at is not None and plan.starts_at <= service.now():
        raise Refusal("start-past")
    if (plan.starts_at or 0) > service.now() + FURTHEST_START * DAY:
        raise Refusal("start-far", days=FURTHEST_START)


async def check_may_open(db: Reader, venue: Venue) -> None:
    await settings.check_may_start(db, venue)
    if await tournaments.count_unfinished(db, venue.guild_id) >= MOST_AT_ONCE:
        raise Refusal("too-many-tournaments", most=MOST_AT_ONCE)


def start_stamp(tournament: Tournament) -> int:
    """Of the announced time that starting now would drop."""
    return questions.stamp(tournament.starts_at)


def cancel_stamp(tournament: Tournament) -> int:
    """Of how far it has got."""
    return questions.stamp(tournament.round if tournament.status == "running" else None)


def _check_can_start(locked: LockedTournament, stage: str) -> None:
    tournament = locked.tournament
    check_not_started(tournament)
    if tournament.status != stage:
        raise Refusal("check-in-open" if stage == "open" else "check-in-closed")
    if len(starting.present(tournament)) < formats.FEWEST_PLAYERS:
        raise Refusal("too-few-entrants" if stage == "open" else "too-few-checked-in")
