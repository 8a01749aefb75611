from functools import partial
from itertools import product

import numpy as np
import pytest

from bot.house import LEVELS, Score, best_plays, choose, cube_action, judge_cube, judge_turn
from bot.house.cube import NERVES
from bot.house.cube_table import match_equity
from bot.house.engines import evaluator_for, own_evaluator
from bot.house.equity import stakes
from bot.house.evaluator import POINTS_WITH_TRIPLES, chances_of
from bot.house.levels import weigh
from bot.rules import GAMES

GAME, PORTES = GAMES["backgammon"], GAMES["portes"]
each_judge = pytest.mark.parametrize("judge", [evaluator_for, own_evaluator])
at = GAME.parse_position

# In the last roll of a game the side on roll wins with 19, 23, 31 or 14 of the 36 throws.
BARE_DOUBLE, TAKE, PASS, UNDERDOG = at("5 2 | 1"), at("4 2 | 1"), at("5 | 1"), at("5 3 | 1")
TOO_GOOD = at("8x3 6x2 5x2 4x2 3x2 2x2 1x2 | barx3 13x5 8x3 6x4")
LONG_RACE = at("9x2 8x2 7 6x4 5x3 4x3 | 11 10x2 9x2 8 6x3 5x3 4x3")


@each_judge
@pytest.mark.parametrize(
    ("position", "throws", "double", "take"),
    [
        (UNDERDOG, 14, False, True),
        (BARE_DOUBLE, 19, True, True),
        (TAKE, 23, True, True),
        (PASS, 31, True, False),
    ],
)
def test_the_last_roll_is_exact_for_money(judge, position, throws, double, take):
    action = cube_action(GAME, position, None, evaluator=judge(GAME))
    equity = throws / 18 - 1
    assert action[:2] == (double, take)
    assert action[2:6] == pytest.approx((equity, 2 * equity, 1, throws / 36), abs=0.002)
    assert action.needed == pytest.approx(0.25, abs=0.02)


@each_judge
def test_the_expert_knows_too_early_in_time_and_too_good(judge):
    act = partial(cube_action, GAME, score=None, evaluator=judge(GAME))
    assert act(GAME.start)[:2] == (False, True)
    assert act(LONG_RACE).double
    too_good = act(TOO_GOOD)
    assert too_good[:2] == (False, False)
    assert too_good.no_double > 1
    assert too_good.win > too_good.win_gammon > 0.7 > too_good.lose_gammon


def test_owning_the_cube_is_worth_something():
    act = partial(cube_action, GAME, GAME.start, depth=1)
    mine, middle = act(Score(15, 15), 2, True), act(Score(15, 15), 2)
    theirs = act(Score(15, 15, cube=2, owned=False))
    assert mine.no_double - 0.05 > middle.no_double > theirs.no_double + 0.05
    assert act(Score(15, 15, cube=2, owned=True)) == mine


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "score",
    [
        Score(1, 5),
        Score(5, 1, crawford=True),
        Score(2, 5, cube=2, owned=True),
        Score(9, 9, cube=2, owned=False),
    ],
)
def test_a_side_that_may_not_double_does_not(score, level):
    assert not cube_action(GAME, PASS, score, level=level).double
    verdict = judge_cube(GAME, PASS, score, "roll")
    assert (verdict.best, verdict.loss, verdict.is_close) == ("roll", 0, False)


@pytest.mark.parametrize("level", LEVELS)
def test_after_the_crawford_game_the_trailer_doubles_at_once(level):
    for need in (2, 3, 4):
        assert cube_action(GAME, GAME.start, Score(need, 1), level=level).double


def test_the_leader_has_a_free_drop_only_when_the_trailer_needs_an_even_number():
    behind = GAME.parse_play(GAME.start, (4, 1), "6/2 6/5").result.flipped()
    assert not cube_action(GAME, behind, Score(2, 1)).take
    assert cube_action(GAME, behind, Score(3, 1)).take


def test_the_score_moves_the_point_of_taking():
    def needed(score):
        return cube_action(GAME, LONG_RACE, score, depth=1).needed

    passing = (1 + match_equity(2, 1)) / 2
    assert needed(Score(2, 2)) == pytest.approx(passing, abs=0.005), "a take plays for the match"
    assert needed(Score(2, 4)) < 0.24, "the taker redoubles for the match"


