"""What follows an exercise."""

import pytest

from bot.house.lessons import LESSONS
from bot.rules import GAMES
from bot.service.practice import exercises, following, marking, puzzles
from bot.service.practice.marking import Marked
from tests.support.asking import (
    ALICE,
    CAFE,
)

HERE, PORTES = CAFE.guild_id, GAMES["portes"]
FIRST, LAST = (exercises.lesson(PORTES, number) for number in (1, len(LESSONS["portes"])))


def of_kind(kind):
    return exercises.puzzle(kind, 1, PORTES, PORTES.start, (3, 1))


@pytest.mark.parametrize(
    ("exercise", "if_solved", "if_not"),
    [
        (FIRST, "next-lesson", "another-try"),
        (LAST, "first-game", "another-try"),
        (of_kind("again"), "the-review", "another-try"),
        (of_kind("own"), "next-puzzle", "next-puzzle"),
        (of_kind("stock"), "next-puzzle", "next-puzzle"),
        (of_kind("daily"), "next-puzzle", "next-puzzle"),
    ],
)
def test_the_way_onward(exercise, if_solved, if_not):
    marks = (Marked(exercise, None, None, solved) for solved in (True, False))
    assert [following.onward(marked) for marked in marks] == [if_solved, if_not]


async def test_a_lesson_is_followed_by_the_next_only_once_its_task_is_done(world):
    async def after(lesson, moves):
        marked = await world.do(marking.answer, CAFE, ALICE, lesson, moves)
        return await world.do(following.exercise_after, HERE, ALICE.user_id, marked, "")

    assert (await after(FIRST, [(24, 18), (18, 13)])).lesson.name == "point"
    assert await after(FIRST, [(13, 7), (13, 8)]) == await after(FIRST, None) == FIRST
    assert await after(LAST, [(4, 0), (2, 0)]) == LAST


async def test_puzzles_follow_the_rotation_that_was_asked_for(world, small_stock, fake_house):
    exercise, games = await world.do(puzzles.next_for, HERE, ALICE.user_id, "tavli"), []
    for _ in range(4):
        games.append(exercise.game.key)
        marked = await world.do(marking.answer, CAFE, ALICE, exercise, None)
        exercise = await world.do(following.exercise_after, HERE, ALICE.user_id, marked, "tavli")
    assert games == ["portes", "plakoto", "fevga", "portes"]
