"""What the message board shows: whose numbers, final pictures, warnings, and keeping in sight."""

import re

import pytest

from cogs.plumbing.delivery.covering import COVERED_UNDER, IN_PLAY_FOR, LEAST_INTERVAL
from tests.support.cafe import answer, labels, moves, private


async def play(cafe, text):
    return await (await cafe.mover()).slash(await cafe.place(), "move", play=text)


async def chat(cafe, count=COVERED_UNDER):
    for _ in range(count):
        await cafe.carol.send(await cafe.place(), "opa")


@pytest.mark.parametrize(
    ("game", "typed", "told"),
    [("portes", "13/7", "12/18"), ("plakoto", "24/18", "1/7"), ("fevga", "24/18", "12/6")],
)
async def test_the_last_play_is_told_in_the_numbers_on_the_picture(cafe, rig, game, typed, told):
    rig((4, 2), (2, 1), start="24x14 10 | 24x14 10" if game == "fevga" else None, game=game)
    await cafe.start(game=game)
    if game == "plakoto":
        await cafe.alice.click(await cafe.board(), label="24/18")
        await cafe.alice.click(await cafe.board(), label="Confirm")
    else:
        await play(cafe, typed)
    text = (await cafe.board()).content
    assert f"**alice** rolled 4-2 and played {told}." in text
    assert "The board has turned round for **bob**" in text


@pytest.mark.parametrize("game", ["portes", "plakoto", "fevga"])
@pytest.mark.parametrize("mirror", [False, True])
async def test_both_players_have_their_home_at_the_bottom_on_their_side(cafe, rig, game, mirror):
    rig((6, 1), (6, 1), start="24x7 13x4 8x4 | 23x7 14x4 9x4", game=game)
    await cafe.start(game=game)
    for member in (cafe.alice, cafe.bob):
        await cafe.command(member, "board", style="text", mirror=mirror)
        drawing = (await cafe.board()).content.split("```")[1]
        bottom = [int(n) for n in re.findall(r"(?<![x\d])\d+", drawing.strip().splitlines()[12])]
        assert bottom == ([1, 24] if mirror else [24, 1])
        await cafe.tap_turn()


async def test_a_waiting_players_choices_do_not_restyle_the_movers_board(cafe, rig):
    rig((3, 1))
    await cafe.start()
    usual = cafe.download(await cafe.board())
    assert "Saved" in private(await cafe.command(cafe.bob, "board", style="text", mirror=True))
    await cafe.bob.slash(await cafe.place(), "board")
    assert cafe.download(await cafe.board()) == usual


@pytest.mark.parametrize("by", ["tap", "typing"])
async def test_a_games_last_position_stays_with_its_result_first(cafe, rig, by):
    rig((2, 1), (2, 1), start="2 1 | 6x15")
    await cafe.start(length=5)
    if by == "tap":
        await cafe.alice.click(await cafe.board(), label="2/off 1/off")
        await cafe.alice.click(await cafe.board(), label="Confirm")
    else:
        await play(cafe, "2/off 1/off")
    *_, final, board = (m for m in (await cafe.place()).history() if m.attachments)
    assert final.content.startswith("🏁 **alice** wins game 1 (Portes) for 2 points")
    assert "game 1 · first to 5\n⚪ **alice** 2 – 0" in final.content
    assert "White, alice: -." in final.attachments[0].description
    assert labels(final) == []
    assert board.id == await cafe.board_id()


async def test_a_long_run_on_the_bar_is_summed_up_in_a_line(cafe, rig):
    rig(*[(6, 6), (2, 1)] * 5, (4, 3), start="bar 13x14 | 24x2 13x4 6x9")
    await cafe.command(cafe.alice, "play")
    text = (await cafe.board()).content
    assert "⏩ **alice** could not move for 4 turns. **House (casual)** played 4 turns." in text
    assert text.count(" rolled ") == 2


@pytest.mark.parametrize(
    ("start", "warning"),
    [
        ("24 20x7 13x7 | 24x8 20x7", "-# The mother of **alice** is alone"),
        ("24p 20x7 13x7 | 24x7 20x7 1", "🚨 The mother of **alice** is pinned!"),
    ],
)
async def test_a_mother_in_danger_is_named(cafe, rig, start, warning):
    rig((3, 1), start=start, game="plakoto")
    await cafe.start(game="plakoto")
    text = (await cafe.board()).content
    assert warning in text
    assert "mother of **bob**" not in text


async def test_chat_brings_the_board_down_once_a_turn_and_not_too_soon(cafe, rig):
    rig((3, 1))
    await cafe.start()
    first = await cafe.board()
    await chat(cafe)
    await cafe.env.advance_time(LEAST_INTERVAL / 2)
    assert await cafe.board_id() == first.id
    await cafe.env.advance_time(LEAST_INTERVAL)
    second = await cafe.board()
    assert (await cafe.place()).last_message.id == second.id != first.id
    assert labels(cafe.now(first)) == []
    await chat(cafe)
    await cafe.env.advance_time(2 * LEAST_INTERVAL)
    assert await cafe.board_id() == second.id

    await cafe.tap_turn()
    await cafe.env.advance_time(5)
    assert (await cafe.place()).last_message.id == await cafe.board_id() != second.id


@pytest.mark.parametrize("why", ["little chat", "a move is being tapped", "nobody is playing"])
async def test_the_board_stays_where_it_is(cafe, rig, why):
    rig((3, 1))
    await cafe.start()
    board = await cafe.board()
    await cafe.env.advance_time(IN_PLAY_FOR if why == "nobody is playing" else LEAST_INTERVAL)
    if why == "a move is being tapped":
        await cafe.alice.click(board, label="8/5")
    await chat(cafe, COVERED_UNDER - (why == "little chat"))
    await cafe.env.advance_time(LEAST_INTERVAL)
    assert await cafe.board_id() == board.id


async def test_a_spectator_can_call_up_the_board(cafe):
    await cafe.start()
    old = await cafe.board()
    called = answer(await cafe.carol.slash(await cafe.place(), "board"))
    assert moves(called) == moves(old)
    assert called.id == await cafe.board_id() != old.id
    assert called.jump_url in private(await cafe.command(cafe.carol, "board"))


async def test_a_resigned_match_says_so_and_shows_no_score_that_was_not_played(cafe):
    await cafe.start()
    await cafe.resign(cafe.bob)
    text = (await cafe.board()).content
    assert text.startswith("🏆 **alice** wins the match against **bob** by resignation.")
    assert "The score when it stopped:\n⚪ **alice** 0 – 0 **bob**" in text
    [listed] = await cafe.bob.autocomplete(cafe.channel, "review", "match", "")
    assert listed["name"] == "#1 alice · Portes\u00a00–0 · lost by forfeit"
