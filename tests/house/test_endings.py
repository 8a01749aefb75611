from functools import cache

import numpy as np
import pytest

from bot.house import LEVELS, Score, choose, judge_turn, race_tables
from bot.house.engines import evaluator_for, own_evaluator
from bot.house.evaluator import POINTS, chances_of, points_of
from bot.rules import GAMES, OFF, ROLLS
from tests.support.games import random_turns

PORTES = GAMES["portes"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def exact(game, result):
    """By the rules alone, so only for a few checkers."""
    if ending := game.decided(result):
        return ending.points
    replies = (game.legal_plays(result.flipped(), roll) for roll in ROLLS)
    best = (max(exact(game, play.result) for play in plays) for plays in replies)
    return -sum(value * (1 + (a != b)) for value, (a, b) in zip(best, ROLLS, strict=True)) / 36


@each_game
def test_every_level_takes_a_win(game):
    for mine in ("6 5", "6 2", "6 1", "5 3", "4 1"):
        position = game.parse_position(f"{mine} | 6x3 5x3 4x3 3x2 2x2")
        for roll in ROLLS:
            if any(game.decided(play.result) for play in game.legal_plays(position, roll)):
                for level in LEVELS:
                    assert game.decided(choose(game, position, roll, level).result), (mine, roll)


@pytest.mark.parametrize("level", LEVELS)
def test_and_a_win_by_the_mother(level):
    game = GAMES["plakoto"]
    position = game.parse_position(
        "23x2 18x2 17 15x2 13x3 12 11 10 8 5 | 24 20p 18x6 17p 15p 14p 13p 10p 8p 5"
    )
    assert game.decided(choose(game, position, (6, 3), level).result) == (2, "mother")


@each_game
@pytest.mark.parametrize(
    ("position", "dice", "off"),
    [
        ("6x2 5 4 3 | 6x5 5x3 4 3x5", (2, 1), 1),
        ("6x3 4x2 3 2 1x2 | 2 1", (3, 1), 2),
        ("4x2 3 2 | 6x6 5x5 4x3", (3, 2), 2),
    ],
)
def test_no_level_dawdles_in_a_decided_bear_off(game, position, dice, off):
    before = game.parse_position(position)
    for level in LEVELS:
        assert choose(game, before, dice, level).result.mine[OFF] == before.mine[OFF] + off


@pytest.mark.parametrize("key", ["portes", "plakoto", "fevga"])
@pytest.mark.parametrize(
    ("mine", "dice", "best"),
    [
        ("12 8 7 6x5 5x2 4 3x3 1", (3, 2), "8/5 7/5"),
        ("12 7x2 6x5 5x3 4x3 3", (5, 4), "7/3 7/2"),
        ("10 8 6x5 5x3 4x3 3x2", (2, 1), "8/6 3/2"),
        ("9 8 6x4 5x2 4x4 3x2 2", (6, 3), "9/3 8/5"),
        ("12 11 7 6x2 5x2 4 3x3 2x2 1x2", (5, 3), "11/6 7/4"),
        ("12 8 7 6x5 5x2 4x3 3 1", (5, 1), "8/3 7/6"),
        ("12 10 7 6x6 5 4x3 3 2", (5, 4), "10/5 7/3"),
        ("11x2 7 6 5x4 4x3 3 2x3", (6, 3), "11/5 7/4"),
    ],
)
def test_the_expert_saves_all_the_gammon_it_can_and_no_review_blames_that(key, mine, dice, best):
    game = GAMES[key]
    position = game.parse_position(f"{mine} | 1x3")
    right = game.parse_play(position, dice, best)

    def saving_rolls(play):
        rolls = ((roll, game.legal_plays(play.result, roll)) for roll in ROLLS)
        return sum(
            1 + (a != b) for (a, b), plays in rolls if any(p.result.mine[OFF] for p in plays)
        )

    assert saving_rolls(choose(game, position, dice)) == saving_rolls(right) > 0
    assert judge_turn(game, position, dice, right, Score(5, 5)).loss < 0.001


@each_game
@pytest.mark.parametrize("position", ["6 4 1 | 5 2", "9 3 | 6 2x2", "11 | 8"])
def test_a_short_race_is_judged_as_the_rules_alone_would(game, position):
    result = game.parse_position(position)
    [chances] = chances_of(game, own_evaluator(game), [result], 0)
    assert chances @ points_of(game) == pytest.approx(exact(game, result), abs=0.005)


def test_a_gammon_save_is_seen_through_while_a_fevga_straggler_can_still_be_blocked():
    game = GAMES["fevga"]
    position = game.parse_position("19 9 6x4 5x3 4 3x2 2x2 1 | 1x4")
    right = game.parse_play(position, (5, 4), "19/10")
    assert judge_turn(game, position, (5, 4), right, Score(5, 5)).loss < 0.01
    hopeless = game.parse_position("19 6x4 4 3 2x5 1x3 | 1x4")
    [chances] = chances_of(game, own_evaluator(game), [hopeless], 1)
    assert chances[-1] == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_dawdles_at_fevga_where_a_straggler_is_no_danger(level):
    game = GAMES["fevga"]
    position = game.parse_position("5 4 3 2 1x2 | 22 10 7 6x3 5 4 3x2 2 1x4")
    assert str(choose(game, position, (5, 1), level)) == "5/off 1/off"


@pytest.mark.parametrize("position", ["5 4 2 | 6 4 1", "7 2 | 7 4 1"])
def test_a_tavla_race_counts_on_no_play_that_wastes_pips(position):
    tavla, result = GAMES["tavla"], PORTES.parse_position(position)
    [chances] = chances_of(tavla, own_evaluator(tavla), [result], 0)
    assert chances @ POINTS == pytest.approx(exact(tavla, result), abs=0.005)
    assert abs(exact(tavla, result) - exact(PORTES, result)) > 0.02


@pytest.mark.parametrize(
    ("position", "dice"), [("11 6 | 5", (5, 1)), ("5 4x2 1 | 3 2", (3, 1)), ("7x2 6 | 5 1", (3, 1))]
)
def test_the_expert_keeps_a_last_small_chance(position, dice):
    before = PORTES.parse_position(position)
    best = max(exact(PORTES, play.result) for play in PORTES.legal_plays(before, dice))
    assert exact(PORTES, choose(PORTES, before, dice).result) == pytest.approx(best)


@each_game
@pytest.mark.parametrize(
    ("position", "impossible"),
    [
        ("24 6x13 | 24 6x13", [0, 4]),
        ("6x15 | 2 1", [0, 1, 2]),
        ("12x15 | 1x2", [0, 1, 2, 3]),
        ("6x2 | 12x5 6x9", [0, 2, 3, 4]),
    ],
)
def test_a_chance_that_the_rules_make_impossible_is_0(game, position, impossible):
    for depth in (0, 1):
        [chances] = chances_of(game, own_evaluator(game), [game.parse_position(position)], depth)
        assert not chances[np.isin(points_of(game).clip(-2, 2), POINTS[impossible])].any()
        assert chances.sum() == pytest.approx(1)


@each_game
def test_chances_always_add_up(game):
    results = [plays[0].result for _, _, plays, _ in random_turns(game, seed=3)]
    chances = chances_of(game, evaluator_for(game), results, 0)
    assert chances.min() >= 0
    assert chances.sum(axis=1) == pytest.approx(1, abs=1e-4)


def test_each_member_of_a_family_has_its_own_number():
    family = race_tables.Family([1, 2, 4], 7)
    members = [m for m in np.ndindex(8, 8, 8) if family.holds(np.array([m]))]
    assert family.numbers(np.array(members)).tolist() == list(range(len(members)))


@pytest.mark.parametrize("game", [PORTES, GAMES["plakoto"], GAMES["tavla"]], ids=lambda g: g.key)
def test_a_gammon_save_does_not_count_on_a_lone_checker_for_two_points(game):
    """After 11/6 11/10, the checker on 2 can fill the empty 1 only by leaving 2 empty."""
    position = game.parse_position("11x2 9 6x3 5x3 4x2 3x3 2 | 1x5")
    assert (
        choose(game, position, (5, 1)).result
        == game.parse_play(position, (5, 1), "11/6 9/8").result
    )
