import pytest

from bot.rules import GAMES
from bot.rules.backgammon import Cube
from bot.rules.events import BLACK, WHITE, Conceded, Cubed, Forfeited, Opened, Played, Rolled
from bot.rules.match import MatchState, Terms, fold

GAME = GAMES["backgammon"]
DOUBLE, TAKE, PASS = Cubed("double"), Cubed("take"), Cubed("pass")


def played(state):
    return state.after(Played(state.turn().plays()[0].steps))


def black_on_roll(length=7, **changes):
    begun = MatchState.begin(Terms("backgammon", length))._replace(**changes)
    return played(begun.after(Opened((3, 1))))


@pytest.mark.parametrize(
    ("loser", "points"),
    [("6x14", 1), ("18 6x14", 2), ("19 6x14", 3), ("bar 6x14", 3), ("24 6x13", 1)],
)
def test_a_triple_needs_nothing_off_and_a_checker_far_back(loser, points):
    assert GAME.ending(GAME.parse_position(f"- | {loser}")).points == points
    assert GAMES["portes"].ending(GAME.parse_position(f"- | {loser}")).points == min(points, 2)


def test_every_game_opens_with_the_two_dice_and_no_double():
    state = black_on_roll().after(Forfeited(BLACK, "resigned"))
    assert (state.mover, state.decision) == (None, None)
    assert state.after(Opened((4, 4))).mover is None
    opened = state.after(Opened((2, 5)))
    assert (opened.mover, opened.dice, opened.could_have_doubled) == (BLACK, (2, 5), False)


def test_the_dice_wait_for_a_side_that_may_double():
    state = black_on_roll()
    assert (state.cube_choices, state.next_automatic(lambda n: (1, 2))) == (
        ("roll", "double"),
        None,
    )
    assert state.after(Rolled((1, 2))).could_have_doubled


def test_a_take_gives_the_taker_the_cube_and_the_doubler_the_same_roll():
    before = black_on_roll()
    doubled = before.after(DOUBLE)
    assert (doubled.mover, doubled.cube, doubled.cube_choices) == (WHITE, Cube(), ("take", "pass"))
    taken = doubled.after(TAKE)
    assert (taken.mover, taken.cube, taken.position) == (BLACK, Cube(2, WHITE), before.position)
    assert taken.next_automatic(lambda n: (n, n)) == Rolled((before.throws, before.throws))
    assert played(taken.after(Rolled((2, 1)))).decision == "double"


def test_a_pass_loses_the_old_value_and_the_next_game_has_a_fresh_cube():
    redoubled = played(fold(black_on_roll(), [DOUBLE, TAKE, Rolled((2, 1))])).after(DOUBLE)
    state = redoubled.after(PASS)
    assert (state.score, state.cube, state.results[0].cause) == ((2, 0), Cube(), "passed")
    assert state.results[0].is_played_out


@pytest.mark.parametrize("events", [[TAKE], [PASS], [DOUBLE, DOUBLE], [DOUBLE, Rolled((1, 2))]])
def test_the_cube_is_turned_only_in_its_order(events):
    with pytest.raises(ValueError, match="cannot be event"):
        fold(black_on_roll(), events)


def test_a_dead_cube_is_not_offered():
    assert black_on_roll(length=1).decision is None
    assert black_on_roll(score=(0, 5), cube=Cube(2, BLACK)).decision is None
    assert black_on_roll(score=(0, 4), cube=Cube(2, BLACK)).decision == "double"
    assert black_on_roll(score=(5, 0), cube=Cube(2, BLACK)).decision == "double"


def test_only_the_game_after_first_coming_within_a_point_is_crawford():
    def next_game(state):
        return played(state.after(Opened((3, 1))))

    crawford = next_game(black_on_roll(score=(5, 0)).after(Conceded(BLACK, 1)))
    assert (crawford.score, crawford.crawford, crawford.decision) == ((6, 0), True, None)
    later = next_game(crawford.after(Conceded(WHITE, 1)))
    assert (later.crawford, later.decision) == (False, "double")
    assert not later.after(Conceded(WHITE, 5)).crawford


def test_giving_up_costs_the_position_times_the_cube_but_a_doubled_side_only_the_cube():
    state = black_on_roll(length=15, cube=Cube(2, BLACK))
    assert state.loss_for(BLACK) == (6, "backgammon", False)
    doubled = state.after(DOUBLE)
    assert doubled.after(Forfeited(WHITE, "clock")).score == (0, 2)
    assert doubled.after(Forfeited(BLACK, "resigned")).score == (6, 0)


def test_tavli_has_no_cube():
    state = played(fold(MatchState.begin(Terms("portes", 7)), [Opened((3, 1)), Rolled((2, 1))]))
    assert state.cube_choices == ()
    assert state.next_automatic(lambda n: (1, 2)) == Rolled((1, 2))


@pytest.mark.parametrize(
    ("points", "margin"),
    [(1, "single"), (7, "single"), (8, "gammon"), (12, "backgammon"), (20, "backgammon")],
)
def test_a_conceded_game_scores_what_is_stated_and_its_margin_allows_for_the_cube(points, margin):
    state = black_on_roll(length=25, cube=Cube(4, BLACK)).after(Conceded(WHITE, points))
    assert (state.score, state.results[0].margin) == ((0, points), margin)


def test_the_log_has_each_cube_action_with_the_value_on_offer():
    state = fold(black_on_roll(cube=Cube(4, BLACK), length=25), [DOUBLE, TAKE])
    assert [(e.side, e.act, e.value) for e in state.log[-2:]] == [
        (BLACK, "double", 8),
        (WHITE, "take", 8),
    ]
    assert (state.missed_by(BLACK), state.missed_by(WHITE)) == (state.log[-2:], state.log[-1:])
    assert (state.cube, state.could_have_doubled) == (Cube(8, WHITE), False)


def test_no_double_or_roll_is_left_waiting_after_a_play_or_a_game():
    rolled = black_on_roll().after(Rolled((2, 1)))
    ended = rolled.after(Conceded(BLACK, 1)), black_on_roll().after(DOUBLE).after(PASS)
    for state in played(rolled), *ended:
        assert (state.could_have_doubled, state.doubled, state.dice) == (False, False, None)
