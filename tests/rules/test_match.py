from itertools import pairwise

import pytest

from bot.rules import GAMES
from bot.rules.events import BLACK, WHITE, Forfeited, Opened, Played, Rolled
from bot.rules.match import MatchState, Terms, TurnTaken, fold, history
from tests.support.games import random_match


def after(*events, **terms):
    return fold(MatchState.begin(Terms(**terms)), events)


def at(position, dice, key="portes", **terms):
    state = after(Opened((6, 1)), Rolled(dice), **terms)
    return state._replace(game=GAMES[key], position=GAMES[key].parse_position(position))


def play_any(state):
    return state.after(Played(state.turn().plays()[0].steps))


def test_the_higher_opening_die_starts_and_rolls_afresh():
    state = after(Opened((2, 5)))
    assert (state.mover, state.dice) == (BLACK, None)


def test_a_tie_is_rolled_again():
    assert after(Opened((4, 4))).next_automatic(lambda number: (number, 6)) == Opened((1, 6))


def test_with_keep_the_starter_plays_the_opening_dice():
    assert after(Opened((5, 2)), opening="keep").dice == (5, 2)


def test_the_winner_starts_the_next_game_with_no_opening_die():
    state = after(Opened((6, 1)), Forfeited(WHITE, "resigned"))
    assert (state.mover, state.score, state.game_number) == (BLACK, (0, 2), 2)
    assert state.next_automatic(lambda number: (3, 3)) == Rolled((3, 3))


def test_resigning_costs_one_point_once_a_checker_is_off():
    assert at("6x14 | 6x15", (2, 1)).after(Forfeited(WHITE, "resigned")).score == (0, 1)
    assert at("6x14 | 6x15", (2, 1)).after(Forfeited(BLACK, "resigned")).score == (2, 0)


def test_resigning_the_match_loses_it_even_when_ahead():
    events = Opened((6, 1)), Forfeited(BLACK, "resigned"), Forfeited(BLACK, "resigned")
    state = after(*events, Forfeited(WHITE, "resigned-match"), length=7)
    assert (state.winner, state.score) == (BLACK, (4, 2))


def test_running_out_twice_in_a_row_loses_the_match():
    once = after(Opened((6, 1)), Forfeited(WHITE, "clock"), length=15)
    assert once.winner is None
    assert once.after(Forfeited(WHITE, "clock")).winner == BLACK


def test_a_play_in_between_breaks_the_row():
    state = after(Opened((6, 1)), Forfeited(WHITE, "clock"), length=15)
    for _ in range(2):
        state = play_any(state.after(Rolled((3, 1))))
    assert state.after(Forfeited(WHITE, "clock")).winner is None


def test_tavli_rotates_on_one_score():
    state, played = after(Opened((6, 1)), game="tavli", length=15), []
    for _ in range(4):
        played.append((state.game.key, state.upcoming[0]))
        state = state.after(Forfeited(BLACK, "resigned"))
    order = ["portes", "plakoto", "fevga", "portes", "plakoto"]
    assert played == list(pairwise(order))
    assert state.score == (8, 0)


def test_a_draw_scores_nothing_moves_the_rotation_on_and_calls_for_opening_dice():
    state = at("24p 4 2x13 | 24 20x13 1", (2, 1), "plakoto", game="tavli", opening="reroll")
    state = state.after(Played(state.game.parse_play(state.position, (2, 1), "4/1").steps))
    assert (state.score, state.mover, state.game_number) == ((0, 0), None, 2)
    assert state.results[0].cause == "both-mothers"


def test_a_turn_with_no_choice_is_due_by_itself():
    assert at("24 1x14 | 13x13 12x2", (6, 5)).next_automatic(None).forced
    assert after(Opened((6, 1)), Rolled((6, 5))).next_automatic(None) is None


def test_an_event_out_of_order_is_refused():
    with pytest.raises(ValueError, match="cannot be event 1"):
        after(Rolled((3, 1)))


def test_the_history_holds_every_turn_of_a_long_match():
    terms = Terms("tavli", 5)
    events, state = random_match(terms, seed=1)
    turns = [entry for _, entry in history(terms, events) if isinstance(entry, TurnTaken)]
    assert len(turns) == sum(state.rolls) > len(state.log) == 61


def test_a_match_that_is_given_up_is_shown_at_the_score_where_it_stood():
    state = after(Opened((6, 1)), Forfeited(BLACK, "resigned"), length=7)
    assert (state.shown_score, state.won_by_forfeit) == ((2, 0), False)
    for loser in WHITE, BLACK:
        over = state.after(Forfeited(loser, "resigned-match"))
        assert (over.shown_score, over.won_by_forfeit, over.game_number) == ((2, 0), True, 2)
    assert play_any(at("1 | 6x15", (2, 1), length=1)).shown_score == (2, 0)


@pytest.mark.parametrize(("loser", "margin"), [("6x15", "gammon"), ("6x14", "single")])
def test_a_gammon_is_a_game_played_out_with_nothing_off(loser, margin):
    state = at(f"1 | {loser}", (2, 1))
    [played], [resigned] = (
        play_any(state).results,
        state.after(Forfeited(BLACK, "resigned")).results,
    )
    assert (played.margin, resigned.margin) == (margin, margin)
    assert (played.is_gammon, resigned.is_gammon) == (margin == "gammon", False)


