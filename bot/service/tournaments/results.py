"""Deciding a fixture: by its match, or with none because somebody is not there to play it."""

from dataclasses import replace

from bot.clock import DAY
from bot.rules.match import MatchState
from bot.service.kernel.change import Change
from bot.service.tournaments import table
from bot.service.tournaments.formats import KNOCKOUT
from bot.service.tournaments.locked import LockedTournament, lock
from bot.store.matches import Match
from bot.store.tournaments import Fixture, Tournament

LONGEST_STALL = 7 * DAY
"""A tournament whose matches go on expiring for so long, with nobody shown them, is cancelled."""
_ON_TIME = "clock", "clock-twice", "stalled", "reserve"
_NEVER_BEGUN = "expired", "withdrawn", "declined"


async def record(change: Change, match: Match, state: MatchState) -> None:
    """Decide an ended match's fixture. One that never got its dice leaves it to be made again."""
    if match.tournament_id is None:
        return
    async with lock(change, match.tournament_id) as locked:
        locked.look_in(0)
        tournament = locked.tournament
        fixture = next((f for f in tournament.fixtures if f.match_id == match.id), None)
        if fixture is None or tournament.status != "running":
            return
        if match.status in _NEVER_BEGUN:
            locked.put_fixtures(fixture._replace(match_id=None))
            if match.status == "expired":
                _note_unshown(locked)
            return
        locked.tournament = replace(tournament, stalled_at=None)
        if absent := _no_shows(match, state):
            _note_no_shows(locked, fixture, [fixture.seeds[side] for side in absent])
        elif match.winner is not None:
            # Whoever resigns a match, or has it awarded against them, may have been ahead.
            conceded = min((match.score or (0, 0))[1 - match.winner], match.terms.length - 1)
            winner = fixture.seeds[match.winner]
            locked.put_fixtures(
                fixture._replace(outcome="played", winner=winner, loser_score=conceded)
            )
        else:
            through = goes_through(tournament, fixture, match)
            locked.put_fixtures(fixture._replace(outcome="stopped", winner=through))


def without_a_match(tournament: Tournament, fixture: Fixture) -> Fixture | None:
    """The fixture as decided, unless both its players are still in."""
    still_in = [seed for seed in fixture.seeds if not tournament.seeded(seed).out]
    if len(still_in) == 2:
        return None
    if not still_in:
        return fixture._replace(outcome="nobody")
    if len(fixture.seeds) == 2:
        return fixture._replace(outcome="walkover", winner=still_in[0])
    winner = still_in[0] if table.bye_counts(tournament) else None
    return fixture._replace(outcome="bye", winner=winner)


def _note_unshown(locked: LockedTournament) -> None:
    now = locked.change.now
    stalled_at = locked.tournament.stalled_at or now
    locked.tournament = replace(locked.tournament, stalled_at=stalled_at)
    if now - stalled_at >= LONGEST_STALL:
        locked.end("cancelled", "unshown")


def _no_shows(match: Match, state: MatchState) -> tuple[int, ...]:
    """The sides that never came, or lost on time while left behind or without choosing a play."""
    if match.status == "aborted":
        return match.timer.awaited
    if match.winner is None or state.results[-1].cause not in _ON_TIME:
        return ()
    loser = 1 - match.winner
    return (loser,) if loser == match.timer.excused or not state.chosen[loser] else ()


def _note_no_shows(locked: LockedTournament, fixture: Fixture, absent: list[int]) -> None:
    """They are out, so that no later round waits for them."""
    for seed in absent:
        entrant = locked.tournament.seeded(seed)
        locked.put_entrant(entrant._replace(out=entrant.out or "absent"))
    winner = next((seed for seed in fixture.seeds if seed not in absent), None)
    locked.put_fixtures(fixture._replace(outcome="walkover" if winner else "nobody", winner=winner))


def goes_through(tournament: Tournament, fixture: Fixture, match: Match) -> int | None:
    """With no result, a knockout still needs someone: whoever led, or else the better seed."""
    if tournament.format != KNOCKOUT:
        return None
    scores = dict(zip(fixture.seeds, match.score or (0, 0), strict=True))
    return max(scores, key=lambda seed: (scores[seed], -seed))
