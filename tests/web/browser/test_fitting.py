"""Every screen fits a phone both ways up, in both languages: nothing is cut, hidden or scrolled."""

import re

import pytest

from bot.house.lessons import LESSONS
from bot.rules import GAMES
from bot.rules.match import Terms
from bot.service import challenges, guests, links, pairing, turns
from bot.service.pairing import Offer, Person
from bot.service.practice import exercises, puzzles
from bot.store.matches import House
from tests.support.engine import ALICE, BOB, CAFE, CAROL
from tests.web.friends import invite, salt_when_paired

pytestmark = pytest.mark.parametrize("language", ["en", "el"])

SIZES = (640, 360), (360, 640)
LONG_NAME = Person(BOB.user_id, "W" * 32)
MISFITS = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const misfits = [], shown = each => each.checkVisibility() && !each.closest(".unseen");
    const name = each => each.id || each.className || each.tagName;
    const screen = document.querySelector("dialog[open]") ?? document.body;
    // Only lists may scroll, and only an address or a name that a person chose may be cut short.
    const mayOverflow = each => each.closest("#plays, #board, #card, svg, select")
        || each.matches("#stage") || /^W+( [(].*[)])?$/.test(each.textContent);
    for (const each of [screen, ...screen.querySelectorAll("*")].filter(shown)) {
        if (mayOverflow(each) && !each.matches("#plays, #board, #card")) continue;
        const {left, top, right, bottom} = each.getBoundingClientRect();
        if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) {
            misfits.push(`off the screen: ${name(each)}`);
        }
        const clips = getComputedStyle(each).overflow !== "visible" || each.matches("button");
        const over = Math.max(
            each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight);
        const mayBeCut = mayOverflow(each) || each.matches(".link input");
        if (clips && over > 1 && !mayBeCut) misfits.push(`cut: ${name(each)}`);
    }
    for (const each of [...screen.querySelectorAll("button, a, #scrub")].filter(shown)) {
        const {x, y, width, height} = each.getBoundingClientRect();
        if (each.closest("#plays, #board")) continue;
        if (!each.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
            misfits.push(`covered: ${name(each)}`);
        }
        if (Math.min(width, height) < 24) misfits.push(`too small: ${name(each)}`);
    }
    return misfits;
}"""


async def fits(phone, selector):
    """The screen on which `selector` shows."""
    await phone.sees(selector).to_be_visible()
    for width, height in SIZES:
        await phone.page.set_viewport_size({"width": width, "height": height})
        assert await phone.page.evaluate(MISFITS) == [], (selector, width, height)


async def dialog_fits(phone, name, *taps):
    for selector in taps:
        await phone.tap(selector)
    await fits(phone, name)
    await phone.page.keyboard.press("Escape")


async def test_each_stage_of_a_match_between_people_fits(engine, sit, rig, language):
    rig((3, 1), (6, 5), (4, 2))
    await engine.begin(ALICE, LONG_NAME, game="tavli")
    await engine.begin(ALICE, CAROL)
    phone, bob = await sit(ALICE, language=language, pace="none"), await sit(BOB, pace="none")
    await fits(phone, "#confirm")
    await phone.page.set_viewport_size({"width": 1366, "height": 768})
    assert await phone.page.evaluate(MISFITS) == []
    await dialog_fits(phone, "#menu", "#menu-button")
    await dialog_fits(phone, "#settings", "#menu-button", "#settings-button")
    await dialog_fits(phone, "#help", "#menu-button", "#help-button")
    await dialog_fits(phone, "#house", "#menu-button", "#house-button")
    await dialog_fits(phone, "#resigning", "#menu-button", "#resign")
    await dialog_fits(phone, "#banter", "#banter-button")
    await engine.play_any()
    await engine.play_any()
    await bob.tap("#banter-button")
    await bob.tap("#phrases :nth-child(2)")
    await fits(phone, "#far .says")
    await phone.tap("#plays-button")
    await fits(phone, "#plays [aria-current=true]")
    await phone.tap("#back")
    await turns.resign(engine.service, 1, BOB.user_id, game_number=1)
    await fits(phone, "#go-on")
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    await fits(phone, "#new-match")
    await bob.tap("#rematch")
    await fits(phone, "#decline")
    await phone.tap("#decline")
    await bob.sees("#offer").to_have_text("alice declined the rematch.")
    await phone.tap("#rematch")
    await fits(phone, "#rematch:disabled")


async def test_long_captions_and_a_review_fit_against_the_house(engine, sit, rig, language):
    offer = Offer(Terms("tavli"), opponent=House("expert"))
    await challenges.make(engine.service, CAFE, ALICE, offer)
    rig((6, 1), (6, 6), (6, 3), (5, 2), start="24x2 13x5 8x3 6x5 | bar 24x2 13x4 8x3 6x5")
    await engine.begin(ALICE, CAROL)
    await pairing.begin(engine.service, 1, salt=1)
    phone = await sit(ALICE, language=language, pace="none")
    await phone.ready()
    await phone.drag(8, 2)
    await phone.drag(24, 23)
    await phone.confirm()
    await phone.sees("#prompt").to_contain_text("6\u2060-\u20603")
    await fits(phone, "#last")
    await phone.drag(13, 0)
    await fits(phone, "#toast")
    await turns.resign(engine.service, 1, ALICE.user_id, game_number=None)
    await phone.tap("#replay")
    await fits(phone, "#next-mistake:enabled")
    await phone.tap("#next-mistake")
    await phone.sees("#coach").to_have_text(re.compile(".{90}"))
    await fits(phone, "#scrub")
    await turns.abort(engine.service, 2, ALICE.user_id)  # The same position waits in it.
    await phone.tap("#tab-best")
    await fits(phone, "#best .played")


async def test_exercises_and_a_page_with_no_match_fit(engine, browse, language):
    async def opened(exercise):
        key = await links.issue_for_exercise(engine.service, ALICE, CAFE, exercise.code)
        return await browse(engine.site.address(key, 0, language))

    phone = await opened(next(puzzles.from_stock("stock", 0, [GAMES["plakoto"]], seed=1)))
    await fits(phone, "#give-up")
    await phone.tap("#give-up")
    await fits(phone, "#giving-up")
    await phone.tap("#show-answer")
    await fits(phone, "#onward")

    phone = await opened(exercises.lesson(GAMES["fevga"], len(LESSONS["fevga"])))
    await fits(phone, "#confirm")
    await phone.solve(exercises.lesson(GAMES["fevga"], len(LESSONS["fevga"])))
    await fits(phone, "#onward")

    key = await links.issue(engine.service, BOB.user_id, CAFE, None)
    await fits(await browse(engine.site.address(key, 0, language)), "#first-match")


@pytest.mark.parametrize("number", range(len(LESSONS["portes"]), len(LESSONS["backgammon"])))
async def test_each_lesson_on_the_cube_fits(engine, browse, language, number):
    taught = exercises.lesson(GAMES["backgammon"], number + 1)
    key = await links.issue_for_exercise(engine.service, ALICE, CAFE, taught.code)
    phone = await browse(engine.site.address(key, 0, language))
    await fits(phone, "#cube-on")
    await phone.tap("#cube-on" if taught.lesson.answer == "take" else "#cube-other")
    await fits(phone, "#onward")


async def test_a_puzzle_about_the_cube_fits(engine, browse, language):
    stock = puzzles.from_stock("stock", 0, [GAMES["backgammon"]], seed=1)
    asked = next(each for each in stock if each.state.decision == "double")
    key = await links.issue_for_exercise(engine.service, ALICE, CAFE, asked.code)
    phone = await browse(engine.site.address(key, 0, language))
    await fits(phone, "#cube-other")
    await phone.tap("#cube-other")
    await fits(phone, "#onward")


async def test_a_guests_screens_and_a_shared_replay_fit(engine, browse, rig, language):
    rig((3, 1), (6, 5), (4, 2))
    salt_when_paired(engine)
    token = await invite(engine, LONG_NAME, "live", game="tavli", length=15)
    phone = await browse(engine.site.invitation(token), pace="none", locale=language)
    await phone.page.fill("#guest-name", " ")
    await phone.tap("#join")
    await fits(phone, "#invitation [role=alert]:not(:empty)")
    await phone.page.fill("#guest-name", "W" * guests.LONGEST_NAME)
    await phone.tap("#join")
    await dialog_fits(phone, "#menu", "#menu-button")
    await dialog_fits(phone, "#guest", "#menu-button", "#guest-button")
    await dialog_fits(phone, "#erasing", "#menu-button", "#guest-button", "#erase-button")
    await engine.play_any()
    await engine.play_any()
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    await fits(phone, "#share")
    await phone.tap("#share")
    await phone.tap("#copy-share")
    await fits(phone, "#sharing [role=alert]:not(:empty)")

    reader = await browse(await phone.page.input_value("#share-link"), locale=language)
    await fits(reader, "#next-mistake:enabled")
    await dialog_fits(reader, "#menu", "#menu-button")
    await reader.tap("#end-replay")
    await fits(reader, "#replay")
    await phone.tap("#unshare")
    await fits(phone, "#sharing:has(.link[hidden])")
