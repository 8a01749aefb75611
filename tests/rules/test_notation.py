import cProfile
import pstats

import pytest

from bot.rules import GAMES, AmbiguousPlayError, IllegalPlayError, MalformedError, RulesError

PORTES = GAMES["portes"]
START = str(PORTES.start)
ON_THE_BAR = "bar 13x5 8x3 6x6 | 24x2 13x5 8x3 6x5"
ONE_BLOT = "13x2 1x13 | 15 6x14"
TWO_BLOTS = "13x2 1x13 | 15 14 6x13"


def read(position, dice, text, game=PORTES):
    return str(game.parse_play(game.parse_position(position), dice, text))


@pytest.mark.parametrize(
    "text",
    [
        "8/5 6/5",
        "8-5, 6-5",
        "8 5 6 5",
        "6/5 8/5",
        " 8 / 5;6 / 5. ",
        "8–5 6→5",
        "8 to 5, 6 to 5",
        "８/５ 6/5*",
    ],
)
def test_punctuation_and_order_do_not_matter(text):
    assert read(START, (3, 1), text) == "8/5 6/5"


@pytest.mark.parametrize("text", ["Bar/22 13/7", "b/22 13/7", "25/22 13/7", "13 7 bar 22"])
def test_the_bar_has_many_names(text):
    assert read(ON_THE_BAR, (6, 3), text) == "bar/22 13/7"


@pytest.mark.parametrize("text", ["6/off 5/off", "6/0 5/0", "5-OFF, 6-o"])
def test_so_does_off(text):
    assert read("6 5 1 | 6x15", (6, 5), text) == "6/off 5/off"


@pytest.mark.parametrize("text", ["24/18/13", "24/13", "18/13 24/18"])
def test_a_journey_may_be_chained_or_collapsed(text):
    assert read(START, (6, 5), text) == "24/13"


def test_a_count_repeats_a_move():
    assert read(START, (6, 6), "13/7(2) 24/18 (2)") == "24/18(2) 13/7(2)"


def test_the_steps_of_two_journeys_may_interleave():
    assert read("barx2 6x13 | 6x15", (4, 4), "bar/17(2)") == "bar/17(2)"


def test_a_collapsed_move_takes_the_route_without_a_hit():
    assert read(ONE_BLOT, (3, 2), "13/8") == "13/8"


def test_a_star_with_no_blot_under_it_takes_the_route_that_hits():
    assert read(ONE_BLOT, (3, 2), "13/8*") == "13/10*/8"


def test_the_only_route_is_taken_even_if_it_hits():
    assert read("13x2 1x13 | 15 14x2 6x12", (3, 2), "13/8") == "13/10*/8"


def test_two_routes_that_hit_different_checkers_are_ambiguous():
    with pytest.raises(AmbiguousPlayError, match=r"13/10\*/8 or 13/11\*/8"):
        read(TWO_BLOTS, (3, 2), "13/8")


@pytest.mark.parametrize(
    "text", ["hello", "8/", "8/5 6", "99/96", "8/5(9)", "8/5" * 100, "@everyone"]
)
def test_text_that_is_no_play_is_malformed(text):
    with pytest.raises(MalformedError, match="Cannot read"):
        read(START, (3, 1), text)


@pytest.mark.parametrize(
    ("position", "dice", "text", "cause"),
    [
        (START, (3, 1), "8/5", "incomplete"),
        (START, (3, 1), "", "incomplete"),
        (START, (3, 1), "5/8 5/6", "backwards"),
        (START, (3, 1), "9/6 6/5", "no-checker"),
        (START, (3, 1), "13/12 8/5", "closed"),
        (START, (3, 1), "13/7 8/7", "wrong-dice"),
        (START, (3, 1), "8/5 6/5 6/5", "wrong-dice"),
        (START, (6, 1), "6/off 6/5", "not-home"),
        (ON_THE_BAR, (6, 3), "13/7 13/10", "bar"),
        ("24 1x14 | 13x13 12x2", (6, 5), "24/19", "higher-die"),
    ],
)
def test_an_illegal_play_names_its_cause(position, dice, text, cause):
    with pytest.raises(IllegalPlayError) as refusal:
        read(position, dice, text)
    assert refusal.value.cause == cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ".join(f"{top}/{end}" for top in (6, 8, 24) for end in range(top)), "wrong-dice"),
        (" ".join(f"{top}/{end}(4)" for top in (6, 8, 24) for end in range(6)), "wrong-dice"),
        ("/".join(map(str, range(24, -1, -1))) + "(4)", "wrong-dice"),
        ("24/1 24/2 8/1 6/1", "wrong-dice"),
        ("6/1 6/2 6/3 6/4", "wrong-dice"),
        ("6/5 " * 49 + "6/", "unreadable"),
        ("6/5 " * 100_000, "unreadable"),
    ],
    ids=["many", "counts", "chain", "far", "one-point", "bad-end", "long"],
)
def test_refusing_any_text_is_about_as_much_work_as_reading_a_play(text, cause):
    with cProfile.Profile() as reading:
        PORTES.parse_play(PORTES.start, (1, 1), "8/7(2) 6/5(2)")
    with pytest.raises(RulesError) as refusal, cProfile.Profile() as refusing:
        PORTES.parse_play(PORTES.start, (1, 1), text)
    assert refusal.value.cause == cause
    assert pstats.Stats(refusing).total_calls < 2 * pstats.Stats(reading).total_calls


