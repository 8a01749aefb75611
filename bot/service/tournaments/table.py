"""From a tournament's fixtures to its table and its podium."""

from collections import Counter
from typing import NamedTuple

from bot.service.tournaments.formats import KNOCKOUT, LEAGUE, SWISS
from bot.store.tournaments import Entrant, Tournament


class Line(NamedTuple):
    entrant: Entrant
    points: int
    first_tie_break: int
    """A league's wins over those on the same points; a Swiss's Buchholz: opponents' points."""
    sonneborn_berger: int
    """The points of the opponents whom they beat."""
    margin: int
    """Points scored in matches, less points conceded. A winner has always scored the length."""


def points(tournament: Tournament) -> Counter[int]:
    """By seed: one for a win or a walkover. A bye has a winner in a Swiss, and not in a league."""
    return Counter(fixture.winner for fixture in tournament.fixtures if fixture.winner)


def lines(tournament: Tournament) -> list[Line]:
    """Best first, by the fields of `Line` in order, and then by seed.

    Those who have left for good come last, so that the medals go to the top of the table.
    """
    scored = points(tournament)
    found = []
    for entrant in tournament.entrants:
        seed, beaten, met, margin = entrant.seed, [], [], 0
        for fixture in tournament.fixtures:
            if seed in fixture.seeds and fixture.outcome and (other := fixture.opponent_of(seed)):
                met.append(scored[other])
                lead = tournament.terms.length - fixture.loser_score
                if fixture.winner == seed:
                    beaten.append(scored[other])
                    margin += lead
                elif fixture.winner:
                    margin -= lead
        first = sum(met) if tournament.format == SWISS else beaten.count(scored[seed])
        found.append(Line(entrant, scored[seed], first, sum(beaten), margin))
    return sorted(found, key=lambda line: (_may_place(line.entrant), *line[1:]), reverse=True)


def places(tournament: Tournament) -> dict[int, int]:
    """The podium of a tournament that is over, by seed. Empty if there is no champion.

    Both losing semi-finalists are third. Only a champion may be on it without having played,
    and nobody who has left for good.
    """
    if tournament.format == KNOCKOUT:
        placed = _knockout_places(tournament)
    else:
        best = [line.entrant.seed for line in lines(tournament) if line.points][:3]
        placed = {seed: place for place, seed in enumerate(best, start=1)}
    placed = {seed: place for seed, place in placed.items() if _may_place(tournament.seeded(seed))}
    if 1 not in placed.values():
        return {}
    played = {s for f in tournament.fixtures if f.outcome == "played" for s in f.seeds}
    return {seed: place for seed, place in placed.items() if place == 1 or seed in played}


def bye_counts(tournament: Tournament) -> bool:
    """In a league it is only a round's rest, which everyone has."""
    return tournament.format != LEAGUE


def _may_place(entrant: Entrant) -> bool:
    """A medal that has been announced stays."""
    return entrant.out != "left" or entrant.place is not None


def _knockout_places(tournament: Tournament) -> dict[int, int]:
    final = tournament.fixtures[-1]
    if final.winner is None:
        return {}
    placed = {s: 3 for f in tournament.fixtures if f.round == final.round - 1 for s in f.seeds}
    return placed | {seed: 1 if seed == final.winner else 2 for seed in final.seeds}