@pytest.mark.parametrize("loser", [WHITE, BLACK])
def test_a_time_out_is_the_last_chance_after_another_or_if_it_would_decide_the_match(loser):
    for cause, length, is_last in [
        ("resigned", 5, False),
        ("resigned", 4, True),
        ("resigned", 3, True),
        ("clock", 9, True),
    ]:
        state = after(Opened((6, 1)), Forfeited(loser, cause), length=length)
        assert (state.is_last_chance(loser), state.is_last_chance(1 - loser)) == (is_last, False)


def test_a_forced_turn_is_not_chosen_and_does_not_break_a_row_of_time_outs():
    state = at("24 1x14 | 13x13 12x2", (6, 5))._replace(lapses=(1, 0))
    state = state.after(state.next_automatic(None))
    assert (state.chosen, state.lapses, state.missed_by(WHITE)) == ((0, 0), (1, 0), state.log)


@pytest.mark.parametrize("opening", [(6, 1), (1, 6)])
def test_whoever_leaves_their_start_with_the_other_mother_pinned_wins(opening):
    plakoto = GAMES["plakoto"]
    state = after(Opened(opening), Rolled((2, 1)), game="plakoto")
    starter = state.mover
    for text, winner in ("24 1 | 24p 6", starter), ("24p 6 | 1", 1 - starter):
        [result] = play_any(state._replace(position=plakoto.parse_position(text))).results
        assert (result.winner, result.points) == (winner, 2)


def test_throws_rolls_doubles_and_happenings_are_counted():
    state = after(Opened((4, 4)), Opened((1, 6)), Rolled((2, 2)))
    state = play_any(play_any(state).after(Rolled((1, 2)))).after(Rolled((2, 1)))
    assert (state.seq, state.throws, state.rolls, state.doubles) == (7, 5, (1, 2), (0, 1))
    assert (state.logged, state.missed_by(BLACK), state.missed_by(WHITE)) == (3, state.log[2:], ())


def test_each_side_sees_its_own_checkers_whoever_is_to_move():
    whites = at("24 13 | 6x15", (2, 1))
    blacks = play_any(whites)
    for state in whites, blacks:
        assert state.seen_by(BLACK).mine[6] == state.seen_by(WHITE).theirs[6] == 15


def test_a_match_is_to_three_unless_said_and_takes_no_event_after_its_end():
    state = after(Opened((6, 1)), Forfeited(WHITE, "resigned"))
    assert state.due(lambda number: (3, 3)) == Rolled((3, 3))
    with pytest.raises(ValueError, match="No roll is waiting"):
        state.turn()
    over = state.after(Forfeited(WHITE, "resigned"))
    assert (over.terms.length, over.decision, over.next_automatic(None)) == (3, None, None)
    with pytest.raises(ValueError, match="The match is over"):
        over.after(Rolled((3, 3)))


def test_both_have_played_once_each_has_chosen_a_play():
    first = play_any(after(Opened((6, 1)), Rolled((3, 1))))
    second = play_any(first.after(Rolled((3, 1))))
    assert (first.both_have_played, second.both_have_played) == (False, True)
    assert second.log[-1].play in second.log[-1].turn().plays()


def test_keep_holds_only_for_the_first_opening_of_a_match():
    state = at("24p 4 2x13 | 24 20x13 1", (2, 1), "plakoto", game="tavli")
    state = state._replace(terms=state.terms._replace(opening="keep"))
    drawn = state.after(Played(state.game.parse_play(state.position, (2, 1), "4/1").steps))
    assert (drawn.results[0].margin, drawn.after(Opened((5, 2))).dice) == ("draw", None)


def test_each_sides_counts_agree_with_its_turns():
    terms = Terms("portes", 1)
    events, state = random_match(terms, seed=2)
    turns = [entry for _, entry in history(terms, events) if isinstance(entry, TurnTaken)]
    for side in WHITE, BLACK:
        own = [turn for turn in turns if turn.side == side]
        assert state.rolls[side] == len(own)
        assert state.doubles[side] == sum(len(set(turn.dice)) == 1 for turn in own)
        assert state.chosen[side] == sum(not turn.forced for turn in own)
    assert state.throws == sum(isinstance(event, Opened | Rolled) for event in events)
    assert (state.seq, state.logged) == (len(events), len(turns) + 2)


@pytest.mark.parametrize(("side", "lapses"), [(WHITE, (1, 0)), (BLACK, (0, 1))])
def test_only_a_time_out_is_a_lapse_and_a_play_clears_ones_own(side, lapses):
    opened = after(Opened((6, 1) if side == WHITE else (1, 6)), length=15)
    assert opened.after(Forfeited(side, "clock")).lapses == lapses
    for cause in "resigned", "awarded", "stalled":
        state = opened._replace(lapses=lapses).after(Forfeited(side, cause))
        assert (state.lapses, state.results[0].cause) == (lapses, cause)
    assert play_any(opened._replace(lapses=(1, 1)).after(Rolled((3, 1)))).lapses == lapses[::-1]
