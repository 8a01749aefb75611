"""Entering a play: the buttons by die, doing without Confirm, typing, and which match is meant."""

import pytest

from bot.rules.events import Forfeited, Played
from tests.support.cafe import buttons, labels, moves, private


async def played(cafe, match_id=1):
    events = await cafe.events(match_id)
    return [sorted(step[:2] for step in e.steps) for e in events if isinstance(e, Played)]


async def test_each_die_has_rows_of_its_own_from_the_back_checker_on(cafe, rig):
    rig((3, 1))
    await cafe.start()
    rows = [row.children for row in (await cafe.board()).components]
    assert [{str(button.emoji)[0] for button in row} for row in rows] == [{"3"}, {"1"}]
    assert [button.label for button in rows[0]] == ["24/21", "13/10", "8/5", "6/3"]


async def test_a_double_is_played_in_single_steps_to_its_end(cafe, rig):
    rig((3, 3), start="6x2 5x4 4x4 3x3 2x2 | 6x15")
    await cafe.start()
    taps = 0
    while offered := moves(await cafe.board()):
        assert all(label.count("/") == 1 and "(" not in label for label in offered)
        await cafe.alice.click(await cafe.board(), label=offered[-1])
        taps += 1
    assert taps > 1


async def test_the_board_says_why_only_one_die_is_offered(cafe, rig):
    rig((6, 2), start="bar 13x5 8x4 6x5 | 13x5 8x5 6x5")
    await cafe.start()
    assert (
        "Start with the 2: your checker on the bar cannot enter with the 6"
        in (await cafe.board()).content
    )


async def test_without_confirm_the_last_move_plays_the_turn_for_that_player_alone(cafe, rig):
    rig((3, 1), (3, 1))
    await cafe.start()
    await cafe.command(cafe.alice, "board", confirm=False)
    await cafe.restart()
    for member in (cafe.alice, cafe.bob):
        for label in ("8/5", "6/5"):
            await member.click(await cafe.board(), label=label)
    assert await played(cafe) == [[(6, 5), (8, 5)]]
    assert labels(await cafe.board()) == ["Undo", "Confirm"]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("tapped_after", [0, 100])
async def test_a_play_that_lacks_only_confirm_is_made_when_time_runs_out(
    cafe, rig, tapped_after, restart
):
    rig((3, 1))
    await cafe.start(clock="live")
    await cafe.env.advance_time(tapped_after)
    for label in ("8/5", "6/5"):
        await cafe.alice.click(await cafe.board(), label=label)
    await cafe.env.advance_time(105 - tapped_after)
    assert await played(cafe) == []
    if restart:
        await cafe.restart(crash=True)
    await cafe.env.advance_time(80)
    assert await played(cafe) == [[(6, 5), (8, 5)]]
    assert (await cafe.state()).score == (0, 0)


async def test_a_play_that_was_undone_is_not_made(cafe, rig):
    rig((3, 1))
    await cafe.start(clock="live")
    for label in ("8/5", "6/5", "Undo"):
        await cafe.alice.click(await cafe.board(), label=label)
    await cafe.env.advance_time(125)
    assert Forfeited(0, "clock") in await cafe.events()
    assert await played(cafe) == []


@pytest.mark.parametrize("typed", ["6/5", "8/5 6/5", "31: 8/5 και 6/5"])
async def test_typing_finishes_a_play_begun_by_a_tap(cafe, rig, typed):
    rig((3, 1))
    await cafe.start()
    await cafe.alice.click(await cafe.board(), label="8/5")
    first, *_ = await cafe.alice.autocomplete(cafe.channel, "move", "play", "")
    assert "8/5" in first["value"]
    await cafe.command(cafe.alice, "move", play=typed)
    assert await played(cafe) == [[(6, 5), (8, 5)]]


async def test_a_stated_roll_that_is_not_the_real_one_is_named(cafe, rig):
    rig((3, 1))
    await cafe.start()
    told = private(await cafe.command(cafe.alice, "move", play="22: 13/9"))
    assert told == "That play is for a roll of 2-2, but you rolled 3-1."


async def test_a_move_under_a_friends_board_is_not_played_in_a_house_match(cafe, rig):
    rig((3, 1))
    await cafe.start(cafe.bob, cafe.alice)
    await cafe.command(cafe.alice, "play")
    told = private(await cafe.alice.slash(await cafe.place(1), "move", play="8/5 6/5"))
    assert "not your turn" in told
    await cafe.command(cafe.carol, "play")
    asked = await cafe.carol.slash(await cafe.place(1), "move", play="8/5 6/5")
    assert labels(asked.response) == ["#3 House (casual) · Portes\u00a00–0 · your turn"]
    assert [await played(cafe, match_id) for match_id in (1, 2, 3)] == [[], [], []]


async def test_two_matches_with_one_person_have_the_same_distinct_labels_everywhere(cafe):
    await cafe.start(game="fevga")
    await cafe.start(clock="live")
    asked = await cafe.command(cafe.alice, "resign")
    offered = labels(asked.response)
    assert sorted(label.split(" · ")[0] for label in offered) == ["#1 bob", "#2 bob"]
    listed = private(await cafe.command(cafe.alice, "matches"))
    assert all(label in listed for label in offered)
    await cafe.alice.click(asked.response, label=offered[0])
    assert offered[0] in private(asked)


async def test_after_a_move_the_next_waiting_match_is_offered_once(cafe, rig):
    rig((3, 1), (3, 1), (4, 2))
    await cafe.start()
    await cafe.start(cafe.alice, cafe.carol)
    result = await cafe.tap_turn(1)
    assert "Another match is waiting for you: **\\#2 carol" in private(result)
    assert buttons(result.followups[-1])[0].url == (await cafe.board(2)).jump_url
    await cafe.tap_turn(1)
    assert not (await cafe.tap_turn(1)).followups


async def test_rules_explain_the_askers_own_game(cafe):
    await cafe.command(cafe.manager, "settings", threads=False)
    await cafe.start(game="fevga")
    await cafe.start(cafe.carol, cafe.manager, game="plakoto")
    assert "**Fevga**" in private(await cafe.command(cafe.alice, "rules"))
    assert "**Plakoto**" in private(await cafe.command(cafe.carol, "rules"))
