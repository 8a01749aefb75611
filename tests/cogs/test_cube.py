import pytest

from bot.clock import DAY
from tests.support.cafe import labels, private


@pytest.fixture
async def board(cafe, rig):
    """Bob may roll or double."""
    rig((4, 2), (6, 5), opening=(3, 1))
    await cafe.start(game="backgammon", length=2)
    await cafe.tap_turn()
    return await cafe.board()


async def test_a_double_is_offered_with_its_cost_and_then_answered(cafe, board):
    assert labels(board) == ["Roll", "Double", "Always roll"]
    assert "plays for 2 points, or wins you 1" in board.content
    await cafe.bob.click(board, label="Double")
    board = await cafe.board()
    assert labels(board) == ["Take", "Pass"]
    assert "**bob** doubled to 2." in board.content
    assert "not your turn" in private(await cafe.bob.click(board, label="Take"))
    await cafe.alice.click(board, label="Take")
    board = await cafe.board()
    assert "to play **4-2**" in board.content
    assert "cube: 2, with alice" in board.attachments[0].description


async def test_a_pass_leads_to_the_crawford_game_which_the_text_board_names(cafe, board):
    for member in cafe.alice, cafe.bob:
        await cafe.command(member, "board", style="text")
    await cafe.bob.click(await cafe.board(), label="Double")
    assert "cube: 2, on offer" in (await cafe.board()).content
    await cafe.alice.click(await cafe.board(), label="Pass")
    content = (await cafe.board()).content
    assert "for 1 point: **alice** passed the double" in content
    assert "Crawford game: no cube\n```" in content


async def test_always_roll_is_remembered_until_the_cube_is_asked_for(cafe, board):
    await cafe.bob.click(board, label="Always roll")
    await cafe.tap_turn()
    await cafe.alice.click(await cafe.board(), label="Roll")
    await cafe.tap_turn()
    board = await cafe.board()
    assert "Ask for the cube" in labels(board)
    await cafe.bob.click(board, label="Ask for the cube")
    assert cafe.sql("SELECT auto_roll FROM preferences") == [(0,)]


async def test_typing_a_play_or_resigning_at_a_cube_decision_says_how_things_stand(cafe, board):
    place = await cafe.place()
    assert await cafe.bob.autocomplete(place, "move", "play", "") == []
    assert "Roll or Double first" in private(await cafe.bob.slash(place, "move", play="8/4 6/4"))
    assert "**3 points** to **alice**: a triple" in private(await cafe.bob.slash(place, "resign"))


async def test_a_typed_cube_action_is_pointed_to_the_buttons(cafe, board):
    assert "buttons" in private(await cafe.bob.slash(cafe.channel, "move", play="Double"))


async def test_a_first_time_out_that_ends_the_match_says_why(cafe, board):
    for _ in range(2):
        await cafe.env.advance_time(1.6 * DAY)
    assert "bob** ran out of time. That game was worth the match." in (await cafe.board()).content
