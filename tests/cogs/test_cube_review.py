"""A backgammon match's review and replay, with the real house."""

import pytest

from tests.support.cafe import answer, private
from tests.support.coached import tap


@pytest.mark.slow
async def test_a_wrong_double_and_a_wrong_pass_are_mistakes_with_reasons(cafe, rig):
    rig((4, 2), opening=(3, 1))
    await cafe.start(game="backgammon", length=7)
    await cafe.alice.slash(await cafe.place(), "move", play="8/5 6/5")
    await cafe.bob.click(await cafe.board(), label="Double")
    await cafe.alice.click(await cafe.board(), label="Pass")
    await cafe.resign(cafe.bob, 1)

    opened = await cafe.command(cafe.alice, "review")
    assert answer(opened).content.count("Error rate with the cube") == 2
    mistake = (await tap(cafe.alice, opened, "Worst decisions")).content
    assert "**alice** passed the double to 2.\nTake: playing on is worth +0." in mistake
    again = await cafe.alice.click(opened.response, label="Try again")
    assert "cube: 2, on offer" in answer(again).attachments[0].description

    listed = await cafe.command(cafe.bob, "history")
    replay = await cafe.bob.click(listed.response, label="#1")
    step = (await tap(cafe.bob, replay, "Next mistake")).content
    assert "**bob** doubled to 2.\n⚠️ A wrong double" in step
    assert "No double: rolling on is worth -0." in step
    assert "`" in private(await cafe.bob.click(replay.response, label="Copy position"))
    assert "With the cube **" in answer(await cafe.command(cafe.bob, "stats")).content
