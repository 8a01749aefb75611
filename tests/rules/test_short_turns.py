"""The cause that is given for a turn that was cut short, and the steps that are offered."""

import pytest

from bot.rules import GAMES, Turn, write_steps
from bot.rules.explaining import idle_die
from tests.support.rules import limit, plays


@pytest.mark.parametrize(
    ("key", "position", "roll", "cause"),
    [
        ("portes", "24 13 | 6x15", (2, 1), None),
        ("portes", "24 | 6x15", (2, 2), None),
        ("tavla", "24 | 6x15", (2, 2), None),
        ("tavla", "6 5 3 2 | 6x15", (6, 1), None),
        ("portes", "24 1x14 | 13x13 12x2", (6, 5), "higher-die"),
        ("portes", "24 1x14 | 8x13 7x2", (6, 1), "blocked"),
        ("portes", "24 1x14 | 8x13 2x2", (6, 1), "blocked"),
        ("portes", "24 1x14 | 7x15", (2, 2), "blocked"),
        ("portes", "bar 13x14 | 6x15", (6, 6), "bar"),
        ("plakoto", "3p 2x14 | 22 6x14", (6, 5), "pinned"),
        ("fevga", "24x14 20 | 24x14 2", (6, 6), "first-checker"),
        ("fevga", "24x14 20 | 24x13 6 2", (6, 6), "blocked"),
    ],
)
def test_the_cause_of_a_short_turn(key, position, roll, cause):
    assert limit(key, position, *roll) == cause


@pytest.mark.parametrize("die", [2, 3, 6])
@pytest.mark.parametrize("is_open", [True, False])
def test_a_pin_is_blamed_exactly_where_the_pinned_checker_had_a_point_to_go_to(die, is_open):
    """The checker on 24 cannot use the die, but can play a 1."""
    for point in range(2, 17):
        landing = point - die
        blocks = [24 - die, 23 - die, *([] if is_open or landing < 1 else [landing])]
        theirs = " ".join([f"{25 - point}", *(f"{25 - each}x2" for each in blocks)])
        text = f"24 {point}p | {theirs}"
        cause = "pinned" if is_open and landing > 0 else "blocked"
        assert limit("plakoto", text, die, die) == limit("plakoto", text, die, 1) == cause
        turn = Turn(GAMES["plakoto"], GAMES["plakoto"].parse_position(text), (die, 1))
        assert idle_die(turn, []) == (die, cause)


def test_a_step_is_not_offered_if_every_way_on_from_it_is_struck_out():
    turn = Turn(GAMES["tavla"], GAMES["tavla"].parse_position("5 2x5 1x7 | 1x4"), (4, 2))
    assert [write_steps([step]) for step in turn.next_steps()] == ["5/1", "2/off"]


@pytest.mark.parametrize("point", range(2, 9))
def test_in_tavla_a_hitter_stays_on_any_home_point_and_on_no_other(point):
    found = plays("tavla", f"{point + 2} 24 | {25 - point} 6x14", 2, 1)
    assert (f"{point + 2}/{point}*/{point - 1}" in found) == (point > 6)


@pytest.mark.parametrize("stack", [7, 10, 15, 20])
def test_in_fevga_six_points_may_not_close_on_a_single_stack_wherever_it_stands(stack):
    fevga = GAMES["fevga"]
    *held, gap = (fevga.facing(stack - distance) for distance in range(1, 7))
    mine = " ".join(f"{point}x2" for point in held)
    for theirs, may_close in (f"{stack}x15", False), (f"{stack}x14 {stack + 1}", True):
        position = fevga.parse_position(f"{mine} | {theirs}")
        results = [play.result for play in fevga.legal_plays(position, (2, 1))]
        assert any(all(r.mine[p] for p in (*held, gap)) for r in results) == may_close
