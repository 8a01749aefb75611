"""Nothing scrolls, and no control is cut off, on any screen and in either language."""

import pytest

from bot.service import turns
from bot.service.pairing import Person
from tests.support.engine import ALICE, BOB, CAROL

SIZES = (360, 640), (640, 360), (1366, 768)
MISFITS = """([width, height]) => {
    const misfits = [], page = document.documentElement;
    if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight) {
        misfits.push("the page");
    }
    for (const element of document.querySelectorAll("#table button, .score, dialog[open]")) {
        if (!element.checkVisibility()) continue;
        const {left, top, right, bottom} = element.getBoundingClientRect();
        const outside = Math.min(left, top, width - right, height - bottom) < -1;
        const clipped = element.matches("#controls button:not(.icon), dialog")
            && element.scrollWidth > element.clientWidth + 1;
        if (outside || clipped) misfits.push(element.id || element.className);
    }
    return misfits;
}"""
TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


async def fits(phone):
    for width, height in SIZES:
        await phone.page.set_viewport_size({"width": width, "height": height})
        await phone.page.evaluate(TWO_FRAMES)
        assert await phone.page.evaluate(MISFITS, [width, height]) == [], (width, height)


@pytest.mark.parametrize("language", ["en", "el"])
async def test_each_stage_of_a_match_fits(engine, sit, rig, language):
    rig((3, 1))
    await engine.begin(ALICE, Person(BOB.user_id, "W" * 32), game="fevga")
    await engine.begin(ALICE, CAROL)
    phone = await sit(ALICE, language=language)
    await phone.ready()
    await fits(phone)
    for selector in "#menu-button", "#resign", "#resign-game":
        await phone.tap(selector)
        await fits(phone)
    await phone.tap("#go-on")
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    await phone.ready()
    await phone.sees("#rematch").to_be_visible()
    await fits(phone)
    await phone.tap("#rematch")
    await phone.sees("#rematch").to_be_disabled()
    await fits(phone)
    await phone.tap("#replay")
    await phone.sees("#scrub").to_be_visible()
    await fits(phone)
    await phone.page.set_viewport_size({"width": 640, "height": 360})
    steps = phone.page.locator("#first, #previous, #next, #final")
    rows = await steps.evaluate_all("all => all.map(each => each.getBoundingClientRect().top)")
    assert len(set(rows)) == 1
