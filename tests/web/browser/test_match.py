"""What is played out, and what comes between and after games."""

import re

import pytest

from bot.rules.match import Terms
from bot.service import challenges, pairing, turns
from bot.service.pairing import Offer
from bot.store.matches import House
from tests.support.engine import ALICE, BOB, CAFE, CAROL
from tests.web.browser.phone import place
from tests.web.client import address_for

RECORD = """() => {
    const checkers = [...document.querySelectorAll(".checker")];
    const spots = () => checkers.map(checker => checker.style.translate).join();
    window.boards = new Set([spots()]);
    new MutationObserver(() => boards.add(spots())).observe(
        document.querySelector("#checkers"), {subtree: true, attributes: true});
    window.slides = 0;
    addEventListener("transitionrun", event => { slides += event.propertyName === "translate" });
}"""


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", True), ("reduce", False)])
async def test_the_houses_play_comes_a_step_at_a_time_and_slides_unless_motion_is_reduced(
    engine, sit, rig, motion, slides
):
    rig((3, 1), (4, 4), (6, 5))
    await challenges.make(engine.service, CAFE, ALICE, Offer(Terms(), opponent=House("beginner")))
    await pairing.begin(engine.service, 1, salt=1)
    phone = await sit(ALICE, motion=motion)
    await phone.ready()
    await phone.touch(8, 6)
    await phone.page.evaluate(RECORD)
    await phone.confirm()
    await phone.sees("#prompt").to_contain_text("Your turn")
    assert await phone.page.evaluate("boards.size") == 5
    assert await phone.page.evaluate("slides > 0") == slides


@pytest.mark.parametrize("skipped", [False, True])
async def test_forced_turns_are_played_out_and_can_be_skipped(engine, sit, rig, skipped):
    rig((2, 1), (6, 6), (6, 6), (2, 1), start="6x8 5x2 | 6x8 5x2")
    await engine.begin()
    phone = await sit(ALICE)
    await phone.ready()
    await phone.touch(5, 5)
    await phone.page.evaluate(RECORD)
    if skipped:
        # With its timers stopped, only Skip can bring the page to the next turn.
        await phone.page.evaluate("() => { window.setTimeout = () => 0 }")
    await phone.confirm()
    if skipped:
        await phone.tap("#skip")
    await phone.sees("#prompt").to_contain_text("bob")
    assert await phone.has(0, 9)
    assert await phone.has(27, 9, side=1)
    assert skipped or await phone.page.evaluate("boards.size") == 9


async def test_a_games_last_position_stays_until_next_game(engine, sit, rig):
    rig(*[(2, 1)] * 4, start="2 1 | 6x3")
    await engine.begin()
    phone = await sit(ALICE)
    await phone.ready()
    await phone.touch(2, 1)
    await phone.confirm()
    await phone.sees("#card h2").to_have_text("End of game 1")
    await turns.resign(engine.service, 1, BOB.user_id, game_number=2)
    assert await phone.has(0, 15)
    await phone.sees("#near .score").to_have_text("1")
    await phone.tap("#close-card")
    await phone.sees("#card").to_be_hidden()
    await phone.touch(13)
    await phone.sees("#card").to_be_visible()
    await phone.tap("#go-on")
    await phone.sees("#card h2").to_have_text("End of game 2")


async def test_resigning_asks_again_once_the_match_has_become_rated(engine, sit, rig):
    rig((3, 1), (4, 2), (3, 1), (4, 2), (3, 1), (4, 2))
    await engine.begin()
    for _ in range(5):
        await engine.play_any(1)
    phone = await sit(ALICE)
    await phone.tap("#menu-button")
    await phone.tap("#resign")
    await phone.sees("#resign-cost").not_to_contain_text("rating")

    await engine.play_any(1)
    await phone.sees("#last").to_contain_text("bob")
    await phone.page.press("#resign-match", "Enter")
    await phone.sees("#resign-cost").to_contain_text("you have not resigned")
    await phone.sees("#resign-cost").to_contain_text("costs you rating")
    assert (await engine.match()).status == "playing"
    await phone.page.press("#resign-match", "Enter")
    await phone.sees("#card h2").to_contain_text("bob")


