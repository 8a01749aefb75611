"""Where one person stands in a running tournament."""

from typing import Literal

from bot.service.tournaments import formats, starting
from bot.service.tournaments.formats import KNOCKOUT, LEAGUE, MOST_PLAYERS, SWISS
from bot.store.tournaments import Entrant, Fixture, Tournament

Situation = Literal[
    "paired",  # They have a match, or it is about to be made.
    "through",  # To a knockout's next round, whose other player is not yet known.
    "resting",  # They have a bye in this round, and there are more to come.
    "waiting",  # For the next round.
    "done",  # No round is left for them.
    "beaten",
    "absent",  # They missed a match, and may come back.
    "dropped",  # They missed a match, and there is none to come back for.
    "left",
    "removed",
    "late",  # They are not in it, and may still join.
    "unchecked",  # They are not in it, and it began with a check-in.
    "outside",
]


def of(tournament: Tournament, user_id: int) -> Situation:
    entrant = tournament.entry_of(user_id)
    if tournament.has_removed(user_id):
        return "removed"
    if entrant is None:
        if takes_latecomers(tournament):
            return "late"
        return "unchecked" if starting.has_check_in(tournament) else "outside"
    if entrant.out == "left":
        return "left"
    if entrant.out:
        return "absent" if has_rounds_left(tournament, entrant) else "dropped"
    if pending(tournament, entrant):
        return "paired"
    own = [fixture for fixture in tournament.fixtures if entrant.seed in fixture.seeds]
    if tournament.format == KNOCKOUT:
        return "beaten" if own and own[-1].winner != entrant.seed else "through"
    if not has_rounds_left(tournament, entrant):
        return "done"
    is_resting = own and own[-1].round == tournament.round and own[-1].outcome == "bye"
    return "resting" if is_resting else "waiting"


def pending(tournament: Tournament, entrant: Entrant) -> Fixture | None:
    return next((f for f in tournament.fixtures if entrant.seed in f.seeds and not f.outcome), None)


def takes_latecomers(tournament: Tournament) -> bool:
    has_room = len(tournament.entrants) < MOST_PLAYERS[SWISS]
    return tournament.format == SWISS and has_room and bool(_rounds_to_draw(tournament))


def has_rounds_left(tournament: Tournament, entrant: Entrant) -> bool:
    """Whether a round of a league or a Swiss that is not yet drawn may give them a match."""
    if tournament.format != LEAGUE:
        return tournament.format == SWISS and bool(_rounds_to_draw(tournament))
    staying = {each.seed for each in tournament.entrants if each.out != "left"}
    return any(
        entrant.seed in pairing and staying.issuperset(pairing)
        for number in _rounds_to_draw(tournament)
        for pairing in formats.league_round(len(tournament.entrants), number)
    )


def _rounds_to_draw(tournament: Tournament) -> range:
    drawn = max((fixture.round for fixture in tournament.fixtures), default=0)
    return range(drawn + 1, tournament.rounds + 1)
