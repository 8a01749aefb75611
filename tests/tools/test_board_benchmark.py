"""Each part of the touch board's benchmark still runs. No figure here is a timing to go by."""

import sys

import pytest

if sys.platform != "linux":
    pytest.skip("The benchmark reads memory from /proc.", allow_module_level=True)

from tools.board import browser, confirm, crowd


@pytest.mark.slow
async def test_confirm_is_timed_against_the_bare_handler(tmp_path):
    figures = await confirm.measure(tmp_path, matches=2, most_turns=2)
    assert figures["turns"] == 4


@pytest.mark.slow
async def test_a_crowd_plays_from_the_middle_of_its_games(tmp_path):
    figures = await crowd.measure(tmp_path, sockets=6, turns_each=2)
    assert figures["turns"] == 6


@pytest.mark.skipif(not browser.CHROMIUM, reason="Chromium is not installed.")
@pytest.mark.slow
async def test_a_turn_is_timed_in_a_browser_whose_page_is_at_most_100_kb(tmp_path):
    figures = await browser.measure(tmp_path, turns=1, round_trip=0.01)
    assert figures["turns"] == 1
    assert figures["touches"] >= 2
    assert figures["loaded, with headers, kB"] <= 100
    assert figures["every file that is served, compressed, kB"] <= 100