async def test_resigning_asks_first_and_the_match_can_then_be_stepped_through(engine, sit, rig):
    rig((3, 1))
    await engine.begin()
    phone = await sit(ALICE)
    await phone.ready()
    start = await phone.checkers()
    await phone.touch(8, 6)
    await phone.confirm()
    await phone.tap("#menu-button")
    await phone.tap("#resign")
    await phone.sees("#resign-cost").to_contain_text("2 points to bob")
    assert (await engine.match()).status == "playing"
    await phone.page.press("#resign-match", "Enter")  # So soon, a tap may count as an echo.
    await phone.sees("#card h2").to_contain_text("bob")

    await phone.tap("#replay")
    await phone.sees("#previous").to_be_disabled()
    assert await phone.checkers() == start
    await phone.tap("#next")
    await phone.sees("#arrows path").not_to_have_count(0)
    assert await phone.checkers() == start
    await phone.tap("#next")
    assert await phone.has(5, 2)
    await phone.page.keyboard.press("ArrowLeft")
    assert await phone.checkers() == start
    await phone.tap("#final")
    await phone.sees("#next").to_be_disabled()
    await phone.sees("#last").to_contain_text("by resignation")
    await phone.sees("#far .score").to_have_text("0")
    await phone.tap("#end-replay")
    await phone.sees("#card h2").to_contain_text("bob")


async def test_a_lone_mother_has_her_letter_and_a_pinned_one_a_ring_and_one_warning(
    engine, sit, rig
):
    rig((3, 1), (6, 5), (2, 1), start="24 13x13 5 | 24 13x14", game="plakoto")
    await engine.begin(game="plakoto")
    phone = await sit(ALICE)
    await phone.ready()
    letters = "all => all.map(each => getComputedStyle(each, '::after').content)"
    assert await phone.page.locator(".mother").evaluate_all(letters) == ['"M"', '"M"']
    await phone.drag(5, 1)
    await phone.sees(".mother.b").to_have_css("outline-style", "solid")
    await phone.sees(".mother.w").to_have_css("outline-style", "none")
    await phone.confirm()
    await phone.sees("#toast").to_contain_text("The mother of bob is pinned!")
    await phone.sees("#toast").to_be_empty()
    await engine.play_any()
    await phone.ready()
    assert await phone.page.text_content("#toast") == ""


async def test_a_rematch_takes_both_pages_to_the_new_match(cafe, browse):
    await cafe.quick_match(cafe.alice, cafe.bob)
    alice, bob = [await browse(await address_for(cafe, each)) for each in (cafe.alice, cafe.bob)]
    await alice.tap("#rematch")
    await alice.sees("#rematch").to_be_disabled()
    await bob.sees("#rematch").to_have_text("Accept rematch")
    await bob.tap("#rematch")
    for phone in alice, bob:
        await phone.sees("#menu-title").to_contain_text("Match 2")


async def test_the_next_match_that_waits_is_a_touch_away(engine, sit, rig):
    rig((3, 1), (6, 5))
    await engine.begin()
    await engine.begin(CAROL, ALICE, game="plakoto")
    phone = await sit(ALICE)
    await phone.ready()
    await phone.sees("#waiting").to_be_hidden()
    await engine.play_any(2)
    await phone.sees("#waiting").to_have_accessible_name(
        re.compile(r"Next match: #2 carol · Plakoto\s0–0 · your turn")
    )
    await phone.tap("#waiting")
    await phone.sees("#far .name").to_have_text("carol")
    await phone.ready()
    await phone.sees(place(24)).to_have_accessible_name("Point 24, fifteen of yours")


async def test_banter_is_read_in_ones_own_language_until_it_is_muted(engine, sit):
    await engine.begin()
    alice, bob = await sit(ALICE), await sit(BOB, language="el")
    await bob.sees("#table").to_be_visible()
    for text in "Coffee is on me", "Ouch":
        await alice.tap("#banter-button")
        await alice.page.get_by_role("button", name=text).tap()
        await alice.sees("#near .says").to_contain_text(text)
        if text != "Ouch":
            await bob.sees("#far .says").to_contain_text("Κερνάω καφέ")
            await bob.tap("#banter-button")
            await bob.page.uncheck("#banter input")
    assert await bob.page.text_content("#far .says") == ""
