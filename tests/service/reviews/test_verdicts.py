"""What a review says, from its figures."""

import pytest

from bot.rules import GAMES
from bot.rules.match import CubeTurned, GameResult, MatchState, Terms, TurnTaken
from bot.service.reviews.replays import Frame
from bot.service.reviews.verdicts import (
    Moment,
    Review,
    errors_of,
    from_frames,
    grade,
    mistake_in,
    mistakes_in,
    severity,
)
from bot.store.reviews import Errors, JudgedTurn
from tests.support.asking import refused

PORTES = GAMES["portes"]


def moment(side, seq=0, loss=0, cost=0, luck=0, chance=0.5, forced=False):
    return Moment(
        MatchState.begin(Terms())._replace(seq=seq),
        TurnTaken(side, PORTES, PORTES.start, (2, 1), None, forced),
        JudgedTurn("", loss, cost, luck, chance, "network"),
    )


def verdict(luck, given_away, winner, forfeit=None):
    """The winner's figures come first."""
    moments = [moment(winner ^ n, cost=given_away[n], luck=luck[n]) for n in (0, 1)]
    return Review(moments, winner, forfeit).verdict()


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize(
    ("luck", "given_away", "expected"),
    [
        ((0.09, 0.10), (0.1, 0.6), "skill-alone"),
        ((0.099, 0), (0, 0.05), "skill-alone"),
        ((-0.1, 0.1), (0.1, 0.8), "skill"),
        ((0, 0.1), (0.1, 0.8), "skill"),
        ((0.3, 0.0), (0.1, 0.3), "both"),
        ((0.3, 0.0), (3, 4), "both"),
        ((0.1, 0.0), (0.21, 0.2), "dice-alone"),
        ((0.7, 0.0), (0.4, 0.2), "dice"),
        ((0.7, 0.0), (0.05, 0), "dice"),
        ((0.3, 0.0), (3.97, 4.42), "dice-alone"),
        ((0.099, 0.0), (0, 0.049), "neither"),
    ],
)
def test_a_verdict_rests_only_on_clear_differences(luck, given_away, expected, winner):
    assert verdict(luck, given_away, winner) == expected


@pytest.mark.parametrize(
    ("luck", "skill", "expected"),
    [(0, 0, "forfeit"), (0.18, 0.12, "forfeit"), (0.25, 0, "dice-alone"), (0.12, 0.2, "both")],
)
def test_a_forfeit_is_the_verdict_if_it_gave_more_than_luck_or_skill(luck, skill, expected):
    resigned = GameResult(1, PORTES, 0, 1, "resigned", PORTES.start, 3)
    assert verdict((luck, 0), (0, skill), 0, resigned) == expected


def test_mistakes_are_losses_from_two_hundredths_up_the_worst_first():
    losses = [(0, 0.02), (1, 0.5), (0, 0.019), (0, 0.3)]
    review = Review([moment(side, seq, loss) for seq, (side, loss) in enumerate(losses)], 0)
    assert [each.state.seq for each in review.mistakes([0])] == [3, 0]
    assert [each.state.seq for each in review.mistakes([0, 1])] == [1, 3, 0]
    assert review.at(2) == review.moments[2]
    for seq in -1, 4:
        with refused("no-such-match"):
            review.at(seq)


def test_errors_are_of_one_sides_unforced_turns():
    moments = [moment(0, loss=0.25), moment(0), moment(0, forced=True), moment(1, loss=1)]
    assert [errors_of(moments, side) for side in (0, 1)] == [(1, 2, 0.25), (1, 1, 1)]


@pytest.mark.parametrize("winner", [0, 1])
def test_the_chart_is_of_whites_chances_from_even_to_the_result(winner):
    review = Review([moment(0, chance=0.6), moment(1, chance=0.25)], winner)
    assert review.whites_chances() == [0.5, 0.6, 0.75, 1 - winner]


@pytest.mark.parametrize(
    ("rate", "word", "next_word"),
    [
        (5, "expert", "strong"),
        (15, "strong", "good"),
        (25, "good", "casual"),
        (50, "casual", "beginner"),
    ],
)
def test_each_grade_has_its_highest_error_rate(rate, word, next_word):
    assert [grade(Errors(1, 1000, loss)) for loss in (rate, rate + 0.1)] == [word, next_word]


def test_a_mistake_is_small_from_two_hundredths_and_a_blunder_from_sixteen():
    losses = 0.019, 0.02, 0.079, 0.08, 0.159, 0.16, 2
    assert list(map(severity, losses)) == [0, 1, 1, 2, 2, 3, 3]


def test_one_turn_can_hold_a_missed_double_and_a_misplay():
    for on_the_roll, in_the_play, seqs in (
        (0.02, 0.3, [6, 7]),
        (0.3, 0.019, [6]),
        (0.019, 0.02, [7]),
    ):
        play = moment(0, seq=7, loss=in_the_play)
        frame = Frame(*play, moment(0, loss=on_the_roll).verdict)
        assert [each.state.seq for each in mistakes_in(frame)] == seqs
        assert mistake_in(frame) == (play if 7 in seqs else None)
        assert frame.before_the_roll.could_have_doubled is False


def test_a_decision_is_found_by_its_own_number_be_it_about_the_cube():
    def double(seq):
        state, _, judged = moment(0, seq)
        return Frame(state, CubeTurned(0, PORTES, PORTES.start, "double", 2), judged)

    review = from_frames([double(299), Frame(*moment(0, 300)), double(301)], None)
    assert [review.decision_at(seq).state.seq for seq in range(299, 302)] == [299, 300, 301]
    assert review.whites_chances() == [0.5, 0.5]


@pytest.mark.parametrize("winner", [0, 1])
def test_the_forfeit_that_counts_is_the_losers_last(winner):
    games = [(winner, "clock"), (winner, "resigned"), (1 - winner, "resigned"), (winner, "passed")]
    results = [GameResult(1, PORTES, side, 1, cause, PORTES.start, 3) for side, cause in games]
    review = from_frames([Frame(moment(0).state, result, None) for result in results], winner)
    assert (review.forfeit, review.ended_by_forfeit) == (results[1], False)
