"""What anyone can do in a tournament: join it, check in, and leave."""

from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Person
from bot.service.tournaments.formats import KNOCKOUT, MOST_PLAYERS
from bot.service.tournaments.locked import LockedTournament, lock
from bot.service.tournaments.organising import check_not_over
from bot.store import players, tournaments
from bot.store.tournaments import ENTERING, Entrant, Tournament


async def join(service: Kernel, guild_id: int, tournament_id: int, person: Person) -> Tournament:
    """During the check-in this also checks in. Later, it lets a no-show play the rounds to come."""
    async with service.change() as change, lock(change, tournament_id, guild_id) as locked:
        tournament = locked.tournament
        check_not_over(tournament)
        entrant, most = tournament.entry_of(person.user_id), MOST_PLAYERS[tournament.format]
        if tournament.status == "running":
            _come_back(locked, entrant)
        elif entrant is None and len(tournament.entrants) >= most:
            raise Refusal("tournament-full", most=most)
        else:
            player = await players.enrol(change.tx, guild_id, *person)
            locked.put_entrant(Entrant(player, checked_in=tournament.status == "check-in"))
        locked.look_in(0)
        return locked.tournament


async def leave(
    service: Kernel, guild_id: int, tournament_id: int, user_id: int, *, for_good: bool
) -> Tournament:
    """Once it has started, leaving is `for_good`, and resigns any match. Else nothing is done."""
    async with service.change() as change, lock(change, tournament_id, guild_id) as locked:
        check_not_over(locked.tournament)
        entrant = locked.tournament.entry_of(user_id)
        if entrant is None or entrant.out == "left":
            raise Refusal("not-entered")
        if for_good or locked.tournament.status in ENTERING:
            _take_out(locked, entrant)
        return locked.tournament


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


def _come_back(locked: LockedTournament, entrant: Entrant | None) -> None:
    if entrant and not entrant.out and locked.tournament.format != KNOCKOUT:
        return
    if entrant is None or entrant.out != "absent" or locked.tournament.format == KNOCKOUT:
        raise Refusal("tournament-started")
    locked.put_entrant(entrant._replace(out=None))
