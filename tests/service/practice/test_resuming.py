"""An answer on the touch board is kept with its link."""

import pytest

from bot.rules import GAMES
from bot.service import links
from bot.service.practice import exercises, resuming
from tests.support.asking import ALICE, CAFE, moves_of

pytestmark = pytest.mark.usefixtures("fake_house")
PORTES = GAMES["portes"]


def puzzle(kind, number=1):
    return exercises.puzzle(kind, number, PORTES, PORTES.start, (3, 1))


@pytest.mark.parametrize(("kind", "streak"), [("stock", None), ("daily", ((2, 1, 1), True))])
async def test_the_first_answer_stands_and_is_counted_once(world, kind, streak):
    exercise = puzzle(kind, 2)
    key = await world.do(links.issue_for_exercise, ALICE, CAFE, exercise.code)
    first = await world.do(resuming.answer, key, exercise, moves_of(exercise.turn().plays()[-1]))
    assert (first.solved, first.streak) == (True, streak)
    counted = world.sql("SELECT * FROM puzzles")
    await world.wait(60)
    assert await world.do(resuming.answer, key, exercise, None) == first
    assert world.sql("SELECT * FROM puzzles") == counted
    link = await world.do(links.redeem, key)
    for other in puzzle(kind, 1), puzzle(kind, 3):
        assert await world.do(resuming.answered, link, other) is None
