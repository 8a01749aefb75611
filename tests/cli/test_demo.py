import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
MOVE = re.compile(r"(bar|\d+)\x2f")
"""In a move button's name, which may start with the emoji of its die."""


@pytest.fixture
def page():
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
    ) as demo:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)
                opened = browser.new_context(viewport={"width": 390, "height": 900}).new_page()
                opened.goto(re.search(r"http\S+", demo.stdout.readline())[0])
                yield opened
        finally:
            demo.terminate()
    assert demo.returncode == 0


@pytest.mark.skipif(not BROWSER, reason="no Chromium on PATH")
@pytest.mark.slow
def test_a_turn_against_the_house_in_a_real_browser(page):
    expect.set_options(timeout=60_000)
    log = page.get_by_role("log")
    expect(log).to_contain_text("simulated Discord")
    page.get_by_role("button", name="My panel").click()
    expect(log).to_contain_text("Nothing here is waiting for you")
    page.get_by_role("textbox", name="Message").press_sequentially("/play")
    page.get_by_role("option", name="/play").click()
    page.get_by_role("button", name="Send", exact=True).click()
    expect(log.get_by_role("img", name="Portes board")).to_be_visible()

    # The draft's own line shows that a tap has landed. Other text changes while it is on its way.
    draft, shown = log.get_by_text(re.compile("So far:|Your play:")), ""
    while "Your play:" not in shown:
        log.get_by_role("button", name=MOVE).first.click()
        expect(draft).to_be_visible()
        expect(draft).not_to_have_text(shown, use_inner_text=True)
        shown = draft.inner_text()
    log.get_by_role("button", name="Confirm").click()
    expect(log).not_to_contain_text("Now tap Confirm")
    expect(log).to_contain_text("House (casual) rolled")


@pytest.mark.skipif(not BROWSER, reason="no Chromium on PATH")
@pytest.mark.slow
def test_a_newcomer_enters_a_tournament_in_which_the_others_play_by_themselves(page):
    expect.set_options(timeout=60_000)
    log = page.get_by_role("log")
    page.get_by_role("button", name="Enter a tournament").click()
    expect(log).to_contain_text("You are in Kafeneio Cup")
    # The simulator's page refuses a tap on a message that is being edited.
    expect(log).to_contain_text("Players: 4 of")
    log.get_by_role("button", name="Start", exact=True).last.click()
    expect(log.get_by_role("img", name="The bracket")).to_be_visible()
    expect(log).to_contain_text(re.compile("· [12]–0"))
    expect(log.get_by_role("button", name=MOVE).first).to_be_visible()


@pytest.mark.skipif(not BROWSER, reason="no Chromium on PATH")
@pytest.mark.slow
def test_a_newcomer_gets_to_moving_a_checker_with_no_typing(page):
    expect.set_options(timeout=60_000)
    page.get_by_role("button", name="Play on the touch board").click()
    with page.context.expect_page() as opening:
        page.get_by_role("link", name="Play on the board").click()
    board = opening.value
    expect(board.locator(".checker.ready").first).to_be_visible()
    board.locator(".place:enabled").first.click()
    expect(board.get_by_role("button", name="Undo")).to_be_enabled()
