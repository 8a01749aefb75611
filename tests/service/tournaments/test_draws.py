"""Who meets whom, and who comes first, with no database."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.rules.match import Terms
from bot.service.tournaments import formats, swiss, table
from bot.store.players import Player
from bot.store.tournaments import Entrant, Fixture, Tournament


def tournament(kind, players, *results):
    """Each result is a winner's seed, a loser's, and the loser's score."""
    return Tournament(
        guild_id=1,
        channel_id=1,
        language="en",
        name="Friday",
        format=kind,
        terms=Terms(length=3),
        clock="daily",
        created_at=0,
        entrants=tuple(Entrant(Player(n, n, f"p{n}"), seed=n) for n in range(1, players + 1)),
        fixtures=tuple(
            Fixture(1, slot, won, lost, None, "played" if lost else "bye", won, score)
            for slot, (won, lost, score) in enumerate(results)
        ),
    )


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
