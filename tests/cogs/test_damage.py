"""A match whose rows make no sense is set aside, and holds up nothing else."""

import pytest

from bot.clock import DAY
from tests.support.cafe import labels, private

DAMAGE = [
    "UPDATE events SET data = 'coffee' WHERE seq = 2",
    "UPDATE events SET data = CAST(x'ff' AS TEXT) WHERE seq = 2",
    "UPDATE events SET kind = 'played', data = '[[[99, 1, false]], false]' WHERE seq = 3",
    "DELETE FROM events WHERE seq = 2",
    "UPDATE events SET data = '[[9, 0]]' WHERE seq = 4",
    "UPDATE events SET seq = 5 WHERE seq = 4",
    "UPDATE matches SET version = 99",
    "UPDATE matches SET game = 'chess'",
    "UPDATE matches SET clock = 'sundial'",
]


async def damaged(cafe, statement):
    await cafe.start()
    await cafe.tap_turn()
    cafe.sql(statement)
    await cafe.restart()


@pytest.fixture(autouse=True)
def _alice_starts(rig):
    rig((3, 1), (4, 2))


@pytest.mark.parametrize("statement", DAMAGE)
async def test_it_is_set_aside_with_its_rows_kept_and_logged_once(cafe, errors, statement):
    await damaged(cafe, statement)
    rows = cafe.sql("SELECT seq, kind, hex(data) FROM events")
    assert "set it aside" in private(await cafe.command(cafe.alice, "resign"))
    await cafe.env.advance_time(5 * DAY)
    assert errors.take().splitlines()[0].startswith("Match 1 is damaged")
    assert cafe.sql("SELECT seq, kind, hex(data) FROM events") == rows
    board = await cafe.board()
    assert ("set it aside" in board.content, labels(board)) == (True, [])
    assert "no match going" in private(await cafe.command(cafe.alice, "matches"))
    assert "set it aside" in private(await cafe.command(cafe.alice, "review", match="1"))


async def test_its_clock_finds_the_damage_if_nobody_else_does(cafe, errors):
    await damaged(cafe, DAMAGE[0])
    await cafe.env.advance_time(5 * DAY)
    assert len(errors.take().splitlines()) == 1
    assert cafe.sql("SELECT status FROM matches") == [("damaged",)]
    assert cafe.sql("SELECT * FROM jobs") == cafe.sql("SELECT * FROM results") == []


@pytest.mark.parametrize("statement", [DAMAGE[0], "INSERT INTO events VALUES (1, 5, 'stray', '')"])
async def test_forget_gets_past_it(cafe, errors, statement):
    await damaged(cafe, statement)
    await cafe.start(cafe.alice, cafe.carol)
    asked = await cafe.command(cafe.alice, "forget")
    await cafe.alice.click(asked.response, label="Forget me")
    assert "no longer know you" in asked.response.content
    assert len(errors.take().splitlines()) == 1
    assert cafe.sql("SELECT status FROM matches") == [("damaged",), ("finished",)]
    assert ("alice",) not in cafe.sql("SELECT name FROM players")