def test_the_chance_that_is_needed_agrees_with_the_answer():
    for position, score in product((LONG_RACE, TOO_GOOD, GAME.start), (Score(2, 2), Score(4, 7))):
        action = cube_action(GAME, position, score, depth=1)
        assert action.take == (1 - action.win > action.needed)


def test_the_table_is_sound():
    for need, other in product(range(1, 25), repeat=2):
        here = match_equity(need, other)
        assert -1 < match_equity(need + 1, other) < here < match_equity(need, other + 1) < 1
    for need in range(3, 25):
        assert match_equity(1, need, past_crawford=True) < match_equity(1, need)
    # The trailer needs a gammon, which is about 28% of wins, or two games in a row.
    assert (1 + match_equity(2, 1)) / 2 == pytest.approx(0.5 * (0.28 + 0.72 * 0.5), abs=0.005)


@pytest.mark.parametrize("score", [Score(1, 25), Score(25, 2), Score(30, 28, cube=16, owned=True)])
def test_a_lopsided_or_long_match_keeps_its_scale(score):
    action = cube_action(GAME, TAKE, score)
    assert action.no_double == pytest.approx(23 / 18 - 1, abs=0.002)


@pytest.mark.slow
def test_weaker_levels_err_both_ways_repeatably_and_never_absurdly():
    races = [
        at(f"{mine} 6x3 5x3 4x3 | {theirs} {last} 6x3 5x3 4x2")
        for mine, theirs, last in product(range(7, 13), range(9, 13), (3, 7, 8))
    ]
    errors = {"beginner": [], "strong": []}
    for position, level in product(races, errors):
        right = cube_action(GAME, position, None, depth=1)
        action = cube_action(GAME, position, None, level=level)
        if action.double != right.double:
            gain = min(right.double_take, 1) - right.no_double
            errors[level].append(("late" if right.double else "early", abs(gain)))
        if action.take != right.take:
            errors[level].append(("pass" if right.take else "take", abs(right.double_take - 1)))
    assert action == cube_action(GAME, position, None, level=level)
    assert {kind for kind, _ in errors["beginner"]} == {"late", "early", "pass", "take"}
    lost = {level: [loss for _, loss in made] for level, made in errors.items()}
    assert sum(lost["beginner"]) > 2 * sum(lost["strong"])
    assert all(loss < NERVES[level].worst_error for level in lost for loss in lost[level])


def test_a_verdict_is_for_whoever_decided():
    """At 2 points each a take plays for the match, which the doubler wins with 31 throws."""
    verdicts = {
        a: judge_cube(GAME, PASS, Score(2, 2), a) for a in ("roll", "double", "take", "pass")
    }
    leading = (1 + match_equity(1, 2)) / 2
    rolling = 31 / 36 * leading + 5 / 36 * (1 - leading)
    expected = {
        "roll": ("double", leading - rolling, rolling),
        "double": ("double", 0, leading),
        "take": ("pass", 31 / 36 - leading, 5 / 36),
        "pass": ("pass", 0, 1 - leading),
    }
    for act, (best, cost, chance) in expected.items():
        verdict = verdicts[act]
        assert (verdict.best, verdict.is_close) == (best, True)
        assert (verdict.cost, verdict.chance) == pytest.approx((cost, chance), abs=0.001)
        assert verdict.loss == pytest.approx(cost / (leading - 0.5), abs=0.005)


def test_a_hopeless_double_is_a_decision_but_the_roll_is_none_and_needs_no_look_ahead():
    position, score = TOO_GOOD.flipped(), Score(7, 7)
    rolled, doubled = (judge_cube(GAME, position, score, act) for act in ("roll", "double"))
    assert (rolled.is_close, rolled.loss) == (False, 0)
    assert rolled.action == cube_action(GAME, position, score, depth=0)
    assert (doubled.is_close, doubled.best) == (True, "roll")
    assert doubled.loss > 1


