"""A backgammon match's review and replay."""

import pytest

from bot import house
from bot.house import CubeAction, CubeVerdict, Verdict
from tests.support.cafe import answer, buttons, private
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
    assert "**alice** passed the double to 2.\nBest is to take: playing on is worth +0." in mistake
    again = await cafe.alice.click(opened.response, label="Try again")
    assert "cube: 2, on offer" in answer(again).attachments[0].description

    listed = await cafe.command(cafe.bob, "history")
    replay = await cafe.bob.click(listed.response, label="#1")
    step = (await tap(cafe.bob, replay, "Next mistake")).content
    assert "**bob** doubled to 2.\n⚠️ A wrong double" in step
    assert "Best is no double: rolling on is worth -0." in step
    assert "`" in private(await cafe.bob.click(replay.response, label="Copy position"))
    assert "With the cube **" in answer(await cafe.command(cafe.alice, "stats")).content


CUT_OFF = b"""7 point match

 Game 1
 ann : 0                              ben : 0
  1) 31: 8/5 6/5                      42: 8/4 6/4
  2)  Doubles => 2                    Takes
  3) 65: 24/13
"""


async def test_an_unfinished_match_names_no_winner_and_a_missed_double_is_what_is_copied(
    cafe, monkeypatch
):
    def judge_cube(game, position, score, act):
        action = CubeAction(True, True, 0.6, 0.8, 1.0, 0.72, 0.2, 0.05, 0.22)
        return CubeVerdict(action, "double", 0.2 * (act == "roll"), 0, 0.6, True, "network")

    monkeypatch.setattr(house, "judge_cube", judge_cube)
    monkeypatch.setattr(
        house, "judge_turn", lambda *turn: Verdict(turn[3], 0, 0, 0, 0.5, "network")
    )

    asked = await cafe.command(cafe.bob, "review", file=("match.mat", CUT_OFF))
    await cafe.bob.click(asked.response, custom_id=buttons(answer(asked))[1].custom_id)
    opened = await cafe.command(cafe.bob, "review", match="1")
    assert "stops before the end" in answer(opened).content
    replay = await cafe.bob.click(opened.response, label="Replay")
    assert "A missed double" in (await tap(cafe.bob, replay, "Next mistake")).content
    assert "4-2" not in private(await cafe.bob.click(replay.response, label="Copy position"))
    assert "stops before the end" in (await tap(cafe.bob, replay, "Last")).content


async def test_a_match_and_a_file_together_are_refused(cafe):
    asked = await cafe.command(cafe.bob, "review", match="1", file=("match.mat", CUT_OFF))
    assert "not both" in private(asked)
    assert cafe.sql("SELECT id FROM matches") == []
