from functools import partial

from bot.rules import GAMES
from tests.support import rules

plays = partial(rules.plays, "fevga")


def test_opening_6_6():
    assert plays("24x15 | 24x15", 6, 6) == {"24/18"}


def test_opening_4_4():
    assert plays("24x15 | 24x15", 4, 4) == {"24/16"}


def test_the_first_checker_limit_lifts_in_mid_turn():
    assert plays("24x15 | 24x15", 5, 5) == {"24/19 24/9", "24/4"}


def test_one_checker_holds_a_point():
    assert plays("24x13 10 9 | 24x14 19", 3, 2) == {
        "10/5",
        "10/8 9/6",
        "24/19",
        "24/21 10/8",
        "24/22 24/21",
        "24/22 9/6",
        "9/4",
    }


def test_all_of_the_first_six_points_may_not_be_held():
    assert plays("24x10 23 22 21 20 5 | 24x13 18 3", 5, 1) == rules.listed("""
        20/14, 21/16 20/19, 21/16 5/4, 22/16, 22/17 20/19, 22/17 21/20, 22/17 5/4, 23/17,
        23/18 20/19, 23/18 21/20, 23/18 22/21, 23/18 5/4, 23/22 21/16, 24/18, 24/19 20/19,
        24/19 21/20, 24/19 22/21, 24/19 23/22, 24/23 21/16, 24/23 22/17
    """)


def test_a_block_in_front_of_every_opposing_checker_must_open():
    assert plays("24x9 18 17 16 15 14 13 | 7x15", 2, 1) == rules.listed("""
        13/10, 14/11, 14/12 13/12, 15/12, 15/13 14/13, 15/14 13/11, 16/13, 16/14 13/12,
        16/14 15/14, 16/15 13/11, 16/15 14/12, 17/14, 17/15 13/12, 17/15 14/13, 17/15 16/15,
        17/16 13/11, 17/16 14/12, 17/16 15/13, 18/15, 18/16 13/12, 18/16 14/13, 18/16 15/14,
        18/16 17/16, 18/17 13/11, 18/17 14/12, 18/17 15/13, 18/17 16/14, 24/22 13/12,
        24/22 14/13, 24/22 15/14, 24/22 16/15, 24/22 17/16, 24/22 18/17, 24/23 13/11,
        24/23 14/12, 24/23 15/13, 24/23 16/14, 24/23 17/15, 24/23 18/16
    """)


def test_the_first_checker_is_given_as_the_cause_of_a_short_turn():
    assert rules.limit("fevga", "24x15 | 24x15", 6, 6) == "first-checker"


def test_the_first_six_are_struck_out_before_the_use_of_the_roll_is_judged():
    position = "24x10 23 22 21 20 1 | 24x10 6 5 4 3 2"
    assert plays(position, 5, 5) == {""}
    assert rules.limit("fevga", position, 5, 5) == "first-six"


def test_the_first_checker_holds_the_others_back_until_it_has_reached_eleven():
    fevga = GAMES["fevga"]
    for point in range(1, 24):
        position = fevga.parse_position(f"24x14 {point} | -")
        sources = {step.source for step in fevga.steps(position, position, 2)}
        assert (24 in sources) == (point <= 11)


def test_a_stack_that_is_home_may_be_blocked():
    assert "19/16" in plays("19 17 16 15 14 13 12 | 6x15", 2, 1)
