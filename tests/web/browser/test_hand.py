"""The board does only what the hand meant."""

import pytest

from bot.service import turns
from bot.service.settings import change_player
from tests.support.engine import ALICE, BOB, CAROL
from tests.web.browser.phone import place


@pytest.fixture
def to_play(engine, sit, rig):
    async def with_rolls(*rolls, start=None, game="portes", **device):
        rig(*rolls, start=start, game=game)
        await engine.begin(game=game)
        phone = await sit(ALICE, **device)
        await phone.ready()
        return phone

    return with_rolls


async def test_a_drop_beside_a_target_goes_back_and_the_reason_covers_no_checker(to_play):
    phone = await to_play((6, 5))
    start = await phone.checkers()
    await phone.drag(24, 17)
    await phone.sees("#toast").to_contain_text("do not fit a roll of 6-5")
    assert await phone.checkers() == start
    board, toast = [await phone.page.locator(s).bounding_box() for s in ("#board", "#toast")]
    assert toast["y"] >= board["y"] + board["height"]


async def test_a_drag_that_is_called_off_goes_back(to_play):
    phone = await to_play((6, 5), touch=False)
    start, mouse = await phone.checkers(), phone.page.mouse
    source, target = await phone.centres(place(24), place(18))
    for call_off in (
        lambda: mouse.click(**target, button="right"),
        lambda: phone.page.keyboard.press("Escape"),
        lambda: mouse.move(target["x"], -40),
        lambda: mouse.move(**source),
        None,
    ):
        assert await phone.checkers() == start
        await mouse.move(**source)
        await mouse.down()
        await mouse.move(**target)
        await phone.sees(".held").to_have_count(1)
        if call_off:
            await call_off()
        await mouse.up()
    assert await phone.has(18, 1)


async def test_the_ring_is_on_the_die_that_will_be_played_and_the_dice_move_nothing(to_play):
    phone = await to_play((6, 3), start="bar 13x5 8x3 6x3 4x3 | 24x2 13x5 8x3 6x5")
    await phone.sees("#toast").to_contain_text("Start with the 3")
    await phone.sees(".die.first .on").to_have_count(3)
    await phone.touch(25)
    entered = await phone.checkers()
    [dice] = await phone.centres("#dice")
    for across in -20, 0, 20:
        await phone.stroke({"x": dice["x"] + across, "y": dice["y"] + 6})
        await phone.stroke({"x": dice["x"] + across, "y": dice["y"] - 6})
    assert await phone.checkers() == entered


async def test_dragging_a_pinned_checker_lifts_nothing(to_play):
    phone = await to_play((3, 1), start="24x13 20p 13 | 24x14 5", game="plakoto")
    await phone.carry(20, 17)
    assert await phone.page.locator(".held").count() == 0
    await phone.let_go()
    await phone.sees("#toast").to_contain_text("A pinned checker cannot move")


async def test_the_second_half_of_a_double_tap_does_not_land_on_skip(to_play):
    phone = await to_play((2, 1), (6, 6), (6, 6), (2, 1), start="6x8 5x2 | 6x8 5x2")
    await phone.touch(5, 5)
    await phone.page.evaluate("() => { window.setTimeout = () => 0 }")
    await phone.double_tap("#confirm", between=phone.sees("#skip").to_be_visible)
    assert await phone.page.is_visible("#skip")


async def test_the_latest_act_wins_also_after_a_time_offline(engine, to_play):
    phone = await to_play((3, 1))
    start, seq = await phone.checkers(), (await engine.match()).seq

    async def elsewhere(*taps):
        await turns.draft(engine.service, 1, ALICE.user_id, seq, taps)

    await phone.touch(8)
    await phone.drafted(engine, 1)
    await elsewhere()
    await phone.comes_to(start)

    await phone.touch(8)
    await phone.drafted(engine, 1)
    await phone.set_offline(True)
    await elsewhere()
    await phone.set_offline(False)
    await phone.comes_to(start)

    await phone.set_offline(True)
    await elsewhere([(13, 10)])
    await phone.page.wait_for_timeout(1000)
    await phone.touch(8, 6)
    await phone.set_offline(False)
    await phone.drafted(engine, 2)
    assert await phone.has(10, 0)