@pytest.mark.parametrize(
    "call",
    [
        partial(cube_action, PORTES, PORTES.start, None),
        partial(cube_action, GAME, GAME.start, None, 3),
        partial(cube_action, GAME, GAME.start, Score(0, 3)),
        partial(cube_action, GAME, GAME.start, None, level="grandmaster"),
        partial(cube_action, GAME, at("6x15 | -"), None),
        partial(judge_cube, GAME, GAME.start, Score(3, 3), "beaver"),
    ],
)
def test_an_impossible_question_is_refused(call):
    with pytest.raises(ValueError, match=r"cube|need|level|over|act"):
        call()


@each_judge
def test_triples_are_seen_where_they_are_likely_and_never_where_they_are_impossible(judge):
    texts = "1x2 | 22x5 6x10", "22x5 6x10 | 1x4", "1x2 | 18x5 6x10", "2x2 | 24 6x13", "- | 19 6x14"
    chances = chances_of(GAME, judge(GAME), [at(text) for text in texts], 0)
    assert chances[0, 0] > 0.7
    assert chances[1, -1] > 0.5
    assert not chances[2:4, [0, -1]].any()
    assert chances[4] @ POINTS_WITH_TRIPLES == 3
    assert chances_of(GAME, judge(GAME), [at("19 6x14 | 1x2")], 1)[0, -1] == pytest.approx(1)


@each_judge
def test_backgammon_splits_the_gammons_of_portes(judge):
    [seven], [five] = (chances_of(g, judge(g), [g.start], 0) for g in (GAME, PORTES))
    assert np.add.reduceat(seven, [0, 2, 3, 4, 5]) == pytest.approx(five, abs=1e-5)
    assert 0.002 < seven[0] < 0.02


def test_a_candidate_counts_triples_among_its_gammons():
    [trapped] = best_plays(GAME, at("22x5 6x10 | 1x2"), (2, 1), count=1)
    assert (trapped.lose_gammon, trapped.lose_backgammon) == pytest.approx((1, 1), abs=0.01)
    [won] = best_plays(GAME, at("1x2 | 22x5 6x10"), (2, 1))
    assert (won.win, won.win_gammon, won.win_backgammon, won.value) == (1, 1, 1, 3)
    assert best_plays(PORTES, at("1x2 | 22x5 6x10"), (2, 1))[0].win_backgammon == 0


@each_judge
def test_the_expert_runs_from_a_triple_only_where_it_counts(judge):
    """Staying leaves a shot at the last checker."""
    position = at("24 6x3 5x3 4x2 3x2 2x2 1x2 | 2x2")
    play = partial(choose, GAME, position, (4, 3), evaluator=judge(GAME))
    assert play(score=Score(1, 1)).result.mine[24]
    assert str(play(score=Score(9, 9))) == "24/17"


def test_a_gammon_is_worth_nothing_once_the_cube_covers_the_match():
    position = at("24 6x3 5x2 4x2 3x3 2x2 1x2 | 4x2 3x3 2x4")
    play = partial(choose, GAME, position, (5, 4))
    assert str(play(score=Score(2, 2))) == "24/15"
    assert play(score=Score(2, 2, cube=2, owned=True)).result.mine[24]
    assert stakes(GAME, Score(2, 2, cube=2)).tolist() == [1, 1, 1, 0, -1, -1, -1]


def test_a_play_is_valued_with_the_cube_that_the_opponent_can_turn():
    position, dice = at("4 1 | 5"), (2, 1)
    play = GAME.parse_play(position, dice, "4/2 1/off")

    def value(score):
        return weigh(GAME, position, dice, [play], score)[0].value

    assert value(Score(9, 9)) == pytest.approx(-1), "it is doubled out"
    assert value(Score(9, 1, crawford=True)) == pytest.approx(1 - 31 / 18, abs=0.002)
    verdict = judge_turn(GAME, position, dice, play, Score(9, 9))
    assert verdict.chance == pytest.approx((1 + match_equity(9, 8)) / 2, abs=1e-4)


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_side_that_could_be_doubled_out_still_plays_its_best(level):
    position = at("6x2 5x2 4x2 3x2 | 6 5 3x2 2x2")
    assert {each.value for each in best_plays(GAME, position, (4, 3), count=9)} == {-1}
    assert choose(GAME, position, (4, 3), level) == choose(PORTES, position, (4, 3))
