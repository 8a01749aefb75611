import pytest

from bot.rules import GAMES
from bot.service import links, turns
from bot.service.practice import exercises
from tests.support.engine import ALICE, BOB, CAFE
from tests.web.browser.test_fitting import fits

FETCHED = "performance.getEntriesByType('resource').map(each => each.name).join()"


@pytest.mark.parametrize("language", ["en", "el"])
async def test_a_match_and_a_position_are_studied_on_a_phone(engine, sit, browse, rig, language):
    rig((3, 1), (6, 2), (6, 5), (2, 1), (4, 3), (5, 5))
    await engine.begin(ALICE, BOB, length=5)
    for person, moves in (ALICE, [(13, 10), (10, 9)]), (BOB, [(13, 7), (13, 11)]):
        await turns.play(engine.service, 1, person.user_id, (await engine.match()).seq, moves)
    await turns.resign(engine.service, 1, BOB.user_id, game_number=1)
    await engine.play_any()
    await engine.play_any()
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    phone = await sit(ALICE, language=language, pace="none")
    await phone.sees("#replay").to_be_visible()
    fetched = await phone.page.evaluate(FETCHED)
    assert "main.js" in fetched
    assert not [name for name in ("replay", "study", "chart", "sheets", "trial") if name in fetched]
    await phone.tap("#replay")
    await fits(phone, "#next-mistake:enabled")
    start = await phone.checkers()
    await phone.tap("#next-mistake")
    await phone.sees("#coach").to_contain_text("8/5 6/5. ")
    assert await phone.checkers() == start
    await fits(phone, "#chart")

    await phone.tap("#tab-plays")
    await phone.sees("#plays [aria-current=true]").to_contain_text("13/9 ?")
    await fits(phone, "#games")
    await phone.tap("#games :nth-child(2)")
    await phone.sees("#scrub").to_have_value("4")
    box = await phone.page.locator("#chart").bounding_box()
    await phone.stroke({"x": box["x"] + box["width"] / 3, "y": box["y"] + 9})
    await phone.sees("#scrub").to_have_value("2")

    await phone.tap("#tab-best")
    await phone.page.reload()
    await phone.sees("#best button").to_have_count(5)
    await phone.sees("#scrub").to_have_value("2")
    await phone.tap("#best .played")
    await phone.sees("#arrows .played").to_have_count(2)
    await fits(phone, "#best")

    # Bob's turn, in which he could have hit the checker on 9.
    await phone.tap("#tab-try")
    await phone.has_the_turn()
    await phone.drag(1, 9)
    assert await phone.has(25, 1)
    await fits(phone, "#confirm:enabled")
    await phone.tap("#confirm")
    await phone.sees("#last").to_contain_text("1/9*")
    await phone.tap("#previous")
    await phone.touch(6)
    await phone.has_the_turn()
    await phone.drag(6, 2)
    await phone.tap("#confirm")
    await phone.sees("#coach").to_contain_text("8/5 6/5. ")
    await fits(phone, "#prompt")
    await phone.tap("#end-replay")
    await phone.sees("#tabs").to_be_hidden()

    game = GAMES["portes"]
    code = exercises.puzzle(exercises.ANALYSIS, 0, game, game.start, (4, 4)).code
    key = await links.issue_for_exercise(engine.service, ALICE, CAFE, code)
    phone = await browse(engine.site.address(key, 0, language))
    await fits(phone, "#best button:last-child")
    await phone.tap("#tab-try")
    await phone.has_the_turn()
    await phone.touch(6, 6, 6, 6)
    await phone.tap("#confirm")
    await phone.sees("#last").to_contain_text("6/2(4)")
    await fits(phone, "#coach")
