"""What format 2 wrote, opened by today's code.

Its database holds a reviewed Portes match (1), a tavli match that a manager awarded (2), and a
league of three whose first match (3) has carol to play. There is a daily puzzle that bob gave up
on, and carol is in the queue for Fevga.
"""

import sqlite3
from contextlib import closing

import pytest

from bot import cli
from tests.support.cafe import answer
from tests.support.cup import Cup
from tests.support.released import FIXTURES, copy_for, posted_buttons, tap_posted

POSTED = posted_buttons(2)
CLOCKWORK = {"deadline", "due_at", "at"}
"""Columns that starting up moves on."""


@pytest.fixture
async def cafe(cafe, tmp_path):
    cafe.path = copy_for(cafe, 2, tmp_path / "released.db")
    [(written_at,)] = cafe.sql("SELECT at FROM heartbeat")
    await cafe.env.advance_time(written_at - cafe.env.now().timestamp())
    await cafe.restart()
    return cafe


async def test_every_row_is_still_there(cafe, tmp_path):
    with closing(sqlite3.connect(copy_for(cafe, 2, tmp_path / "untouched.db"))) as old:
        for (table,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            names = old.execute("SELECT name FROM pragma_table_info(?)", [table])
            select = f"SELECT {', '.join(n for (n,) in names if n not in CLOCKWORK)} FROM {table}"
            if table == "jobs":
                select += " WHERE kind != 'backups'"  # It will remove the copy made to migrate.
            assert cafe.sql(select) == old.execute(select).fetchall(), table
    assert cafe.sql("PRAGMA foreign_key_check") == []
    assert await cafe.standings_equal_a_rebuild()


async def test_its_buttons_still_do_what_they_did(cafe):
    for message, label, wanted in (
        ("result", "Review", "**170.2**"),
        ("result", "Check dice", "all 13 rolls"),
        ("review", "Mistakes: bob", "Played: **13/10(4)**"),
        ("review", "Share", "Review of match 1"),
        ("history", "#1", "1 of 13"),
        ("replay", "Last", "13 of 13"),
        ("replay", "Next mistake", "2 of 13"),
        ("replay", "Copy position", "6x5 · 6-2 · Portes"),
        ("replay", "Share this game", "shared by **carol**"),
        ("daily", "Solve it", "Find the best play for 5-2"),
        ("puzzle", "24/19", "So far: **24/19**"),
        ("puzzle", "Show the answer", "Best: **"),
        ("lesson", "24/13", "Lesson 1 of"),
        ("tournament", "My match", "#3 bob"),
        ("tournament", "As text", "**Friday**"),
        ("lobby", "Refresh", "**bob** 0–0 **carol**"),
    ):
        tapped = await tap_posted(cafe, cafe.carol, label, POSTED[message][label])
        assert wanted in answer(tapped).content, label


async def test_its_open_match_goes_on_from_its_buttons(cafe):
    await tap_posted(cafe, cafe.carol, "24/18", POSTED["board"]["24/18"])
    assert "So far: **24/18**" in (await cafe.board(3)).content


async def test_its_tournament_plays_on_to_the_end(cafe):
    cup = Cup(cafe, 1)
    await cup.play_on()
    assert await cup.podium() == [(1, "alice"), (2, "bob")]


async def test_its_queue_still_pairs(cafe):
    await cafe.command(cafe.alice, "lobby", queue=True, game="fevga")
    assert {player.name for player in (await cafe.match(4)).players} == {"alice", "carol"}


def test_its_match_record_verifies(capsys):
    assert cli.main(["verify", str(FIXTURES / "format2" / "match.mat")]) == 0
    assert "Rolls: 90. Final score: 1-0 (forfeit)." in capsys.readouterr().out
