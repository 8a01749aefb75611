import gzip
import json

import pytest

from bot.rules import GAMES
from tests.support.games import random_turns
from tools import conformance, corpus

MATCH = """\
; [Player 1 "ann"]
; [EventTime "11:45"]

3 point match

 Game 1
 ann : 0                         bob : 0
  1)                             31: 8/5 6/5
  2) 66: 24/18(2) 13/7(2)        11: 6/5 6/5 24/22
  3)  Doubles => 2                Drops
      Wins 1 point

 Game 2
 ann : 1                         bob : 0
  1) 41: 24/20 24/23             41: 6/2* 6/5*
  2) 66: Cannot Move              Doubles => 2
  3)  Takes                      21: 13/10
  4) 66:                         52: ????
"""
SAMPLED = "data-raw/Llabba/raw/match70.txt", "data-raw/lasse/raw/match28.txt"
LEFT_OUT = "data-raw/lasse/raw/match1.txt"


@pytest.fixture(autouse=True)
def _no_games(tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "DATA", tmp_path / "data")
    monkeypatch.delenv("PORTES_GAMES", raising=False)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """Call it to put a match file in the clone that `PORTES_GAMES` names."""

    def add(text, name=SAMPLED[0], encoding="utf-8"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode(encoding))

    monkeypatch.setenv("PORTES_GAMES", str(tmp_path))
    return add


def save(path, games):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.compress("\n".join(map(json.dumps, games)).encode()))


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_a_match_file_gives_its_turns_without_the_cube(clone, newline, encoding):
    clone(MATCH.replace("\n", newline), encoding=encoding)
    first, second = corpus.real_games()
    assert first["turns"][0] == {
        "position": "24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5",
        "dice": "31",
        "play": "8/5 6/5",
        "result": "24x2 13x5 8x2 6x4 5x2 | 24x2 13x5 8x3 6x5",
        "choices": 16,
    }
    assert (len(first["turns"]), first["points"]) == (3, None)
    plays = [turn["play"] for turn in second["turns"]]
    assert plays == ["24/20 24/23", "6/2* 6/5*", "", "13/10", ""]


def test_a_game_that_is_played_out_is_scored_as_portes(clone):
    turns = list(random_turns(GAMES["portes"], seed=1))
    rows = [f"1) {first}{second}: {play}" for _, (first, second), _, play in turns]
    clone("\n".join(["Game 1", *rows, "Wins 12 point"]))
    [game] = corpus.real_games()
    assert game["points"] == GAMES["portes"].ending(turns[-1][-1].result).points


def test_only_the_sampled_matches_are_read_in_order_of_path(clone):
    clone("Game 1\n1) 42: 8/4 6/4", SAMPLED[1])
    clone("Game 1\n1) 65: 24/13", SAMPLED[0])
    clone("Game 1\n1) 31: 8/5 6/5", LEFT_OUT)
    assert [corpus.dice_of(game["turns"][0]) for game in corpus.real_games()] == [(6, 5), (4, 2)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (MATCH.replace("8/5 6/5", "8/5"), "line 8: More of the roll"),
        ("hello", "no line of a match"),
    ],
)
def test_a_faulty_match_file_is_named(clone, text, said):
    clone(text)
    with pytest.raises(SystemExit, match=f"{SAMPLED[0].rpartition('/')[2]}.*{said}"):
        corpus.real_games()


def test_the_chosen_file_wins_over_the_one_beside_the_checkout(tmp_path, monkeypatch):
    save(corpus.DATA / "real_games.jsonl.gz", [{"points": 1}])
    save(tmp_path / "mine.jsonl.gz", [{"points": 2}])
    assert corpus.real_games() == [{"points": 1}]
    monkeypatch.setenv("PORTES_GAMES", str(tmp_path / "mine.jsonl.gz"))
    assert corpus.real_games() == [{"points": 2}]


@pytest.mark.parametrize("chosen", ["", "missing", ".", "notes.txt"])
def test_without_the_games_one_line_says_what_to_do(tmp_path, monkeypatch, chosen):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("hello")
    monkeypatch.setenv("PORTES_GAMES", chosen)
    with pytest.raises(SystemExit, match=r"\A.* Set PORTES_GAMES to a clone .*\Z"):
        corpus.real_games()
    assert corpus.is_available() == bool(chosen), "a wrong setting must not skip tests quietly"


def test_conformance_tells_a_clone_from_the_published_games(clone, capsys):
    clone(MATCH)
    assert conformance.main() == 1
    assert "checksum" in capsys.readouterr().out


def test_conformance_fails_on_a_wrong_count_of_plays(clone, monkeypatch):
    clone(MATCH)
    games = corpus.real_games()
    monkeypatch.delenv("PORTES_GAMES")
    save(corpus.DATA / "real_games.jsonl.gz", games)
    assert conformance.main() == 0
    games[0]["turns"][0]["choices"] += 1
    save(corpus.DATA / "real_games.jsonl.gz", games)
    assert conformance.main() == 1
