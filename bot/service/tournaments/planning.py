"""A tournament's plan: making it, changing it, using it again, and having it confirmed first.

The front end checks that it is an organiser who asks.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.rules.match import Terms
from bot.service import settings
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Person, Venue
from bot.service.tournaments import organising, questions, starting
from bot.service.tournaments.formats import KNOCKOUT, MOST_PLAYERS
from bot.service.tournaments.locked import SHOW_JOB, lock, read
from bot.service.tournaments.organising import Plan
from bot.service.tournaments.questions import UNASKED
from bot.store import Reader, circles, proposals
from bot.store.circles import Circle
from bot.store.proposals import Choices, Proposal
from bot.store.tournaments import Tournament


class Preview(NamedTuple):
    """What a proposal would come to just now."""

    plan: Plan
    before: Plan | None
    """The plan that it would replace. None for a new tournament."""
    ends_check_in: bool = False


async def propose(service: Kernel, venue: Venue, proposal: Proposal) -> int:
    """Keep it for `accept`, unless that would refuse it. Nobody else sees anything of it."""
    async with service.change() as change:
        await _preview(service, change.tx, venue, proposal)
        await circles.add(change.tx, Circle(venue.guild_id))
        return await proposals.add(change.tx, venue.guild_id, proposal)


async def proposed(service: Kernel, guild_id: int, proposal_id: int) -> Proposal:
    return await _proposed(service.db, guild_id, proposal_id)


async def preview(service: Kernel, venue: Venue, proposal: Proposal) -> Preview:
    return await _preview(service, service.db, venue, proposal)


async def accept(
    service: Kernel, venue: Venue, proposal_id: int, organiser: Person, seen: int = UNASKED
) -> tuple[int, Preview]:
    """It works once. `seen` is the stamp of the `Preview` that the organiser was shown."""
    async with service.change() as change:
        proposal = await _proposed(change.tx, venue.guild_id, proposal_id)
        await proposals.delete(change.tx, proposal_id)
        return await _carry_out(service, change, venue, proposal, organiser, seen)


async def carry_out(
    service: Kernel, venue: Venue, proposal: Proposal, organiser: Person
) -> tuple[int, Preview]:
    """With no question. Returns the tournament's id, and what was done."""
    async with service.change() as change:
        return await _carry_out(service, change, venue, proposal, organiser, UNASKED)


async def again(service: Kernel, tournament: Tournament) -> Choices:
    """Its plan. An announced time becomes the next that has the same weekday and time of day."""
    starts_at = tournament.announced_for
    if starts_at is not None:
        zone = (await circles.get(service.db, tournament.guild_id)).zone
        start = datetime.fromtimestamp(starts_at, ZoneInfo(zone) if zone else UTC)
        weekly = (start + timedelta(weeks=weeks) for weeks in count(1))
        starts_at = next(day.timestamp() for day in weekly if day.timestamp() > service.now())
    return Choices(
        name=tournament.name,
        format=tournament.format,
        game=tournament.terms.game,
        length=tournament.terms.length,
        clock=tournament.clock,
        starts_at=starts_at,
    )


async def _proposed(db: Reader, guild_id: int, proposal_id: int) -> Proposal:
    if (proposal := await proposals.get(db, guild_id, proposal_id)) is None:
        raise Refusal("proposal-gone")
    return proposal


async def _preview(service: Kernel, db: Reader, venue: Venue, proposal: Proposal) -> Preview:
    if proposal.tournament_id is None:
        usual = await settings.of_circle(service, venue.guild_id)
        blank = Plan("", KNOCKOUT, Terms(usual.game, usual.length), usual.clock)
        plan = _with(blank, proposal.choices)
        organising.check_plan(service, plan)
        await organising.check_may_open(db, venue)
        return Preview(plan, None)
    tournament = await read(db, proposal.tournament_id, venue.guild_id)
    organising.check_not_started(tournament)
    before = _plan_of(tournament)
    plan = _with(before, proposal.choices)
    if plan == before:
        raise Refusal("no-change")
    is_moved = plan.starts_at != before.starts_at
    organising.check_plan(service, plan if is_moved else plan._replace(starts_at=None))
    if (entered := len(tournament.entrants)) > MOST_PLAYERS[plan.format]:
        raise Refusal("format-too-small", most=MOST_PLAYERS[plan.format], count=entered)
    keeps_check_in = not is_moved and starting.has_check_in(replace(tournament, clock=plan.clock))
    return Preview(plan, before, tournament.status == "check-in" and not keeps_check_in)


async def _carry_out(
    service: Kernel, change: Change, venue: Venue, proposal: Proposal, organiser: Person, seen: int
) -> tuple[int, Preview]:
    outcome = await _preview(service, change.tx, venue, proposal)
    questions.check(seen, questions.stamp(outcome))
    if proposal.zone:
        circle = await circles.get(change.tx, venue.guild_id)
        await circles.save_settings(change.tx, circle._replace(zone=proposal.zone))
    if proposal.tournament_id is None:
        return await organising.open_within(change, venue, outcome.plan, organiser), outcome
    async with lock(change, proposal.tournament_id) as locked:
        locked.tournament = _edited(locked.tournament, outcome)
        locked.look_in(0)
    change.plan(SHOW_JOB, proposal.tournament_id, change.now)
    return proposal.tournament_id, outcome


def _edited(tournament: Tournament, outcome: Preview) -> Tournament:
    plan = outcome.plan
    is_moved = plan.starts_at != _plan_of(tournament).starts_at
    edited = replace(tournament, **plan._asdict())
    if not (is_moved or outcome.ends_check_in):
        # A check-in that is under way keeps its own closing time.
        return replace(edited, starts_at=tournament.starts_at)
    return replace(
        starting.reopened(edited),
        scheduled=plan.starts_at is not None,
        announced_for=plan.starts_at,
    )


def _plan_of(tournament: Tournament) -> Plan:
    return Plan(
        tournament.name,
        tournament.format,
        tournament.terms,
        tournament.clock,
        tournament.announced_for if tournament.scheduled else None,
        tournament.role_id,
        tournament.role_rights,
    )


def _with(plan: Plan, choices: Choices) -> Plan:
    game, length = choices.get("game", plan.terms.game), choices.get("length", plan.terms.length)
    return Plan(
        choices.get("name", plan.name),
        choices.get("format", plan.format),
        plan.terms._replace(game=game, length=length),
        choices.get("clock", plan.clock),
        choices.get("starts_at", plan.starts_at),
        choices.get("role_id", plan.role_id),
        choices.get("role_rights", plan.role_rights),
    )
