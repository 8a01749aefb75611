"""Who meets whom, and who comes first, with no database."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.rules.match import Terms
from bot.service.tournaments import formats, swiss, table
from bot.store.tournaments import Fixture
from tests.support.tournament import on_paper


def tournament(kind, players, *results):
    """Each result is a winner's seed, a loser's, and the loser's score."""
    played = tuple(
        Fixture(1, slot, won, lost, None, "played" if lost else "bye", won, score)
        for slot, (won, lost, score) in enumerate(results)
    )
    return on_paper(kind, players, terms=Terms(length=3), fixtures=played)


def order(*arguments):
    return [line.entrant.seed for line in table.lines(tournament(*arguments))]


def test_the_top_seeds_get_a_knockouts_byes_and_nobody_two():
    for players in range(2, 65):
        pairings = formats.first_knockout_round(players)
        byes = sorted(high for high, low in pairings if low is None)
        assert byes == list(range(1, 2 * len(pairings) - players + 1))
        assert sorted(filter(None, sum(pairings, ()))) == list(range(1, players + 1))
        assert 2 * len(pairings) == 2 ** formats.rounds_for("knockout", players)


def test_the_best_seeds_are_kept_apart():
    assert formats.first_knockout_round(8) == [(1, 8), (4, 5), (2, 7), (3, 6)]


def test_in_a_league_everyone_meets_everyone_once_and_plays_once_a_round():
    for players in range(2, 17):
        seeds, met = range(1, players + 1), []
        for number in range(1, formats.rounds_for("league", players) + 1):
            pairings = formats.league_round(players, number)
            assert sorted(filter(None, sum(pairings, ()))) == list(seeds)
            met += [tuple(sorted(pairing)) for pairing in pairings if all(pairing)]
        assert sorted(met) == list(combinations(seeds, 2))


def test_a_swiss_begins_with_the_top_half_against_the_bottom_and_a_bye_for_the_last():
    ranked = swiss.contenders(tournament("swiss", 7))
    assert swiss.pair(ranked) == [(1, 4), (2, 5), (3, 6), (7, None)]


def test_a_swiss_pairs_winners_with_winners():
    after_one = tournament("swiss", 8, (1, 5, 0), (6, 2, 0), (3, 7, 0), (8, 4, 0))
    assert swiss.pair(swiss.contenders(after_one)) == [(1, 6), (3, 8), (2, 5), (4, 7)]


@pytest.mark.parametrize("players", [2, 3, 5, 6, 9, 17, 33])
def test_a_swiss_has_no_rematch_and_no_second_bye(players):
    random, results = Random(players), []
    for _ in range(formats.rounds_for("swiss", players)):
        pairings = swiss.pair(swiss.contenders(tournament("swiss", players, *results)))
        assert sorted(filter(None, sum(pairings, ()))) == list(range(1, players + 1))
        results += [(*(random.sample(p, 2) if all(p) else p), 0) for p in pairings]
    assert len({frozenset(result[:2]) for result in results}) == len(results)


def test_a_swiss_round_that_would_need_a_rematch_is_not_paired():
    played = tournament("swiss", 4, (1, 2, 0), (3, 4, 0))
    left = (*played.entrants[:2], *(e._replace(out="left") for e in played.entrants[2:]))
    assert swiss.pair(swiss.contenders(replace(played, entrants=left))) == []


def test_a_league_tie_goes_to_whoever_won_between_them():
    results = (2, 1, 2), (1, 3, 0), (1, 4, 0), (2, 4, 2), (3, 2, 0), (4, 3, 2)
    assert order("league", 4, *results) == [2, 1, 4, 3]


def test_three_who_beat_each_other_are_parted_by_the_scores_and_then_by_seed():
    assert order("league", 3, (1, 2, 2), (2, 3, 2), (3, 1, 0)) == [3, 2, 1]
    assert order("league", 3, (1, 2, 0), (2, 3, 0), (3, 1, 0)) == [1, 2, 3]


def test_a_swiss_tie_goes_to_whoever_met_the_stronger_opponents():
    results = (1, 4, 0), (5, 2, 0), (3, None, 0), (5, 3, 0), (4, 2, 0), (1, None, 0)
    assert order("swiss", 5, *results) == [5, 1, 4, 3, 2]


