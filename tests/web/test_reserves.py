"""Clocks with reserves, on the page."""

from tests.support.cafe import labels


async def test_blitz_asks_for_the_touch_board_and_starts_once_both_open_it(cafe, open_board):
    await cafe.start(clock="blitz")
    board = await cafe.board()
    assert "Blitz is played on the touch board" in board.content
    assert labels(board) == ["Open board"]
    assert set(cafe.pings()) == {cafe.alice.id, cafe.bob.id}
    await cafe.alice.slash(await cafe.place(), "board")
    assert (await cafe.match()).timer.awaited == (0, 1)
    for member in cafe.alice, cafe.bob:
        await open_board(member)
        await cafe.env.settle()
    assert (await cafe.match()).timer.counts_down
