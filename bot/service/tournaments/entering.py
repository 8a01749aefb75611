"""Coming into a tournament and going out of it: joining, checking in, leaving, being removed."""

from dataclasses import replace
from typing import NamedTuple

from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.locked import unrated_at_the_end
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Person
from bot.service.tournaments import questions, situations
from bot.service.tournaments.formats import MOST_PLAYERS
from bot.service.tournaments.locked import LockedTournament, lock
from bot.service.tournaments.organising import check_not_over
from bot.service.tournaments.questions import UNASKED
from bot.store import matches, players, tournaments
from bot.store.tournaments import ENTERING, Entrant, Tournament


class NothingToDoError(Refusal):
    """Where the person stands in a running tournament leaves them nothing to join or to leave."""


class Parting(NamedTuple):
    """What going out of a tournament would cost someone just now."""

    has_started: bool
    match_id: int | None = None
    """The one that they would resign."""
    is_rated: bool = False


async def join(service: Kernel, guild_id: int, tournament_id: int, person: Person) -> Tournament:
    """During the check-in this also checks in.

    Later, it lets a no-show play the rounds to come, or a latecomer those of a Swiss.
    """
    async with service.change() as change, lock(change, tournament_id, guild_id) as locked:
        tournament = locked.tournament
        check_not_over(tournament)
        entrant, most = tournament.entry_of(person.user_id), MOST_PLAYERS[tournament.format]
        if tournament.has_removed(person.user_id):
            raise Refusal("entrant-removed")
        if tournament.status == "running":
            await _join_late(locked, person)
        elif entrant is None and len(tournament.entrants) >= most:
            raise Refusal("tournament-full", most=most)
        else:
            player = await players.enrol(change.tx, guild_id, *person)
            locked.put_entrant(Entrant(player, checked_in=tournament.status == "check-in"))
        locked.look_in(0)
        return locked.tournament


async def leave(
    service: Kernel,
    guild_id: int,
    tournament_id: int,
    user_id: int,
    *,
    for_good: bool,
    seen: int = UNASKED,
) -> Tournament:
    """Once it has started, leaving is `for_good`, and resigns any match. Else nothing is done.

    `seen` is the stamp of the `Parting` that they were told of.
    """
    async with service.change() as change, lock(change, tournament_id, guild_id) as locked:
        tournament = locked.tournament
        check_not_over(tournament)
        entrant = tournament.entry_of(user_id)
        is_out = situations.of(tournament, user_id) in ("left", "removed", "beaten")
        if entrant is None or is_out:
            is_running = tournament.status == "running"
            raise NothingToDoError("not-entered") if is_running else Refusal("not-entered")
        questions.check(seen, questions.stamp(await parting(service, tournament, entrant)))
        if for_good or tournament.status in ENTERING:
            _take_out(locked, entrant)
        return locked.tournament


async def remove(
    service: Kernel, guild_id: int, tournament_id: int, user_id: int, seen: int = UNASKED
) -> Tournament:
    """An organiser's act. It is as if they had left, and they cannot join it again."""
    async with service.change() as change, lock(change, tournament_id, guild_id) as locked:
        entrant = check_removable(locked.tournament, user_id)
        questions.check(seen, questions.stamp(await parting(service, locked.tournament, entrant)))
        _take_out(locked, entrant)
        removed = (*locked.tournament.removed, players.hashed(guild_id, user_id))
        locked.tournament = replace(locked.tournament, removed=removed)
        return locked.tournament


def check_removable(tournament: Tournament, user_id: int) -> Entrant:
    check_not_over(tournament)
    entrant = tournament.entry_of(user_id)
    if entrant is None or entrant.out == "left":
        raise Refusal("no-such-entrant")
    return entrant


async def parting(service: Kernel, tournament: Tournament, entrant: Entrant) -> Parting:
    fixture = situations.pending(tournament, entrant)
    match = (
        await matches.get(service.db, fixture.match_id) if fixture and fixture.match_id else None
    )
    if match is None or match.status != "playing":
        return Parting(tournament.status == "running")
    return Parting(True, match.id, not unrated_at_the_end(match, await service.state_of(match)))


async def leave_all(change: Change, user_id: int) -> None:
    """For someone who is about to be forgotten."""
    for tournament_id in await tournaments.entered_by(change.tx, user_id):
        async with lock(change, tournament_id) as locked:
            if entrant := locked.tournament.entry_of(user_id):
                _take_out(locked, entrant)


def _take_out(locked: LockedTournament, entrant: Entrant) -> None:
    if locked.tournament.status in ENTERING:
        locked.remove_entrant(entrant)
    else:
        locked.put_entrant(entrant._replace(out="left"))
    locked.look_in(0)


async def _join_late(locked: LockedTournament, person: Person) -> None:
    """A latecomer has no points, and the last seed."""
    tournament = locked.tournament
    if situations.of(tournament, person.user_id) not in ("absent", "late"):
        raise NothingToDoError("tournament-started")
    if entrant := tournament.entry_of(person.user_id):
        locked.put_entrant(entrant._replace(out=None))
    else:
        player = await players.enrol(locked.change.tx, tournament.guild_id, *person)
        locked.put_entrant(Entrant(player, seed=len(tournament.entrants) + 1))