def test_then_to_whoever_beat_the_stronger_ones_whatever_the_scores():
    """1 and 2 have a win each over opponents with 2 points in all, but only 2 beat a winner."""
    results = (1, 3, 0), (2, 4, 2), (5, 1, 2), (6, 2, 0), (4, 3, 0), (5, 6, 0)
    lines = {line.entrant.seed: line[1:] for line in table.lines(tournament("swiss", 6, *results))}
    assert (lines[1], lines[2]) == ((1, 2, 0, 2), (1, 2, 1, -2))
    assert [seed for seed in lines if seed < 3] == [2, 1]


def test_a_podium_has_three_places_each_of_which_needs_a_point():
    results = [(high, low, 0) for high, low in combinations(range(1, 6), 2)]
    assert table.places(tournament("league", 5, *results)) == {1: 1, 2: 2, 3: 3}
    assert table.places(tournament("league", 2, (2, 1, 0))) == {2: 1}


def every_pairing(ranked):
    """With no rematch and no second bye. An odd number must end with None."""
    if not ranked:
        yield []
    for other in ranked[1:]:
        if (other and other.seed) not in ranked[0].met:
            rest = [each for each in ranked[1:] if each != other]
            for pairs in every_pairing(rest):
                yield [(ranked[0].seed, other and other.seed), *pairs]


def flaws(ranked, pairs):
    """What matters most comes first: unequal points, a bye above the last, and the halves."""
    points = {each.seed: each.points for each in ranked}
    unequal = bye_too_high = halves = 0
    for high, low in pairs:
        if low is None:
            is_latecomer = not ranked[high - 1].met
            unequal += (points[high] - min(points.values()) + 1 + is_latecomer) ** 2
            bye_too_high = len(ranked) - high
        else:
            gap, level = points[high] - points[low], list(points.values()).count(points[high])
            unequal += gap**2
            halves += (low - high - (1 if gap else level // 2)) ** 2
    return unequal, bye_too_high, halves


def test_no_swiss_round_could_be_paired_better():
    random = Random(0)
    for _ in range(120):
        seeds = range(1, random.randint(2, 8) + 1)
        met = [pair for pair in combinations([*seeds, None], 2) if random.random() < 0.25]
        points = sorted((random.choice([1, 2, 2, 2, 3, 5]) for _ in seeds), reverse=True)
        ranked = [
            swiss.Contender(
                s, points[s - 1], frozenset(a if b == s else b for a, b in met if s in (a, b))
            )
            for s in seeds
        ]
        possible = list(every_pairing(ranked + [None] * (len(ranked) % 2)))
        paired = swiss.pair(ranked)
        assert sorted(paired) in (possible or [[]])
        assert flaws(ranked, paired) == min(flaws(ranked, pairs) for pairs in possible or [[]])


def test_a_league_has_its_rests_in_order_of_seed():
    rests = [next(a for a, b in formats.league_round(5, n) if b is None) for n in range(1, 6)]
    assert rests == [1, 2, 3, 4, 5]


def test_a_knockout_match_is_drawn_as_soon_as_the_two_before_it_are_over():
    first = formats.as_round(1, formats.first_knockout_round(16))
    for over, drawn in ((1, 2), []), ((6, 7), [(2, 3, 3, 6)]), ((2, 3, 4), [(2, 1, 4, 5)]):
        fixtures = [
            f._replace(outcome="played", winner=f.white) if f.slot in over else f for f in first
        ]
        now = replace(tournament("knockout", 16), fixtures=tuple(fixtures))
        following = formats.knockout_fixtures(now)
        assert [fixture[:4] for fixture in following] == drawn
        assert formats.knockout_fixtures(replace(now, fixtures=(*fixtures, *following))) == []


def test_only_the_semi_finalists_are_third():
    now = tournament("knockout", 16)
    while drawn := formats.knockout_fixtures(now):
        decided = (f._replace(outcome="played", winner=f.white) for f in drawn)
        now = replace(now, fixtures=(*now.fixtures, *decided))
    assert table.places(now) == {1: 1, 2: 2, 3: 3, 4: 3}


def test_whoever_has_left_is_last_and_has_no_medal_unless_it_was_announced():
    played = tournament("league", 3, (1, 2, 0), (1, 3, 0), (2, 3, 0))
    for out, place, places in (
        ("left", None, {2: 1}),
        ("left", 1, {1: 1, 2: 2}),
        ("absent", None, {1: 1, 2: 2}),
    ):
        first = played.entrants[0]._replace(out=out, place=place)
        assert table.places(replace(played, entrants=(first, *played.entrants[1:]))) == places
