import pytest

from bot.house.lessons import LESSONS, CubeLesson
from bot.rules import GAMES
from bot.service.opponent import cube_question
from bot.service.practice import exercises
from tests.support.cafe import answer, labels, private
from tests.support.coached import enter, tap


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_the_lessons_are_played_by_the_real_buttons_and_lead_to_the_beginner_house(
    cafe, game
):
    opened, lessons = await cafe.command(cafe.alice, "learn", game=game.key), LESSONS[game.key]
    for number, lesson in enumerate(lessons, start=1):
        assert f"Lesson {number} of {len(lessons)}" in private(opened)
        if isinstance(lesson, CubeLesson):
            done = await tap(cafe.alice, opened, lesson.answer.title())
        else:
            done = await enter(cafe.alice, opened, lesson.play(game))
        assert "Well done" in done.content
        if number < len(lessons):
            await tap(cafe.alice, opened, "Next")
    assert cafe.sql("SELECT * FROM players") == []
    begun = await cafe.alice.click(opened.response, label="Play the beginner house")
    assert "/learn" not in answer(begun).content
    match = await cafe.match()
    assert (match.level, match.terms.game) == ("beginner", game.key)
    assert match.terms.length == (5 if game.has_cube else 1)


async def test_a_legal_play_that_misses_the_task_is_asked_for_again(cafe):
    opened = await cafe.command(cafe.alice, "learn")
    again = await tap(cafe.alice, opened, "13/2", "Confirm")
    assert "not the task. One way is 24/13." in again.content
    assert "24/13" in labels(again)


@pytest.mark.parametrize("number", range(len(LESSONS["portes"]), len(LESSONS["backgammon"])))
def test_the_expert_agrees_with_each_lesson_on_the_cube(number):
    taught = exercises.lesson(GAMES["backgammon"], number + 1)
    action = cube_question(taught.state)()
    right = ("pass", "take")[action.take] if taught.doubled else ("roll", "double")[action.double]
    assert taught.lesson.answer == right


async def test_only_a_first_match_with_the_house_points_to_learn(cafe):
    first, second = [await cafe.command(cafe.alice, "play") for _ in range(2)]
    assert "/learn" in first.response.content
    assert "/learn" not in second.response.content


async def test_help_leads_to_the_first_lesson(cafe):
    opened = await cafe.command(cafe.alice, "help")
    assert "Lesson 1" in (await tap(cafe.alice, opened, "Learn Portes")).content
