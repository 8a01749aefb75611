"""Matches from other sites. They are made up, in the layouts that those sites write."""

import pickle

import pytest

from bot import cli, records
from bot.rules.events import BLACK, WHITE, Conceded, Cubed, Forfeited
from bot.rules.match import MatchState, Terms, fold
from tests.records.test_cube import backgammon
from tests.records.test_records import record

GALAXY = """\
; [Site "BackgammonGalaxy"]
; [Variation "Backgammon"]

3 point match

 Game 1
 ann : 0                         bo b : 0
  1)                             31: 8/5 6/5
  2) 65: 24/18 18/13              Doubles => 2
  3)  Takes                      42: 8/4 6/4
  4) 21: 13/11 6/5                Losses 2 point

      Wins 2 point

 Game 2
 ann : 2                         bo b : 0
  1) 61: 13/7 8/7                43: 13/9 13/10
  2)  Losses 1 point              Wins 1 point

 Game 3
 ann : 2                         bo b : 1
  1)                             52: 13/8 13/11
  2)  Doubles => 2                Drops
      Wins 1 point and the match
"""
STUDIO = """\
17 point match


 Game 1
 Μαρία : 0                              x:1 : 0
  1) 64: 24/14                          66: 24/18(2) 13/7(2)
  2) 11: 6/5(2) 6/4                     21: ????
  3)  Wins 1 point
  4)
"""


def test_the_left_column_is_white_and_resignations_cost_what_the_site_says():
    match = records.read(GALAXY)
    assert (match.terms, match.names) == (Terms("backgammon", 3), ("ann", "bo b"))
    assert [(game.winner, game.points) for game in match.state.results] == [(0, 2), (1, 1), (0, 1)]
    assert (match.state.winner, match.state.score) == (WHITE, (3, 1))
    assert Conceded(BLACK, 2) in match.events
    assert fold(MatchState.begin(match.terms), match.events) == match.state


def test_a_dead_cube_may_be_doubled_elsewhere():
    match = records.read(GALAXY)
    before = fold(MatchState.begin(match.terms), match.events[:-2])
    assert match.events[-2] == Cubed("double")
    assert not before.has_the_cube(WHITE)


def test_a_long_match_may_stop_unfinished_on_a_roll_that_was_not_played():
    match = records.read(STUDIO)
    assert (match.terms.length, match.state.winner, match.state.score) == (17, None, (1, 0))
    assert match.names == ("Μαρία", "x:1")
    assert (match.state.rolls, match.state.chosen) == ((1, 2), (2, 1))


def test_a_file_may_stop_in_the_middle_of_a_game():
    state = records.read(GALAXY[: GALAXY.index("  3)")]).state
    assert (state.decision, state.mover, state.results) == ("take", WHITE, ())


@pytest.mark.parametrize("words", ["", "Cannot Move"])
def test_a_roll_that_cannot_be_played_passes_the_turn(words):
    rows = f"1) 21: 24/23 13/11   55: 6/1*(2) 8/3(2)\n2) 66: {words}   31: 8/5 6/5\n"
    state = records.read(f"1 point match\nGame 1\n{rows}").state
    assert (state.mover, state.chosen) == (WHITE, (1, 2))


@pytest.fixture(scope="module")
def gammon():
    """A game that was played out for more than a point, without our header."""
    games = (backgammon(1, seed) for seed in range(50))
    text, state = next(game for game in games if max(game[1].score) > 1)
    return text[text.index(" 1 point match") :], max(state.score)


@pytest.mark.parametrize("length", [1, 16])
def test_a_site_may_count_a_gammon_as_one_point(gammon, length):
    text, points = gammon
    text = text.replace("1 point match", f"{length} point match")
    assert max(records.read(text).state.score) == points
    match = records.read(text.replace(f"Wins {points}", "Wins 1"))
    assert max(match.state.score) == 1
    assert fold(MatchState.begin(match.terms), match.events) == match.state
    with pytest.raises(records.RecordError, match="not how the game ended"):
        records.read(text.replace(f"Wins {points}", "Wins 4"))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + GALAXY.replace("\n", "\r\n"),
        GALAXY.replace("\n", "\r"),
        GALAXY.replace(" ", "\xa0"),
        GALAXY.replace(" " * 8, "\t"),
    ],
    ids=["windows", "old mac", "web page", "tabs"],
)
def test_how_the_text_was_saved_changes_nothing(saved):
    assert records.read(saved) == records.read(GALAXY)


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("3 point match", "0 point match", "money", 4),
        ("3 point match", "", "money", 6),
        (" Takes", " Beavers => 4", "beaver", 10),
        ('"Backgammon"', '"NackGammon"', "variant", 2),
        ("31: 8/5 6/5", "33: 8/5(2) 6/3(2)", "variant", 8),
        ("8/4 6/4", "8/4 6/1", "illegal-play", 10),
        ("8/4 6/4", "????", "missing-play", 10),
        ("8/4 6/4", "Cannot Move", "missing-play", 10),
        ("Doubles => 2", "Doubles => 4", "illegal-double", 9),
        (" Takes", "21: 13/10", "illegal-double", 10),
        ("Doubles => 2", "Takes", "illegal-double", 9),
        ("Losses 2 point", "Doubles => 4", "illegal-double", 11),
        ("43: 13/9 13/10", "Doubles => 2", "illegal-double", 17),
        ("65: 24/18 18/13", " " * 15, "out-of-turn", 9),
        ("Game 2", "Game 4", "out-of-turn", 15),
        ("ann : 2", "ann : 1", "score", 16),
        ("Wins 1 point and", "Wins 2 point and", "score", 24),
        ("the match\n", "the match\n" + GALAXY, "several", 28),
        (" Game 2", "Dear Bob,", "unreadable", 15),
        (GALAXY, "(;FF[4]GM[6]CA[UTF-8]", "other-format", 1),
        (GALAXY, "", "no-match", 1),
        (GALAXY, "\n" * 1_000_001, "too-large", 1),
    ],
    ids=lambda value: str(value)[:16],
)
def test_any_other_file_gets_its_cause_and_line(old, new, cause, line):
    with pytest.raises(records.RecordError, match=f"^line {line}: ") as refusal:
        records.read(GALAXY.replace(old, new, 1))
    from_a_worker = pickle.loads(pickle.dumps(refusal.value))
    assert (from_a_worker.cause, from_a_worker.line) == (cause, line)


def test_our_own_records_read_as_their_own_game_and_must_hold():
    def soon_over(state):
        return Forfeited(BLACK, "resigned") if state.throws > 3 * state.game_number else None

    text, state = record(Terms("tavli", 5, "keep"), pick=soon_over)
    match = records.read(text)
    assert match.state == records.verify(text).state
    assert (match.terms, match.state.results) == (state.terms, state.results)
    with pytest.raises(records.RecordError) as refusal:
        records.read(text.replace('Salt "', 'Salt "1'))
    assert refusal.value.cause in ("altered", "out-of-turn")


def test_verify_sends_a_match_from_elsewhere_to_review(tmp_path, capsys):
    (tmp_path / "m.txt").write_text(GALAXY)
    assert cli.main(["verify", str(tmp_path / "m.txt")]) == 1
    said = capsys.readouterr().err
    assert "not one of ours" in said
    assert "portes review" in said
