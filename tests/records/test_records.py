import re
import shutil
import subprocess

import pytest

from bot import cli, dice, records
from bot.rules import ROTATIONS
from bot.rules.events import Forfeited, Played
from bot.rules.match import Terms
from tests.support.games import SALT, SECRET, random_match

GNUBG = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")


def record(terms, seed=1, names=("alice", "bob"), pick=None):
    events, state = random_match(terms, seed, pick)
    return records.write(terms, events, names, SECRET, f"{SALT}{seed}"), state


def forfeiting(state):
    causes = {1: "clock", 2: "resigned", 3: "resigned-match"}
    late = sum(state.rolls) >= 10 * (state.game_number - 1)
    return Forfeited(state.mover, causes[state.game_number]) if late else None


@pytest.fixture(scope="module")
def text():
    return record(Terms("portes", 3))[0]


@pytest.mark.parametrize("game", [key for key in ROTATIONS if key != "backgammon"])
@pytest.mark.parametrize("opening", ["reroll", "keep"])
def test_every_kind_of_match_verifies(game, opening):
    text, state = record(Terms(game, 3, opening))
    assert records.verify(text).state.results == state.results
    assert '[Portes Record "1"]' in text


def test_so_do_resignations_and_time_outs():
    text, state = record(Terms("tavli", 15), pick=forfeiting)
    assert records.verify(text).state.results == state.results
    assert text.count(" forfeit ") == 3


def test_so_does_a_draw():
    drawn = (record(Terms("plakoto", 1), seed) for seed in range(200))
    text, state = next((text, state) for text, state in drawn if "; Draw" in text)
    assert records.verify(text).state.results == state.results


@pytest.mark.parametrize(
    ("pattern", "replacement", "problem"),
    [
        (r'Secret "5', 'Secret "6', "does not match the hash"),
        (r"  5\) \d\d:", "  5) 11:", "the secret gives"),
        (r"(  2\) \d\d:) \d+/\d+", r"\1 2/1", "no checker|must enter"),
        (r"Wins (\d)", "Wins 3", "not how the game ended"),
        (r"alice : 0", "alice : 1", "the score is"),
        (r"alice( : 0 +)bob", r"bob\1alice", "White is 'bob' here, but 'alice' in the header"),
        (r"; \[Player 1.*", "; Game 1 forfeit White bored", "no line of a match record"),
        (r"bob : ", "eve : ", "Black is 'eve' here"),
        (r"(?m)^ Game 2", " Game 3", "cannot begin here"),
        (r"  7\)", "  seven", "no line of a match record"),
        (r'Record "1"', 'Record "9"', "knows no Portes Record"),
    ],
)
def test_a_changed_record_fails_at_the_changed_line(text, pattern, replacement, problem):
    line = text[: re.search(pattern, text).start()].count("\n") + 1
    with pytest.raises(records.RecordError, match=problem) as failure:
        records.verify(re.sub(pattern, replacement, text, count=1))
    assert failure.value.line == line


def test_no_line_that_matters_can_be_left_out():
    text, _ = record(Terms("portes", 1))
    lines = text.splitlines()
    for index, line in enumerate(lines):
        if line.strip() and "Player" not in line and " : " not in line:
            with pytest.raises(records.RecordError):
                records.verify("\n".join(lines[:index] + lines[index + 1 :]))