@pytest.mark.parametrize(
    ("key", "position", "dice", "text", "cause"),
    [
        ("tavla", "8 6 1x13 | 20 6x14", (3, 1), "8/5*/4", "hit-and-run"),
        ("tavla", "3 1x2 | 6x15", (5, 2), "3/1 1/off", "wasted-pips"),
        ("plakoto", "24x13 10 7p | 24x14 18", (3, 1), "7/3", "pinned"),
        ("fevga", "24x15 | 24x15", (3, 1), "24/21 24/23", "first-checker"),
        ("fevga", "24x10 23 22 21 20 5 | 24x13 18 3", (5, 1), "24/19 24/23", "first-six"),
        ("fevga", "24x9 18 17 16 15 14 13 | 7x15", (2, 1), "24/21", "full-block"),
    ],
)
def test_each_games_own_rules_are_named_too(key, position, dice, text, cause):
    with pytest.raises(IllegalPlayError) as refusal:
        read(position, dice, text, GAMES[key])
    assert refusal.value.cause == cause


@pytest.mark.parametrize(
    "text",
    ["24x2", "24x16 | 1", "25 | 1", "6 6 | 1", "6 | 19", "7p | 18", " | 1", "- | -", "6x | 1"],
)
def test_an_impossible_position_is_refused(text):
    with pytest.raises(MalformedError, match="not a possible position"):
        PORTES.parse_position(text)


@pytest.mark.parametrize("dice", [(0, 1), (7, 1), (1,), (1, 2, 3), ("3", "1")])
def test_an_impossible_roll_is_refused(dice):
    with pytest.raises(MalformedError, match="from 1 to 6"):
        PORTES.legal_plays(PORTES.start, dice)


@pytest.mark.parametrize(
    ("target", "cause"),
    [(20, "closed"), (18, "closed"), (16, "closed"), (14, "wrong-dice"), (17, "wrong-dice")],
)
def test_a_closed_way_is_named_for_any_number_of_a_doubles_dice(target, cause):
    with pytest.raises(IllegalPlayError) as refusal:
        read("24 13x14 | 3x2 6x13", (2, 2), f"24/{target}")
    assert refusal.value.cause == cause


@pytest.mark.parametrize("point", [1, 8, 19])
def test_a_star_on_the_blot_where_a_move_ends_asks_for_no_other_hit(point):
    position = f"{point + 5}x2 | {25 - point} {23 - point}"
    assert read(position, (3, 2), f"{point + 5}/{point}*") == f"{point + 5}/{point}*"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("8/8 6/5", "backwards"),
        ("26/23 6/5", "unreadable"),
        ("3-1", "no-checker"),
        ("4-1 8/5 6/5", "wrong-dice"),
        ("2-1 8/5 6/5", "wrong-dice"),
        ("21: 8/5 6/5", "other-roll"),
    ],
)
def test_near_misses_are_not_taken_for_a_play(text, cause):
    with pytest.raises(RulesError) as refusal:
        read(START, (3, 1), text)
    assert refusal.value.cause == cause


def test_a_play_may_have_two_hundred_characters_and_a_refusal_quotes_forty():
    assert read(START, (3, 1), "8/5 6/5".ljust(200)) == "8/5 6/5"
    with pytest.raises(MalformedError) as refusal:
        read(START, (3, 1), "8/5 6/5".ljust(201))
    assert refusal.value.details == {"text": f"“{'8/5 6/5':40}”"}
