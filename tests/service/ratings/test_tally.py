import pytest

from bot.service.ratings.tally import Tally, ladders_of, rating_change
from bot.store.results import Result
from bot.store.standings import Ladder, Standing

FAVOURITE, UNDERDOG = Standing(1700, experience=400), Standing(1500, experience=900)


@pytest.mark.parametrize(
    ("winner", "loser", "length", "change"),
    [
        (Standing(), Standing(), 5, 22.36),
        (UNDERDOG, UNDERDOG, 5, 4.47),
        (FAVOURITE, UNDERDOG, 7, 3.73),
        (UNDERDOG, FAVOURITE, 7, 6.86),
    ],
)
def test_the_fibs_formula(winner, loser, length, change):
    assert rating_change(winner, loser, True, length) == pytest.approx(change, abs=0.005)
    assert rating_change(loser, winner, False, length) == pytest.approx(-change, abs=0.005)


@pytest.mark.parametrize(("experience", "change"), [(0, 10), (150, 7), (400, 2), (4000, 2)])
def test_k_falls_from_five_to_one_over_four_hundred_points(experience, change):
    assert rating_change(Standing(experience=experience), Standing(), True, 1) == change


def rows(match_id, winner, loser, **fields):
    won = Result(match_id, winner, loser, 100, 1, "portes", 3, None, False, True, 2, 1, 30, 5)
    lost = won._replace(player_id=loser, opponent_id=winner, won=False)
    return [row._replace(**fields) for row in (won, lost)]


@pytest.mark.parametrize(
    ("fields", "ladders"),
    [
        ({}, [("all", "people"), ("portes", "people"), ("all", "2")]),
        ({"rated": False}, [("all", "unrated"), ("portes", "unrated"), ("all", "2")]),
        ({"level": "expert"}, [("all", "expert"), ("portes", "expert")]),
        ({"level": "expert", "assisted": True}, []),
        ({"void": True}, []),
    ],
)
def test_the_ladders_on_which_a_result_counts(fields, ladders):
    assert [ladder[2:] for ladder in ladders_of(rows(1, 1, 2, **fields)[0])] == ladders


def test_totals_run_on_and_a_streak_turns():
    tally, streaks = Tally(), []
    for match_id, pair in enumerate([(1, 2), (1, 2), (1, 3), (2, 1), (3, 1), (1, 2)]):
        tally.add(rows(match_id, *pair))
        streaks.append(tally.totals[Ladder(100, 1), 1].streak)
    assert streaks == [1, 2, 3, -1, -2, 1]
    assert tally.totals[Ladder(100, 1), 1][1:] == (18, 4, 2, 1, 12, 6, 180, 30, 2)


def test_both_ratings_move_from_where_they_stood_and_the_overall_one_is_reported():
    counted = Tally().add(rows(1, 1, 2, length=1) + rows(2, 1, 2, length=1, game="fevga"))
    assert [(row.old_rating, round(row.new_rating, 2)) for row in counted] == [
        (1500, 1510),
        (1500, 1490),
        (1510, 1519.87),
        (1490, 1480.13),
    ]


def test_only_rated_matches_between_people_move_a_rating():
    tally = Tally()
    tally.add(rows(1, 1, 2, rated=False) + rows(2, 1, 2, level="expert"))
    assert {(each.rating, each.opponents) for each in tally.totals.values()} == {(1500, 0)}


def test_forgotten_opponents_count_as_one():
    tally = Tally()
    tally.add([row for n in (2, 3, 4) for row in rows(n, 1, n, opponent_forgotten=n != 4)])
    assert tally.totals[Ladder(100, 1), 1].opponents == 2
