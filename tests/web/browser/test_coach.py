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
    await phone.sees("#arrows path").to_have_count(0)
    await phone.drag(24, 13)
    await phone.confirm()
    await phone.sees("#prompt").to_have_text("Well done!")
    await phone.tap("#onward")
    await phone.sees("#prompt").to_contain_text("Put two on point 5")
