"""Pairing a Swiss round, as a matching in a graph that has no edge for a rematch."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from bot.service.tournaments import table
from bot.service.tournaments.formats import Pairing
from bot.store.tournaments import Tournament

_BYE = -1
_POINT_APART, _BYE_PLACE_UP = 10**9, 10**6
"""Costs, each above any sum of those after it: equal points matter most, then who has the bye."""


class Contender(NamedTuple):
    seed: int
    points: int
    met: frozenset[int | None]
    """Earlier opponents, with None for a bye."""


def contenders(tournament: Tournament) -> list[Contender]:
    """Those who are still in, by points and then by seed."""
    points = table.points(tournament)
    found = []
    for entrant in tournament.entrants:
        if not entrant.out:
            seed = entrant.seed
            met = frozenset(f.opponent_of(seed) for f in tournament.fixtures if seed in f.seeds)
            found.append(Contender(seed, points[seed], met))
    return sorted(found, key=lambda contender: (-contender.points, contender.seed))


def pair(ranked: list[Contender]) -> list[Pairing]:
    """Nobody meets anyone twice or has a second bye. Empty if the round cannot be paired so.

    Among those on equal points the top half meets the bottom half, and a bye goes to the lowest.
    This is too slow for the event loop.
    """
    import networkx  # Here, as importing it would slow every start of the bot.

    if len(ranked) < 2:
        return []
    level_with = Counter(contender.points for contender in ranked)
    costs = {}
    for (high, first), (low, second) in combinations(enumerate(ranked), 2):
        if second.seed not in first.met:
            gap = first.points - second.points
            best_distance = 1 if gap else level_with[first.points] // 2
            costs[high, low] = _POINT_APART * gap**2 + (low - high - best_distance) ** 2
    if len(ranked) % 2:
        for places_up, contender in enumerate(reversed(ranked)):
            if None not in contender.met:
                # A latecomer came to play, so counts as a point further from the bye.
                gap = contender.points - ranked[-1].points + (1 if contender.met else 2)
                cost = _POINT_APART * gap**2 + _BYE_PLACE_UP * places_up
                costs[len(ranked) - 1 - places_up, _BYE] = cost

    graph: networkx.Graph[int] = networkx.Graph()
    ceiling = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*edge, ceiling - cost) for edge, cost in costs.items())
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    if 2 * len(matching) < len(ranked):
        return []
    pairs = sorted(sorted(edge) for edge in matching)
    byes = [(ranked[index].seed, None) for other, index in pairs if other == _BYE]
    return [(ranked[high].seed, ranked[low].seed) for high, low in pairs if high != _BYE] + byes
