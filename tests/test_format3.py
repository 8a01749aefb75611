"""What format 3 wrote, opened by today's code.

Its database holds a reviewed and shared backgammon match (1), one in which carol has doubled bob
(2), alice's match with a guest (3), a rapid match in a chat (4), a match that carol brought as a
file (5), and an invitation of bob's that waits for a guest (6).
"""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot import cli
from bot.service import links, sharing, views
from tests.support.cafe import answer
from tests.support.released import FIXTURES, copy_for, posted_buttons, tap_posted

POSTED = posted_buttons(3)
CLOCKWORK = {"deadline", "due_at", "at", "free_time", "revision"}
"""Columns that starting up moves on."""


@pytest.fixture
def settings(settings):
    return replace(settings, url="https://tavli.example", listen=("127.0.0.1", 0))


@pytest.fixture
async def cafe(cafe, tmp_path):
    cafe.path = copy_for(cafe, 3, tmp_path / "released.db")
    await cafe.restart()
    return cafe


async def test_every_row_is_still_there(cafe, tmp_path):
    with closing(sqlite3.connect(copy_for(cafe, 3, tmp_path / "untouched.db"))) as old:
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'jobs'"
        for (table,) in old.execute(tables):
            names = old.execute("SELECT name FROM pragma_table_info(?)", [table])
            select = f"SELECT {', '.join(n for (n,) in names if n not in CLOCKWORK)} FROM {table}"
            assert cafe.sql(select) == old.execute(select).fetchall(), table
    assert cafe.sql("PRAGMA foreign_key_check") == []


async def test_its_buttons_still_do_what_they_did(cafe):
    for member, message, label, wanted in (
        (cafe.alice, "result", "Review", "Error rate with the cube"),
        (cafe.alice, "result", "Share replay", "#replay="),
        (cafe.bob, "sharing", "Let their link name me", "may name you"),
        (cafe.bob, "invitation", "Get the link", "#invitation=6-"),
        (cafe.carol, "file", "Maria", "Review of match 5"),
        (cafe.carol, "puzzle", "24/18", "So far: **24/18**"),
    ):
        tapped = await tap_posted(cafe, member, label, POSTED[message][label])
        assert wanted in answer(tapped).content, label


async def test_its_double_can_be_taken(cafe):
    await tap_posted(cafe, cafe.bob, "Take", POSTED["doubled"]["Take"])
    assert (await cafe.state(2)).cube == (2, 0)


async def test_its_guest_its_replay_link_and_its_chat_are_still_there(cafe):
    guest = await cafe.call(links.redeem, "3" * 64)
    assert (await cafe.match(3)).side_of(guest.user_id) == 1
    [(token,)] = cafe.sql("SELECT token FROM shares")
    assert (await cafe.call(sharing.read, token)).match.white.name == "alice"
    in_a_chat = await cafe.call(views.of, 4)
    assert (in_a_chat.match.in_chat, in_a_chat.reserves) == (True, (120, 120))


def test_its_match_record_verifies(capsys):
    assert cli.main(["verify", str(FIXTURES / "format3" / "match.mat")]) == 0
    assert "Final score: 2-0 (forfeit)." in capsys.readouterr().out
