from functools import partial

from tests.support import rules

plays = partial(rules.plays, "tavla")


def test_a_home_hitter_stays():
    assert plays("8 6 1x13 | 20 6x14", 3, 1) == {"6/2", "8/4", "8/5* 1/off", "8/5* 6/5", "8/7 6/3"}


def test_a_hitter_outside_home_may_run():
    assert plays("13 1x14 | 15 6x14", 3, 1) == {"13/10*/9", "13/9"}


def test_no_wasted_pips():
    assert plays("3 1x2 | 6x15", 5, 2) == {"3/off 1/off"}


def test_a_home_hit_can_shorten_the_turn():
    assert plays("8 1x14 | 20 19x2 6x12", 3, 2) == {"8/5*"}
    assert rules.limit("tavla", "8 1x14 | 20 19x2 6x12", 3, 2) == "hit-and-run"


def test_a_play_forced_by_the_pips_says_so():
    assert rules.limit("tavla", "3 1x2 | 6x15", 5, 2) == "wasted-pips"
