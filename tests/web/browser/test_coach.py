from bot.house.lessons import LESSONS
from bot.rules import GAMES
from bot.service import links
from bot.service.practice import exercises
from tests.support.cafe import answer, buttons
from tests.support.coached import slips


async def open_board(member, opened, browse):
    return await browse(
        buttons(answer(await member.click(opened.response, label="Open board")))[0].url
    )


async def test_a_replay_shows_each_mistake_with_arrows_and_a_reason(cafe, rig, browse):
    await slips(cafe, rig)
    listed = await cafe.command(cafe.alice, "history")
    phone = await open_board(
        cafe.alice, await cafe.alice.click(listed.response, label="#1"), browse
    )
    await phone.sees("#coach").to_contain_text("Best: 8/5 6/5. The better play makes point 5.")
    await phone.sees("#arrows .best").to_have_count(2)
    await phone.tap("#next-mistake")
    await phone.sees("#coach").to_contain_text("Best: 24/13.")
    await phone.tap("#end-replay")
    await phone.sees("#arrows path").to_have_count(0)


async def test_a_lesson_is_played_by_touch(cafe, browse):
    phone = await open_board(cafe.alice, await cafe.command(cafe.alice, "learn"), browse)
    await phone.sees("#terms").to_have_text("Lesson 1 of 8 · Portes")
    await phone.drag(13, 2)
    await phone.confirm()
    await phone.sees("#arrows .best").to_have_count(2)
    await phone.tap("#onward")
    await phone.sees("#prompt").to_contain_text("You are White")
    await phone.sees("#arrows .best").to_have_count(2)
    await phone.drag(24, 18)
    await phone.sees("#arrows .best").to_have_count(2)
    await phone.drag(18, 13)
    await phone.confirm()
    await phone.sees("#prompt").to_have_text("Well done!")
    await phone.tap("#onward")
    await phone.sees("#prompt").to_contain_text("Put two on point 5")
    await phone.sees("#arrows path").to_have_count(0)


async def test_the_cube_is_learnt_by_touch_and_leads_to_a_match_that_has_one(cafe, browse):
    last = exercises.lesson(GAMES["backgammon"], len(LESSONS["backgammon"]))
    phone = await open_board(cafe.alice, await cafe.command(cafe.alice, "learn"), browse)
    await phone.ready()
    await links.move_on(cafe.service, phone.sent[0]["key"], last.code)
    await phone.page.reload()
    for choice, outcome in ("#cube-on", "Try “Pass”"), ("#cube-other", "Well done"):
        await phone.tap(choice)
        await phone.sees("#prompt").to_contain_text(outcome)
        await phone.tap("#onward")
    await phone.sees("#terms").to_have_text("Backgammon · game 1 · first to 5")


async def test_the_last_lesson_leads_to_the_beginner_house_at_its_game(cafe, browse):
    last = exercises.lesson(GAMES["fevga"], len(LESSONS["fevga"]))
    phone = await open_board(cafe.alice, await cafe.command(cafe.alice, "learn"), browse)
    await phone.ready()
    await links.move_on(cafe.service, phone.sent[0]["key"], last.code)
    await phone.page.reload()
    await phone.solve(last)
    await phone.page.reload()
    await phone.sees("#onward").to_have_text("Play the beginner house")
    await phone.tap("#onward")
    await phone.sees("#far .name").to_have_text("House (beginner)")
    await phone.sees("#terms").to_have_text("Fevga · game 1 · first to 1")

    await phone.tap("#menu-button")
    await phone.tap("#house-button")
    for name in "expert", "Plakoto":
        await phone.page.get_by_role("radio", name=name).check()
    await phone.tap("#start")
    await phone.sees("#far .name").to_have_text("House (expert)")
    await phone.sees("#terms").to_contain_text("Plakoto")
