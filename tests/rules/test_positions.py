"""Which positions each game can hold, and how positions and plays are written."""

from itertools import product

import pytest

from bot.rules import GAMES, ROLLS, Position, Step, Turn, pips, write_steps
from bot.rules.errors import PositionError
from bot.rules.events import Conceded, Cubed, Forfeited, Opened, Played, Rolled

PORTES = GAMES["portes"]


@pytest.mark.parametrize(
    ("key", "text", "fault"),
    [
        ("portes", "- | -", "both-off"),
        ("plakoto", "bar | 6", "bar"),
        ("fevga", "6 | bar", "bar"),
        ("portes", "10p | 15", "pins"),
        ("plakoto", "10p | 14", "unpinned"),
        ("plakoto", "6 | 1p", "unpinned"),
        ("plakoto", "10p | 15p", "unpinned"),
        ("plakoto", "10 | 15", "shared"),
        ("plakoto", "10 7 | 18p 15", "shared"),
        ("plakoto", "10 7p | 18 15", "shared"),
        ("plakoto", "10 9 | 16p 15", "shared"),
        ("plakoto", "11p 10 7 | 18p 15 14", "shared"),
        ("portes", "24 | 1", "shared"),
        ("fevga", "12 | 24", "shared"),
        ("fevga", "13 | 1", "shared"),
    ],
)
def test_a_position_that_the_game_cannot_hold_names_its_fault(key, text, fault):
    with pytest.raises(PositionError) as raised:
        GAMES[key].parse_position(text)
    assert raised.value.fault == fault


@pytest.mark.parametrize(
    "side",
    [bytes([14, *[0] * 25]), bytes([16, *[0] * 25]), bytes([0, 15]), bytes([0, 15, *[0] * 25])],
)
def test_each_side_has_fifteen_checkers_on_twenty_six_places(side):
    with pytest.raises(PositionError, match="each side has 15"):
        PORTES.check(Position(side, PORTES.start.theirs))


@pytest.mark.parametrize(
    ("key", "text"),
    [("portes", "barx2 24 1x2 | -"), ("plakoto", "24p 11p 10x2 7 | 18p 15p 14 1x3")],
)
def test_a_position_is_written_as_it_is_read(key, text):
    assert str(GAMES[key].parse_position(text)) == text


def test_pips_count_the_way_off():
    assert (pips(PORTES.start.mine), pips(PORTES.parse_position("bar 2x3 | 6").mine)) == (167, 31)


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        ([(6, 5), (8, 5)], "8/5 6/5"),
        ([(13, 7), (13, 12)], "13/12 13/7"),
        ([(24, 18), (18, 13)], "24/13"),
        ([(24, 18, True), (18, 13)], "24/18*/13"),
        ([(8, 5, True), (6, 5)], "8/5* 6/5"),
        ([(8, 6, True), (8, 6), (6, 4), (3, 1)], "8/6* 8/4 3/1"),
        ([(25, 22), (25, 22), (3, 0), (3, 0)], "bar/22(2) 3/off(2)"),
    ],
)
def test_steps_are_written_as_players_write_them(steps, text):
    assert write_steps([Step(*step) for step in steps]) == text


def test_a_play_can_be_told_in_the_opponents_numbers():
    play = PORTES.parse_play(PORTES.start, (2, 2), "13/11(2) 6/4(2)")
    assert play.renumbered(PORTES.facing) == "12/14(2) 19/21(2)"


def test_the_rest_of_a_play_is_known_once_it_leaves_no_choice():
    turn = Turn(PORTES, PORTES.parse_position("24 13 | 6x15"), (2, 1))
    assert turn.only_finish(turn.root) is None
    assert turn.only_finish(turn.follow([Step(24, 22), Step(13, 12)])) == ()
    turn = Turn(PORTES, PORTES.parse_position("24 | 6x15"), (2, 2))
    assert write_steps(turn.only_finish(turn.follow([Step(24, 22)]))) == "22/16"


@pytest.mark.parametrize(("point", "die"), [(2, 3), (3, 3), (4, 5)])
def test_the_last_checker_goes_off_by_the_lowest_die_that_reaches(point, die):
    turn = Turn(PORTES, PORTES.parse_position(f"{point} | 6x15"), (5, 3))
    edges = [edge for edge in turn.edges[turn.root] if edge[0] == Step(point, 0)]
    assert {turn.die_of(turn.root, *edge) for edge in edges} == {die}


def test_each_step_is_put_down_to_its_own_die():
    turn = Turn(PORTES, PORTES.parse_position("24 2 | 6x15"), (2, 1))
    assert {(edge[0][:2], turn.die_of(turn.root, *edge)) for edge in turn.edges[turn.root]} == {
        ((24, 22), 2),
        ((24, 23), 1),
        ((2, 1), 1),
    }
    turn = Turn(PORTES, PORTES.parse_position("2x2 | 6x15"), (6, 5))
    assert [turn.die_of(turn.root, *edge) for edge in turn.edges[turn.root]] == [6, 5]


@pytest.mark.parametrize(
    ("text", "what"), [("6x2 6x3 | 6", "6"), ("6 | 13x", "13x"), ("10p 9 | 14", "10")]
)
def test_a_fault_names_its_point_or_word(text, what):
    with pytest.raises(PositionError) as raised:
        GAMES["plakoto"].parse_position(text)
    assert raised.value.what == what


def test_any_point_can_be_pinned_by_either_side_and_none_shared_without_a_pin():
    plakoto = GAMES["plakoto"]
    for point, other in product(range(1, 25), repeat=2):
        if point != other:
            pin, theirs = f"{other}p", f"{25 - point} {25 - other}"
            text = f"{point}p {other} | {25 - point} {25 - other}p"
            assert plakoto.parse_position(text).my_pins == 1 << point
            for faulty, fault in (
                (f"{point} {pin} | {theirs}", "shared"),
                (f"{point}p {pin} | {25 - point}p {25 - other}", "unpinned"),
            ):
                with pytest.raises(PositionError) as raised:
                    plakoto.parse_position(faulty)
                assert raised.value.fault == fault


def test_there_are_twenty_one_rolls_with_the_higher_die_first():
    assert sorted(ROLLS) == [roll for roll in product(range(1, 7), repeat=2) if roll[0] >= roll[1]]


def test_events_and_plays_are_values_that_can_be_keys():
    events = Opened((2, 1)), Rolled((2, 1)), Played(()), Cubed("take"), Conceded(0, 1)
    play = PORTES.parse_play(PORTES.start, (3, 1), "24/20")
    assert len({*events, Forfeited(0, "clock"), play, PORTES}) == 8
    assert (Played(()).forced, repr(PORTES)) == (False, "GAMES['portes']")


@pytest.mark.parametrize("die", range(1, 7))
def test_a_game_goes_on_while_any_one_die_can_move_a_checker(die):
    def ending(*open_points):
        closed = " ".join(f"{point}x2" for point in range(1, 7) if point not in open_points)
        position = PORTES.parse_position(f"bar 6x2 5x2 4x2 3x2 2x2 1x2 | bar {closed}")
        return PORTES.ending(position), PORTES.ending(position.flipped())

    assert (ending(die), ending()) == ((None, None), ((0, "deadlock"), (0, "deadlock")))
