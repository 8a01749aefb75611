import pytest

from bot.house.lessons import LESSONS
from bot.rules import GAMES
from tests.support.cafe import labels, private
from tests.support.coached import enter, tap


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_the_lessons_are_played_by_the_real_buttons_and_lead_to_the_beginner_house(
    cafe, game
):
    opened, lessons = await cafe.command(cafe.alice, "learn", game=game.key), LESSONS[game.key]
    for number, lesson in enumerate(lessons, start=1):
        assert f"Lesson {number} of {len(lessons)}" in private(opened)
        play = game.parse_play(game.parse_position(lesson.position), lesson.dice, lesson.answer)
        assert "Well done" in (await enter(cafe.alice, opened, play)).content
        if number < len(lessons):
            await tap(cafe.alice, opened, "Next")
    assert cafe.sql("SELECT * FROM players") == []
    await cafe.alice.click(opened.response, label="Play the beginner house")
    match = await cafe.match()
    assert (match.level, match.terms.game) == ("beginner", game.key)


async def test_a_legal_play_that_misses_the_task_is_asked_for_again(cafe):
    opened = await cafe.command(cafe.alice, "learn")
    again = await tap(cafe.alice, opened, "13/2", "Confirm")
    assert "not the task" in again.content
    assert "24/13" in labels(again)


async def test_only_a_first_match_with_the_house_points_to_learn(cafe):
    first, second = [await cafe.command(cafe.alice, "play") for _ in range(2)]
    assert "/learn" in first.response.content
    assert "/learn" not in second.response.content


async def test_help_leads_to_the_first_lesson(cafe):
    opened = await cafe.command(cafe.alice, "help")
    assert "Lesson 1" in (await tap(cafe.alice, opened, "Learn Portes")).content
