"""Clocks with reserves, on the page."""

import asyncio
import re

import pytest

from bot.service import outbox
from bot.service.postings import Postings
from tests.support.cafe import labels
from tests.support.engine import ALICE, BOB


async def test_blitz_asks_for_the_touch_board_and_starts_once_both_open_it(cafe, open_board):
    await cafe.start(clock="blitz")
    board = await cafe.board()
    assert "Blitz is played on the touch board" in board.content
    assert labels(board) == ["Open board"]
    assert set(cafe.pings()) == {cafe.alice.id, cafe.bob.id}
    await cafe.alice.slash(await cafe.place(), "board")
    assert (await cafe.match()).timer.awaited == (0, 1)
    for member in cafe.alice, cafe.bob:
        await open_board(member)
        await cafe.env.settle()
    assert (await cafe.match()).timer.counts_down


@pytest.mark.parametrize("side", [0, 1])
async def test_blitz_calls_back_whoever_came_first_and_has_left(cafe, rig, open_board, side):
    rig((3, 1))
    await cafe.start(clock="blitz")
    early, late = (cafe.bob, cafe.alice) if side else (cafe.alice, cafe.bob)
    page = await open_board(early)
    await cafe.env.settle()
    await page.ask("visible", visible=False)
    await page.settle()
    await cafe.env.settle()
    pinged = len(cafe.pings())
    await open_board(late)
    await cafe.env.advance_time(60)
    assert (await cafe.match()).timer.awaited == (side,)
    assert cafe.pings()[pinged:] == [early.id]
    await page.ask("visible", visible=True)
    await page.settle()
    await cafe.env.settle()
    assert (await cafe.match()).timer.counts_down
    listed = (await cafe.command(cafe.alice, "matches")).response.content
    assert re.search(r"1\\:\d\d left", listed)


@pytest.fixture
async def blitz(engine, rig):
    """Its message never gets through, so only a page can start the clock."""
    rig((3, 1), (4, 2))
    engine.service.listeners.presence.has_pages = True
    engine.deliver = lambda match_id: asyncio.sleep(0)
    await engine.begin(clock="blitz")


async def test_each_page_has_both_reserves_and_no_need_to_say_seen(engine, blitz, visit):
    alice, bob = await visit(ALICE), await visit(BOB)
    clock = (await bob.sent("pulse", lambda pulse: pulse["clock"]["running"]))["clock"]
    assert clock["reserves"] == [60, 60]
    assert 60 < clock["seconds"] <= 3.5 + 8 + 60
    engine.sql("UPDATE matches SET deadline = ?", engine.service.now() + 40)
    await alice.play()
    state = await bob.sent("state", lambda state: state["turn"]["near"])
    assert state["pulse"]["clock"]["reserves"] == [60, pytest.approx(35, abs=5)]
    await engine.reaches(mover=1, unseen=None)


async def test_saying_hidden_holds_the_clock_only_so_long(engine, blitz, visit, monkeypatch):
    monkeypatch.setattr(outbox, "HIDDEN_PAGE_PATIENCE", 0.05)
    alice, bob = await visit(ALICE), await visit(BOB)
    await bob.ask("visible", visible=False)
    await alice.sent("pulse", lambda pulse: pulse["clock"]["running"])
    await alice.play()
    await engine.reaches(mover=1, unseen=None)


async def test_a_page_in_view_is_not_left_behind_and_is_told_how_to_hear_of_turns(engine, visit):
    await engine.begin()
    alice = await visit(ALICE)
    await Postings(engine.service).note_taken_away(1, BOB.user_id)
    assert "type /board" in (await alice.sent("advice"))["text"]
    await alice.settle()
    assert (await engine.match()).timer.excused is None