def test_a_record_cut_short_fails(text):
    with pytest.raises(records.RecordError, match="stops before the end"):
        records.verify(text[: text.index("\n Game 2")].replace("last play", ""))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1253"]
)
def test_verify_reads_the_file_however_it_was_saved(tmp_path, capsys, encoding):
    text, _ = record(Terms("portes", 1), names=("Μαρία", "bob"))
    (tmp_path / "m.mat").write_bytes(text.replace("\n", " \t\r\n").encode(encoding))
    assert cli.main(["verify", str(tmp_path / "m.mat"), "--hash", dice.commitment(SECRET)]) == 0
    assert "The record holds" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"x" * 1_000_001, "too large"),
        (b"", "line 1"),
        (bytes(range(256)), "cannot be read as text"),
        (None, "cannot be read"),
    ],
    ids=["oversized", "empty", "binary", "missing"],
)
def test_verify_refuses_what_is_no_record(tmp_path, capsys, content, said):
    if content is not None:
        (tmp_path / "m.mat").write_bytes(content)
    assert cli.main(["verify", str(tmp_path / "m.mat")]) == 1
    assert said in capsys.readouterr().err


def test_verify_can_insist_on_the_hash_that_was_shown(tmp_path, capsys, text):
    (tmp_path / "m.mat").write_text(text)
    assert cli.main(["verify", str(tmp_path / "m.mat"), "--hash", "0" * 64]) == 1
    assert "line 6: this is not the hash" in capsys.readouterr().err


def imported(tmp_path, text):
    """Each game's winner and points, as GNU Backgammon understands the record."""
    (tmp_path / "m.mat").write_text(text, "utf-8")
    script = "import mat m.mat\nsave match m.sgf\n"
    options = {"cwd": tmp_path, "env": {"HOME": str(tmp_path), "LANG": "C.UTF-8"}, "text": True}
    run = subprocess.run([GNUBG, "-tq"], input=script, capture_output=True, timeout=120, **options)
    assert not re.search("(?i)warning|invalid|illegal|unrecogni", run.stdout), run.stdout
    saved = (tmp_path / "m.sgf").read_text("utf-8")
    assert saved.count("[double]") == text.count("Doubles")
    results = re.findall(r"RE\[([WB])\+(\d+)", saved)
    (tmp_path / "m.sgf").unlink()
    return [("WB".index(side), int(points)) for side, points in results]


@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
@pytest.mark.parametrize(
    "names",
    [("alice", "bob"), ('; [Game 2 "x"]\n: 5', "#1) 31:"), ("龍" * 32, "龍" * 32), ("", "🎲")],
)
def test_gnubg_imports_every_game_with_the_right_score(tmp_path, names):
    text, state = record(Terms("portes", 15), seed=len(names[0]), names=names)
    assert " last play " in text
    assert imported(tmp_path, text) == [(result.winner, result.points) for result in state.results]
    assert records.verify(text).state.score == state.score


@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
@pytest.mark.parametrize("seed", range(4))
def test_gnubg_imports_games_that_were_given_up(tmp_path, seed):
    text, state = record(Terms("portes", 15), seed, pick=forfeiting)
    assert imported(tmp_path, text) == [(result.winner, result.points) for result in state.results]


def test_the_digest_catches_what_a_forger_could_make_hold():
    terms = Terms("portes", 1)
    honest, _ = record(terms)
    shown = records.summarise(honest).digest
    assert records.verify(honest, shown_digest=shown.replace("-", " ").lower())

    def cut_short(state):
        return Forfeited(state.mover, "resigned-match") if sum(state.rolls) > 9 else None

    def other_first_play(state):
        return Played(state.turn().plays()[0].steps) if sum(state.rolls) == 1 else None

    for pick in (cut_short, other_first_play):
        forged, _ = record(terms, pick=pick)
        assert records.verify(forged)
        with pytest.raises(records.RecordError, match="not the terms and plays"):
            records.verify(forged, shown_digest=shown)


def test_swapped_names_are_reported_as_the_record_gives_them_and_as_unproven(tmp_path, capsys):
    text, _ = record(Terms("portes", 1), names=("bob", "alice"))
    (tmp_path / "m.mat").write_text(text)
    assert cli.main(["verify", str(tmp_path / "m.mat")]) == 0
    said = capsys.readouterr().out
    assert "Not proven: the names. The record says that White is 'bob' and Black 'alice'" in said
    assert "Not proven: that these are the plays and forfeits" in said
