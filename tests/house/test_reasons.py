import pytest

from bot.house import Score
from bot.house.reasons.ranking import reasons_for
from bot.locales import words_for
from bot.rules import GAMES
from bot.telling.reasons import explain
from tools.reasons.__main__ import audit
from tools.reasons.claims import Claims

START = str(GAMES["portes"].start)
CASES = [
    (
        "plakoto",
        "24x2 21p 18x4 15p 14p 13 12p 5 4 3x2 | 24x2 22p 20p 16 13x3 12p 11x2 10 9x2 4",
        (3, 1),
        ("24/23 13/10", "13/9*"),
        "The better play guards the mother: none of the 36 rolls can pin her, instead of 24. "
        "It also makes a new pin on 9.",
    ),
    (
        "plakoto",
        "22p 20 19x2 18x2 17x2 14x2 12 10x3 9 | 24 19x2 18x3 16p 15p 14x4 13p 9 3",
        (5, 3),
        ("19/16* 10/5", "9/1*"),
        "The better play pins the mother and wins 2 points at once.",
    ),
    ("portes", START, (6, 5), ("13/2", "24/13"), "The better play runs a back checker to safety"),
    (
        "portes",
        "15 6x2 5x2 4x3 3 2x3 1x3 | 1x5",
        (4, 3),
        ("15/11 6/3", "15/8"),
        "It is a race to save the gammon",
    ),
    (
        "portes",
        "24x2 13x4 8x2 7 6x6 | 24 20 13x4 8x3 6x5 3",
        (5, 2),
        ("7/5* 13/8", "24/22* 13/8"),
        "The better play hits on 22 rather than 5",
    ),
    (
        "portes",
        "24x2 13x4 8x2 7 6x6 | 24 13x5 8x3 6x5 3",
        (5, 2),
        ("7/5 6/1*", "24/22* 6/1*"),
        "The better play hits a second checker, on 22.",
    ),
    (
        "fevga",
        "24x7 17 11 10 9 8 6 14 5 | 24x14 10",
        (6, 1),
        ("24/18 17/16", "14/7"),
        "The better play builds a wall of 7 points",
    ),
]


def explained(key, text, dice, plays, **options):
    game = GAMES[key]
    before = game.parse_position(text)
    played, best = (game.parse_play(before, dice, play) for play in plays)
    sentence = explain(words_for("en"), game, reasons_for(game, before, played, best), **options)
    return sentence, Claims(game, before, played.result, best.result)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[-1])
def test_the_main_point_comes_first_and_is_true(case):
    sentence, claims = explained(*case[:-1])
    assert sentence.startswith(case[-1])
    assert claims.false_in(sentence) == []


def test_a_last_hit_is_not_called_a_race():
    position = "bar 13 11 9 6 4x2 3 2x2 1x5 | 4x2 3x2 2"
    sentence, _ = explained("portes", position, (5, 2), ("bar/20 6/4", "bar/23* 11/6"))
    assert sentence.startswith("The better play hits a checker on 23")


GAMMON = "12 8 6x13 | 1x3", (6, 2), "12/4", "12/6 8/6"
TRIPLE = "20 12 6x13 | 1x2", (2, 1), "12/9", "20/17"


@pytest.mark.parametrize(
    ("key", "case", "counts", "does_not", "saving"),
    [
        ("portes", GAMMON, Score(1, 2), Score(2, 1), "save the gammon"),
        (
            "backgammon",
            GAMMON,
            Score(5, 3, (), 2, True),
            Score(5, 2, (), 2, True),
            "save the gammon",
        ),
        ("backgammon", TRIPLE, Score(5, 3), Score(5, 4, (), 2, True), "from the triple"),
    ],
)
def test_a_loss_is_worth_saving_only_where_it_counts(key, case, counts, does_not, saving):
    game, (text, dice, *plays) = GAMES[key], case
    before = game.parse_position(text)
    played, best = (game.parse_play(before, dice, play) for play in plays)
    true, other = (
        explain(words_for("en"), game, reasons_for(game, before, played, best, score))
        for score in (counts, does_not)
    )
    assert saving in true
    assert saving not in other
    for score in counts, does_not:
        claims = Claims(game, before, played.result, best.result, score.their_need, score.cube)
        assert bool(claims.false_in(true)) == (score == does_not)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_claim_about_seeded_mistakes_is_true(game):
    """`python -m tools.reasons` does the same for thousands."""
    fallbacks, faults = audit(game, 25, seed=2)
    assert faults == []
    assert fallbacks < 10


@pytest.mark.parametrize(
    "lie",
    [
        "keeps the pin on 13",
        "makes a new pin on 10",
        "makes point 18",
        "is safer: none of the 36 rolls can pin a checker, instead of 11",
        "is simply lovely",
    ],
)
def test_the_checker_knows_a_false_claim(lie):
    _, claims = explained(*CASES[0][:-1])
    assert claims.false_in(f"The better play {lie}.") == [lie]


def test_a_reason_can_be_told_in_the_opponents_numbers():
    assert "to safety on 12" in explained(*CASES[2][:-1], own=False)[0]
