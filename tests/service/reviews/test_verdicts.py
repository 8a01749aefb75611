"""What a review says, from its figures."""

import pytest

from bot.rules import GAMES
from bot.rules.match import GameResult, MatchState, Terms, TurnTaken
from bot.service.reviews.verdicts import Moment, Review, errors_of, grade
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