async def test_a_reload_keeps_the_last_play_its_marks_and_a_replays_place(engine, to_play):
    phone = await to_play((3, 1), (6, 5), (2, 1), game="plakoto", pace="none")
    await engine.play_any()
    seq = (await engine.match()).seq
    await turns.play(engine.service, 1, BOB.user_id, seq, [(24, 18), (18, 13)])
    for _ in range(2):
        await phone.sees("#prompt").to_contain_text("2\u2060-\u20601")
        await phone.sees("#last").to_contain_text("1/12")
        await phone.sees('.outline[data-left="1"]').to_have_count(1)
        await phone.sees(".moved.b").to_have_count(1)
        await phone.page.reload()
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    await phone.tap("#replay")
    await phone.tap("#next")
    await phone.page.reload()
    await phone.sees("#scrub").to_have_value("1")


async def test_the_end_of_the_match_takes_the_place_of_a_games_result(engine, to_play):
    phone = await to_play((3, 1))
    await turns.resign(engine.service, 1, BOB.user_id, game_number=1)
    await phone.sees("#go-on").to_be_visible()
    await turns.resign(engine.service, 1, ALICE.user_id, game_number=None)
    await phone.sees("#card h2").to_contain_text("bob wins the match")
    await phone.sees("#rematch").to_be_visible()
    assert ".." not in await phone.page.text_content("#announcer")


async def test_next_match_visits_all_that_wait(engine, to_play):
    phone = await to_play((3, 1))
    for _ in range(2):
        await engine.begin(ALICE, CAROL)
    await phone.sees("#waiting").to_have_text("Next match2")
    for number in 2, 3, 1:
        await phone.tap("#waiting")
        await phone.sees("#menu-title").to_contain_text(f"Match {number}")
        await phone.sees("#waiting b").to_have_text("2")


async def test_settings_apply_at_once_and_two_touches_move_only_to_a_lit_point(engine, to_play):
    phone = await to_play((3, 1))
    start, [home] = await phone.checkers(), await phone.centres(place(1))
    await phone.tap("#menu-button")
    await phone.tap("#settings-button")
    for name in "mirror", "twoTouches":
        await phone.page.check(f"#settings [data-setting={name}]")
    assert (await phone.centres(place(1)))[0]["x"] < 40 < home["x"]
    await change_player(engine.service, ALICE.user_id, confirm=False)
    await phone.sees("[data-setting=confirm]").not_to_be_checked()
    await phone.page.reload()
    await phone.ready()
    assert (await phone.centres(place(1)))[0]["x"] < 40

    await phone.touch(13)
    await phone.sees(".target").to_have_count(2)
    await phone.touch(12)
    await phone.sees("#toast").to_contain_text("closed")
    assert await phone.checkers() == start
    await phone.touch(13, 8, 5, 6, 5)
    await engine.reaches(mover=1)
    assert await phone.has(5, 2)


async def test_the_plays_can_be_stepped_through_in_mid_turn(engine, to_play):
    phone = await to_play((3, 1), (6, 5), (4, 2), (2, 1), pace="none")
    await phone.touch(8, 6)
    first = await phone.checkers()
    await phone.confirm()
    await phone.tap("#plays-button")
    await phone.sees("#plays button").to_have_text(["3-18/5 6/5"])
    await engine.play_any()
    await phone.sees("#plays button").to_have_count(2)
    await phone.sees("#back").to_have_text("Back: your turn")
    assert await phone.checkers() == first
    await phone.tap("#back")
    await phone.ready()
    await phone.touch(13)
    begun = await phone.checkers()
    for _ in range(2):
        await phone.page.keyboard.press("ArrowLeft")
    assert await phone.checkers() == first
    await phone.touch(8)
    assert await phone.checkers() == begun
    assert [sent["type"] for sent in phone.sent].count("plays") == 1
