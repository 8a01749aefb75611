from functools import partial

from tests.support import rules

plays = partial(rules.plays, "plakoto")


def test_a_lone_checker_is_pinned_and_stays_free_if_the_pinner_moves_on():
    assert plays("24x14 10 | 24x14 18", 3, 1) == {
        "10/6",
        "24/20",
        "24/21 10/9",
        "24/23 10/7*",
        "24/23 24/21",
    }


def test_a_pinned_checker_cannot_move_and_its_point_is_closed():
    assert plays("24x13 10 7p | 24x14 18", 3, 1) == {"10/6", "24/20", "24/21 10/9", "24/23 24/21"}


def test_leaving_frees_the_pinned_checker():
    assert plays("7 2x14 | 24x14 18p", 2, 1) == {"7/4", "7/6 2/off"}


def test_no_bearing_off_while_pinned():
    assert plays("6x12 5x2 3p | 24x14 22", 6, 5) == {""}


def test_a_pinned_mother_loses_two_points_once_the_pinner_has_left_its_start():
    assert rules.ending("plakoto", "20x14 1 | 24p 20x14") == (2, "mother")
    assert rules.ending("plakoto", "24p 20x14 | 20x14 1") == (-2, "mother")


def test_play_goes_on_while_the_pinner_can_still_lose_its_own_mother():
    assert rules.ending("plakoto", "24 20x13 1 | 24p 20x14") is None


def test_two_pinned_mothers_are_a_draw():
    assert rules.ending("plakoto", "24p 20x13 1 | 24p 20x13 1") == (0, "both-mothers")


def test_a_pin_is_given_as_the_cause_of_a_lost_turn():
    assert rules.limit("plakoto", "6x12 5x2 3p | 24x14 22", 6, 5) == "pinned"


def test_a_pin_is_not_blamed_when_the_checker_had_nowhere_to_go():
    assert rules.limit("plakoto", "24x14 7p | 24x12 18 7x2", 6, 6) == "blocked"
