"""A finished match's record, and the check of its dice."""

from dataclasses import replace

from bot import records
from bot.service import exports
from tests.support.asking import CAROL


async def test_a_record_replays_to_the_same_match(world):
    await world.win()
    view = await world.view()
    record = await world.do(exports.record_of, view.match, CAROL.user_id, ("alice", "bob"))
    assert records.verify(record).state.trail == view.board.state.trail


async def test_the_check_counts_fair_rolls_and_notices_others(world, caplog):
    await world.win()
    view = await world.view()
    assert await world.do(exports.check, view.match, 1) == (sum(view.board.state.rolls), None)
    assert "fails the dice check" not in caplog.text
    rolls, problem = await world.do(exports.check, replace(view.match, salt="2"), 1)
    assert (rolls, problem in caplog.text) == (0, True)
