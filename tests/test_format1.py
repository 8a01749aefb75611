"""What format 1 wrote, opened by today's code.

Its database holds a reviewed tavli match (1), a loss to the house (2), a Plakoto game with alice to
play (3) and an open challenge (4).
"""

import sqlite3
from contextlib import closing

import pytest

from bot import cli
from bot.service.reviews import judging
from tests.support.cafe import answer, private
from tests.support.released import FIXTURES, copy_for, posted_buttons, tap_posted

FOLDER = FIXTURES / "format1"
POSTED = posted_buttons(1)
CLOCKWORK = {"deadline", "due_at", "at"}
"""Columns that starting up moves on."""
NOW_JOBS = {"owed", "failures"}
MOVED = {"matches": "matches JOIN postings ON match_id = id"}


@pytest.fixture
async def cafe(cafe, tmp_path):
    cafe.path = copy_for(cafe, 1, tmp_path / "released.db")
    await cafe.restart()
    return cafe


async def tap(cafe, member, message, label):
    def make_it_the_card(message_id):
        if message == "challenge":
            cafe.sql("UPDATE postings SET card_id = ? WHERE match_id = 4", message_id)

    return await tap_posted(cafe, member, label, POSTED[message][label], make_it_the_card)


async def test_every_row_is_still_there(cafe, tmp_path):
    with closing(sqlite3.connect(copy_for(cafe, 1, tmp_path / "untouched.db"))) as old:
        for (table,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            names = old.execute("SELECT name FROM pragma_table_info(?)", [table])
            select = f"SELECT {', '.join(n for (n,) in names if n not in CLOCKWORK | NOW_JOBS)}"
            then = old.execute(f"{select} FROM {table}").fetchall()
            assert cafe.sql(f"{select} FROM {MOVED.get(table, table)}") == then != [], table
    assert cafe.sql("PRAGMA foreign_key_check") == []
    assert await cafe.standings_equal_a_rebuild()


async def test_its_results_and_its_review_read_as_they_did(cafe):
    ladder = answer(await cafe.command(cafe.alice, "leaderboard")).content
    assert "**bob** 1522? · 1 won, 0 lost" in ladder
    assert "beginner: **carol** 0–1" in ladder
    assert "**354.9**" in private(await tap(cafe, cafe.carol, "result", "Review"))
    assert "Mistake 1 of " in answer(await tap(cafe, cafe.bob, "review", "Worst decisions")).content
    assert "all 218 rolls" in private(await tap(cafe, cafe.bob, "result", "Check dice"))


async def test_its_open_match_goes_on_from_its_buttons(cafe):
    await tap(cafe, cafe.alice, "board", "24/21")
    assert "So far: **24/21**" in (await cafe.board(3)).content
    await tap(cafe, cafe.alice, "draft", "Confirm")
    assert "**alice** rolled 5-3 and played 2/10" in (await cafe.board(3)).content
    await tap(cafe, cafe.alice, "resignation", "Resign game")
    assert (await cafe.state(3)).score == (0, 2)


async def test_its_challenge_and_its_rematch_can_be_taken_up(cafe):
    await tap(cafe, cafe.carol, "challenge", "Accept")
    assert (await cafe.match(4)).status == "playing"
    assert "Tavli · first to 5" in answer(await tap(cafe, cafe.bob, "result", "Rematch")).content


def test_its_match_record_verifies(capsys):
    assert cli.main(["verify", str(FOLDER / "match.mat")]) == 0
    assert "Rolls: 218. Final score: 0-5." in capsys.readouterr().out


async def test_its_review_gets_its_decisions_and_is_not_counted_twice(cafe, monkeypatch):
    monkeypatch.setattr(judging, "_has_one_answer", lambda moment: False)  # which is slow
    unassisted = "decisions JOIN matches ON id = match_id WHERE NOT assisted"
    totals = cafe.sql("SELECT sum(decisions), round(sum(loss), 6) FROM error_totals")
    await cafe.env.advance_time(120)
    assert cafe.sql(f"SELECT count(*), round(sum(loss), 6) FROM {unassisted}") == totals
    assert cafe.sql("SELECT sum(decisions), round(sum(loss), 6) FROM error_totals") == totals


async def test_the_turn_that_it_has_waiting_cannot_be_analysed(cafe):
    position = str((await cafe.state(3)).position)
    said = await cafe.command(cafe.alice, "analyse", position=position, dice="53", game="plakoto")
    assert "waiting to be played" in private(said)
