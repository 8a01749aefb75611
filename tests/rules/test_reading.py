"""Plays as people type them."""

import pytest

from bot.rules import GAMES, IllegalPlayError, MalformedError
from bot.rules.reading import read_play

GAME = GAMES["portes"]


def result(text, dice, position=None):
    start = GAME.parse_position(position) if position else GAME.start
    return GAME.parse_play(start, dice, text).result


@pytest.mark.parametrize(
    "typed",
    [
        "31: 8/5 6/5",
        "3-1: 8/5, 6/5",
        "13: 8/5 6/5",
        "(31) 8/5 6/5",
        "31 8/5 6/5",
        "3-1 8/5 6/5",
        "1-3 8-5 6-5",
        "8/5 and 6/5",
        "\u200e8/5 6/5\u200b",
        "8/5 & 6/5",
        "8/5 και 6/5",
        "8/5 ΚΑΙ 6/5",
        "από το 8 στο 5 και από το 6 στο 5",
        "8 to 5, then 6 to 5.",
        "8→5 + 6–5",
        "８/５ ６/５",
    ],
)
def test_everyday_spellings(typed):
    assert result(typed, (3, 1)) == result("8/5 6/5", (3, 1))


@pytest.mark.parametrize("twice", ["x2", " x 2", "×2", "χ2", "(x2)", " twice"])
def test_ways_to_say_twice(twice):
    assert result(f"13/9{twice} 24/20{twice}", (4, 4)) == result("13/9(2) 24/20(2)", (4, 4))


@pytest.mark.parametrize("typed", ["Bar/24 Pass", "μπάρα/24", "ΜΠΑΡΑ/24 πάσο", "61: bar/24"])
def test_the_bar_and_a_die_that_cannot_be_played(typed):
    position = "bar 1x14 | 7x5 6x2 5x2 4x2 3x2 2x2"
    assert result(typed, (6, 1), position) == result("bar/24", (6, 1), position)


@pytest.mark.parametrize("off", ["έξω", "εξω", "out", "OFF"])
def test_bearing_off_in_either_language(off):
    position = "6x5 5x5 | 6x15"
    assert result(f"6/{off} 5/{off}", (6, 5), position) == result("6/0 5/0", (6, 5), position)


def test_another_roll_is_named():
    with pytest.raises(IllegalPlayError, match="roll of 4-2, but the roll is 3-1"):
        result("42: 8/5 6/5", (3, 1))


@pytest.mark.parametrize("typed", ["8/5 banana 6/5", "8/5 6/", "8/5x9", "31: 31: 8/5 6/5"])
def test_nothing_unreadable_is_skipped_over(typed):
    with pytest.raises(MalformedError):
        result(typed, (3, 1))


@pytest.mark.parametrize(
    ("typed", "meant", "dice", "position"),
    [
        ("`8/5 6/5`", "8/5 6/5", (3, 1), None),
        ("```8/5``` `6/5`", "8/5 6/5", (3, 1), None),
        ("24 18 13", "24/13", (6, 5), None),
        ("24 στα 13", "24/13", (6, 5), None),
        ("από τα 24 στα 13", "24/13", (6, 5), None),
        ("24 18 13 8", "24/18 13/8", (6, 5), None),
        ("24 18 13/8", "24/18 13/8", (6, 5), None),
        ("13 11 9, 6 4 x2", "13/9 6/4(2)", (2, 2), None),
        ("2x 8/5 2x6/3", "8/5(2) 6/3(2)", (3, 3), None),
        ("6/4 x2 4/2 x2", "6/2(2)", (2, 2), None),
        ("bar22 6/5", "bar/22 6/5", (3, 1), "bar 6x14 | 6x15"),
        ("μπάρα22 6/5", "bar/22 6/5", (3, 1), "bar 6x14 | 6x15"),
        ("6off 5έξω", "6/off 5/off", (6, 5), "6x5 5x5 | 6x15"),
    ],
)
def test_shorthand(typed, meant, dice, position):
    assert result(typed, dice, position) == result(meant, dice, position)


@pytest.mark.parametrize(("typed", "blamed"), [("9/6 9/7", "9/7"), ("9/7 9/6", "9/6")])
def test_of_two_moves_for_one_checker_the_second_is_blamed(typed, blamed):
    with pytest.raises(IllegalPlayError) as refused:
        result(typed, (3, 2), "9 13x14 | 6x15")
    assert (refused.value.cause, refused.value.details) == ("no-checker", {"move": blamed})


def test_what_was_read_is_written_back_plainly():
    assert str(read_play("(31) b-22*, 6 to 5")) == "31: bar/22* 6/5"
    assert str(read_play("6/o x2")) == "6/off 6/off"


@pytest.mark.parametrize(
    ("typed", "blamed"),
    [
        ("9/7 20/18 13/11", "20/18"),
        ("20/18 13/9", "20/18"),
        ("9/7 13/11 9/5", "9/5"),
        ("9/5 13/11 9/7", "9/7"),
    ],
)
def test_the_move_that_is_blamed_is_the_one_that_no_reading_can_make(typed, blamed):
    with pytest.raises(IllegalPlayError) as refused:
        result(typed, (2, 2), "9 13x14 | 6x15")
    assert (refused.value.cause, refused.value.details) == ("no-checker", {"move": blamed})
