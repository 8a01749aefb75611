"""From entries to seeds: the start time, and the check-in that a live tournament has."""

from dataclasses import replace

from bot.clock import CLOCKS, HOUR, MINUTE
from bot.service.tournaments import formats
from bot.service.tournaments.locked import LockedTournament
from bot.store import circles, standings
from bot.store.standings import Ladder
from bot.store.tournaments import Entrant, Tournament

CHECK_IN = 10 * MINUTE
"""How long before an announced start the check-in opens."""
SHORTEST_CHECK_IN = 5 * MINUTE
"""From when the entrants are called."""
_LOOK_EVERY = 30
"""During a check-in. A look that comes much later shows that the bot was away."""


def has_check_in(tournament: Tournament) -> bool:
    return CLOCKS[tournament.clock].is_live


def present(tournament: Tournament) -> list[Entrant]:
    """Those who would play if it started now."""
    return [e for e in tournament.entrants if e.checked_in or tournament.status != "check-in"]


async def look(locked: LockedTournament) -> None:
    """Do what the time calls for in a tournament that has not started, and plan the next look."""
    tournament, now = locked.tournament, locked.change.now
    if tournament.starts_at is None:
        return
    guild = await circles.get(locked.change.tx, tournament.guild_id)
    opens_at = tournament.starts_at - (CHECK_IN if has_check_in(tournament) else 0)
    if tournament.status == "open" and now < opens_at:
        # Jobs are put back when the host sleeps, and an announced time must not be.
        locked.look_in(min(opens_at - now, HOUR))
    elif guild.paused_at is not None:
        # The longer it has been out of reach, the less often it is looked at.
        locked.look_in(min(max((now - guild.paused_at) / 100, _LOOK_EVERY), 10 * MINUTE))
    elif tournament.status == "check-in":
        await _count_check_in(locked)
    elif has_check_in(tournament) and len(tournament.entrants) >= formats.FEWEST_PLAYERS:
        open_check_in(locked)
    elif now < tournament.starts_at:
        locked.look_in(min(tournament.starts_at - now, _LOOK_EVERY))
    else:
        await begin(locked)


def open_check_in(locked: LockedTournament) -> None:
    """Its time stands still until a front end has called the entrants."""
    now = locked.change.now
    starts_at = max(locked.tournament.starts_at or now, now + SHORTEST_CHECK_IN)
    locked.tournament = replace(
        locked.tournament, status="check-in", starts_at=starts_at, remark=None, missed_at=None
    )
    locked.look_in(0)


def note_called(locked: LockedTournament) -> None:
    tournament, now = locked.tournament, locked.change.now
    if tournament.status == "check-in" and tournament.looked_at is None:
        starts_at = max(tournament.starts_at or now, now + SHORTEST_CHECK_IN)
        locked.tournament = replace(tournament, starts_at=starts_at, looked_at=now)
        locked.look_in(0)


def reopened(tournament: Tournament) -> Tournament:
    """Open for entries, with nobody checked in."""
    entrants = tuple(entrant._replace(checked_in=False) for entrant in tournament.entrants)
    return replace(
        tournament, status="open", remark=None, missed_at=None, looked_at=None, entrants=entrants
    )


async def begin(locked: LockedTournament) -> None:
    """Seed those who are present by rating. With too few, it is open again, with no start time."""
    tournament, change = locked.tournament, locked.change
    tournament = replace(tournament, scheduled=False, looked_at=None)
    playing = present(tournament)
    if len(playing) < formats.FEWEST_PLAYERS:
        locked.tournament = replace(
            reopened(tournament), remark="too-few", starts_at=None, missed_at=change.now
        )
        return
    ladder = Ladder(tournament.guild_id, (await circles.get(change.tx, tournament.guild_id)).season)
    rating = {e: (await standings.get(change.tx, ladder, e.player.id)).rating for e in playing}
    playing.sort(key=lambda entrant: -rating[entrant])
    locked.tournament = replace(
        tournament,
        status="running",
        remark=None,
        missed_at=None,
        starts_at=change.now,
        rounds=formats.rounds_for(tournament.format, len(playing)),
        entrants=tuple(e._replace(seed=seed) for seed, e in enumerate(playing, start=1)),
    )
    locked.look_in(0)


async def _count_check_in(locked: LockedTournament) -> None:
    tournament, now = locked.tournament, locked.change.now
    if tournament.looked_at is None or tournament.starts_at is None:
        return
    starts_at, gap = tournament.starts_at, now - tournament.looked_at
    if not 0 <= gap <= 1.5 * _LOOK_EVERY:
        starts_at += gap
    locked.tournament = replace(tournament, starts_at=starts_at, looked_at=now)
    all_are_here = all(entrant.checked_in for entrant in tournament.entrants)
    if now >= starts_at or (all_are_here and not tournament.scheduled):
        await begin(locked)
    else:
        locked.look_in(min(starts_at - now, _LOOK_EVERY))
