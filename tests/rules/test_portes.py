from functools import partial

import pytest

from bot.rules import GAMES
from tests.support import rules

plays = partial(rules.plays, "portes")


def test_both_dice_must_be_played_when_one_order_allows_it():
    assert plays("24 8 6x13 | 21x2 9x2 7x3 6x4 5x4", 6, 2) == {"24/22 8/2"}


def test_only_one_die_can_be_played_so_the_higher():
    assert plays("24 1x14 | 13x13 12x2", 6, 5) == {"24/18"}


def test_a_step_that_strands_the_other_die_is_not_offered():
    assert plays("24 8 2x13 | 24x2 13x11 7x2", 6, 1) == {"24/17", "24/23 8/2"}


def test_enter_before_anything_else():
    assert plays("bar 13x5 8x3 6x6 | 24x2 13x5 8x3 6x5", 6, 3) == {
        "bar/16",
        "bar/22 13/7",
        "bar/22 8/2",
    }


def test_one_of_two_enters_and_the_rest_of_the_turn_is_lost():
    assert plays("barx2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5", 6, 3) == {"bar/22"}


def test_closed_board():
    assert plays("bar 13x5 8x4 6x5 | 13x3 6x2 5x2 4x2 3x2 2x2 1x2", 4, 1) == {""}


def test_a_double_that_plays_only_in_part():
    assert plays("24x2 2x13 | 13x2 6x13", 6, 6) == {"24/18(2)"}


def test_a_high_die_bears_off_from_the_highest_point():
    assert plays("3 | 6x15", 6, 5) == {"3/off"}


def test_a_high_die_bears_off_only_once_nothing_stands_higher():
    assert plays("6 2x2 | 6x15", 4, 3) == {"6/off"}


def test_the_order_of_the_dice_changes_the_result_when_bearing_off():
    assert plays("5 2 | 6x15", 4, 2) == {"5/1 2/off", "5/off"}


def test_a_straggler_comes_home_and_the_other_die_may_bear_off():
    assert plays("7 6x4 5x10 | 6x15", 6, 1) == {"7/1 5/4", "7/1 6/5", "7/off"}


def test_no_bearing_off_with_a_checker_on_the_bar():
    assert plays("bar 3x2 2x2 | 24 6x5 5x5 4x4", 2, 1) == {
        "bar/22",
        "bar/23 2/1*",
        "bar/23 3/2",
        "bar/24 3/1*",
    }


def test_the_last_checker_may_hit_on_its_way_off():
    assert plays("2 | 24 6x14", 6, 1) == {"2/1*/off", "2/off"}


def test_hit_and_run_at_home_is_allowed():
    assert plays("8 6 1x13 | 20 6x14", 3, 1) == {
        "6/2",
        "6/5*/2",
        "8/4",
        "8/5* 1/off",
        "8/5* 6/5",
        "8/5*/4",
        "8/7 6/3",
    }


def test_wasting_pips_is_allowed():
    assert plays("3 1x2 | 6x15", 5, 2) == {"3/off", "3/off 1/off"}


def test_the_number_of_opening_plays():
    counts = {21: 15, 31: 16, 41: 14, 51: 8, 61: 10, 32: 17, 42: 18, 52: 8, 62: 14, 43: 17, 53: 9}
    counts |= {63: 14, 54: 9, 64: 14, 65: 7, 11: 42, 22: 75, 33: 73, 44: 52, 55: 4, 66: 11}
    start = str(GAMES["portes"].start)
    assert {roll: len(plays(start, *divmod(roll, 10))) for roll in counts} == counts


@pytest.mark.parametrize(("loser", "points"), [("6x14", 1), ("6x15", 2), ("bar 24 6x13", 2)])
def test_a_game_is_worth_one_point_or_two_and_never_three(loser, points):
    assert rules.ending("portes", f"- | {loser}") == (points, "borne-off")


def test_two_closed_boards_with_both_sides_on_the_bar_are_a_draw():
    side = "bar 6x2 5x2 4x2 3x2 2x2 1x4"
    assert rules.ending("portes", f"{side} | {side}") == (0, "deadlock")


@pytest.mark.parametrize(
    ("position", "dice", "cause"),
    [
        ("24 1x14 | 13x13 12x2", (6, 5), "higher-die"),
        ("barx2 13x13 | 24x2 13x5 8x3 6x5", (6, 3), "bar"),
        ("24x2 2x13 | 13x2 6x13", (6, 6), "blocked"),
        ("3 | 6x15", (6, 5), None),
    ],
)
def test_a_short_turn_has_its_cause(position, dice, cause):
    assert rules.limit("portes", position, *dice) == cause
