"""One turn: by finger, and by keyboard."""

import pytest
from playwright.async_api import expect

from bot.locales import words_for
from bot.service.settings import change_player
from tests.support.engine import ALICE, BOB, CAROL
from tests.web.browser.phone import place


@pytest.fixture(autouse=True)
async def _alice_to_play_3_1(engine, rig):
    rig((3, 1), (6, 5))
    await engine.begin()


@pytest.fixture
async def phone(sit):
    opened = await sit(ALICE)
    await opened.ready()
    return opened


async def test_a_touch_takes_the_first_die_and_the_dice_swap_and_undo_takes_back(phone):
    start = await phone.checkers()
    await phone.sees("#undo").to_be_disabled()
    await phone.touch(8)
    assert await phone.has(5, 1)
    await phone.sees("#confirm").to_be_disabled()
    await phone.tap("#undo")
    assert await phone.checkers() == start

    await phone.tap("#dice")
    await phone.touch(8)
    assert await phone.has(7, 1)
    await phone.tap("#undo")
    await phone.touch(13)  # The 1 is next, but 12 is closed.
    assert await phone.has(10, 1)


async def test_a_drag_lights_its_targets_may_use_both_dice_and_can_be_dragged_back(phone):
    start = await phone.checkers()
    await phone.carry(13, 9)
    lit = "places => places.map(place => place.dataset.place)"
    assert await phone.page.locator(".target").evaluate_all(lit) == ["10", "9"]
    await phone.let_go()
    assert await phone.has(9, 1)
    await phone.sees("#confirm").to_be_enabled()
    await phone.drag(9, 13)
    assert await phone.checkers() == start


async def test_confirm_takes_the_first_tap_after_a_flick(engine, phone):
    await phone.drag(13, 9)
    await phone.tap("#confirm")
    await engine.reaches(mover=1)


async def test_with_confirm_turned_off_the_last_move_plays_the_turn(engine, sit):
    await change_player(engine.service, ALICE.user_id, confirm=False)
    phone = await sit(ALICE)
    await phone.ready()
    await phone.sees("#confirm").to_be_hidden()
    await phone.touch(13)
    await phone.tap("#undo")
    await phone.touch(8, 6)
    await phone.sees("#last").to_contain_text("8/5 6/5")
    assert (await engine.match()).mover == 1


async def test_an_illegal_try_moves_nothing_and_says_why(phone):
    start = await phone.checkers()
    await phone.drag(13, 12)
    await phone.sees("#toast").to_have_text("The way for 13/12 is closed by your opponent.")
    await phone.drag(24, 15)
    await phone.sees("#toast").to_contain_text("do not fit a roll of 3-1")
    await phone.touch(19)
    await phone.sees("#toast").to_contain_text("Touch one of your own")
    assert await phone.checkers() == start


async def test_checkers_move_with_no_word_from_the_server(engine, phone):
    await engine.site.stop()
    await phone.touch(8, 6)
    assert await phone.has(5, 2)
    await phone.sees("#confirm").to_be_enabled()


async def test_neither_the_opponent_nor_a_watcher_can_move_a_checker(sit):
    for person in BOB, CAROL:
        phone = await sit(person)
        await phone.sees("#prompt").to_contain_text("alice")
        start = await phone.checkers()
        await phone.touch(8)
        await phone.drag(13, 10)
        assert await phone.checkers() == start
        await phone.sees("button.place:enabled").to_have_count(0)


@pytest.mark.parametrize(
    ("language", "thirteen", "eight", "six", "bar"),
    [
        ("en", "Point 13, five of yours", "Point 8,", "Point 6,", "Bar,"),
        ("el", "Θέση 13, δικά σου: 5 πούλια", "Θέση 8,", "Θέση 6,", "Μπάρα,"),
    ],
)
async def test_a_whole_turn_by_keyboard(engine, sit, language, thirteen, eight, six, bar):
    phone = await sit(ALICE, language=language, touch=False)
    page, words = phone.page, words_for(language)

    def named(name):
        return page.get_by_role("button", name=name)

    async def tab_to_and_press(name):
        for _ in range(20):
            if await named(name).evaluate("button => button === document.activeElement"):
                return await page.keyboard.press("Enter")
            await page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {name}")

    await phone.ready()
    await expect(named(thirteen)).to_be_enabled()
    for idle in bar, words("button-undo"), words("button-confirm"):
        await expect(named(idle)).to_be_disabled()
    await tab_to_and_press(eight)
    await tab_to_and_press(six)
    await expect(named(words("button-confirm"))).to_be_focused()
    await expect(named(thirteen)).to_be_disabled()
    await page.keyboard.press("Enter")
    await engine.reaches(mover=1)
    await expect(page.get_by_role("log")).to_contain_text("8/5 6/5")


@pytest.mark.parametrize("letters", ["suc", "SUC", "σθψ"], ids=["plain", "caps lock", "Greek"])
async def test_the_shortcuts_work_whatever_the_keyboard_types(engine, phone, letters):
    async def press(name):
        key = {"key": letters["SUC".index(name)], "code": f"Key{name}"}
        await phone.input.send("Input.dispatchKeyEvent", {"type": "keyDown"} | key)

    await press("S")
    await phone.touch(8)
    assert await phone.has(7, 1)
    await press("U")
    await phone.sees(place(7)).to_have_accessible_name("Point 7, empty")
    await phone.touch(6, 8)
    await press("C")
    await engine.reaches(mover=1)
