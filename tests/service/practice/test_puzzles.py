"""Which puzzle comes next, and how an answer is marked."""

import pytest

from bot.clock import DAY, HOUR
from bot.house import Score
from bot.rules import GAMES
from bot.service import links, privacy, settings
from bot.service.pairing import Person
from bot.service.practice import exercises, marking, puzzles
from bot.service.reviews import queueing, verdicts
from tests.support.asking import ALICE, BOB, CAFE, moves_of, refused

pytestmark = pytest.mark.usefixtures("alice_starts", "fake_house", "small_stock")
HERE, PORTES = CAFE.guild_id, GAMES["portes"]
OPENING = exercises.puzzle("stock", 0, PORTES, PORTES.start, (3, 1))
WORST, *_, SECOND, BEST = OPENING.turn().plays()


async def next_for(world, game="", person=ALICE):
    return await world.do(puzzles.next_for, HERE, person.user_id, game)


async def answer(world, exercise, play, person=ALICE):
    return await world.do(marking.answer, CAFE, person, exercise, play and moves_of(play))


async def solve(world, game=""):
    exercise = await next_for(world, game)
    await world.do(puzzles.note, CAFE, ALICE, exercise, solved=True)
    await world.wait(1)
    return exercise


async def test_the_stock_is_of_the_servers_game_and_none_repeats_until_all_are_solved(world):
    await world.do(settings.change_circle, HERE, {"game": "fevga"})
    had = [await solve(world) for _ in range(5)]
    assert {each.game.key for each in had} == {"fevga"}
    assert (len(set(had)), had[3:]) == (3, had[:2])


async def test_a_missed_one_comes_again_after_twenty_hours_even_if_solved_meanwhile(world):
    await answer(world, OPENING, None)
    await answer(world, OPENING, BEST)
    await world.wait(20 * HOUR - 1)
    assert await next_for(world) != OPENING
    for _ in range(2):
        await world.wait(1)
        assert await next_for(world) == OPENING
    assert await next_for(world, "fevga") != OPENING
    await answer(world, OPENING, BEST)
    await world.wait(30 * DAY)
    assert await next_for(world) != OPENING


async def test_ones_own_mistakes_come_before_the_stock_and_each_only_once(world, rig):
    rig(*[(2, 1)] * 7)
    for _ in range(2):
        match = await world.match(await world.win())
        await world.do(queueing.judged, match, ALICE.user_id)
    assert (await next_for(world, "fevga")).kind == "stock"
    had = [await solve(world) for _ in range(4)]
    assert [(each.kind, each.number) for each in had] == [("own", 2)] * 3 + [("stock", 0)]


@pytest.mark.parametrize(
    ("play", "gap", "loss", "solved", "compared_with"),
    [
        (BEST, 0.25, 0, True, WORST),
        (SECOND, 0.015, 0.015, True, WORST),
        (SECOND, 0.02, 0.02, False, SECOND),
        (SECOND, -0.25, 0, True, WORST),
        (None, 0.25, 0, False, WORST),
    ],
)
async def test_an_answer_is_right_if_it_is_no_mistake_and_always_gets_a_reason(
    world, fake_house, play, gap, loss, solved, compared_with
):
    fake_house.gap = gap
    marked = await answer(world, OPENING, play)
    assert (marked.best, marked.loss, marked.solved) == (BEST, pytest.approx(loss), solved)
    assert (marked.reasons, marked.streak) == ((compared_with, BEST), None)
    assert marked.tempting == (None if compared_with == play else compared_with)


async def test_if_a_beginner_would_find_it_too_it_is_compared_with_the_second_best(
    world, monkeypatch
):
    monkeypatch.setattr(marking.house, "choose", lambda *question: BEST)
    assert (await answer(world, OPENING, BEST)).tempting == SECOND


async def test_a_mistake_that_is_tried_again_keeps_its_reviews_figures(world):
    match = await world.match(await world.win())
    await world.do(queueing.judged, match, BOB.user_id)
    moment = (await world.do(verdicts.of, match)).moments[1]
    code = exercises.again_code(1, moment)
    again = await world.do(exercises.of, code)
    assert (again.board().side, again.dice, again.score[:2]) == (1, (4, 2), (3, 3))
    assert (await answer(world, again, moment.turn.play)).loss == 0.25
    assert (await answer(world, again, again.turn().plays()[-2])).loss == 0.125
    assert (await answer(world, again, moment.best)).tempting == moment.turn.play
    assert world.sql("SELECT * FROM puzzles") == []


async def test_a_code_gives_back_its_whole_exercise(world):
    plakoto = GAMES["plakoto"]
    pins = plakoto.parse_position("24x11 18x2 10p 9 | 24x11 19x2 16p 15")
    hit = PORTES.parse_position("barx2 13x5 6 | 6x4")
    for exercise in (
        exercises.puzzle("own", 12, plakoto, pins, (6, 2)),
        exercises.puzzle("daily", 7, PORTES, hit, (5, 5)),
        exercises.lesson(plakoto, 3),
    ):
        assert await world.do(exercises.of, exercise.code) == exercise
    assert (await world.do(exercises.of, "lesson.portes.retired")).lesson.name == "move"
    with refused("unknown-button"):
        await world.do(exercises.of, "riddle.1")


async def test_an_answer_from_a_page_keeps_the_name_and_brings_nobody_forgotten_back(world):
    await world.do(links.issue_for_exercise, ALICE, CAFE, OPENING.code)
    await answer(world, OPENING, None, Person(ALICE.user_id, ""))
    assert world.sql("SELECT name FROM players") == [("alice",)]
    await world.do(privacy.forget, ALICE.user_id)
    with refused("link-dead"):
        await answer(world, OPENING, None, Person(ALICE.user_id, ""))
    assert world.sql("SELECT * FROM puzzles") == []


async def test_a_code_on_an_old_button_keeps_its_meaning():
    plakoto = GAMES["plakoto"]
    pins = plakoto.parse_position("24x11 18x2 10p 9 | 24x11 19x2 16p 15")
    code = "own.12.plakoto.62.jKssyyyyyyyyyyypQttyyyyyyyyyyy.3-5-1rb"
    score = Score(3, 5, ("fevga", "portes", "plakoto"))
    assert exercises.puzzle("own", 12, plakoto, pins, (6, 2), score, 1).code == code
    read = await exercises.of(None, code)
    assert read == (code, "own", 12, plakoto, pins, (6, 2), None, None, score, 1, False)
    with refused("unknown-button"):
        await exercises.of(None, "own.12.plakoto.62")
    renamed = await exercises.of(None, "lesson.portes.no-longer-taught")
    assert renamed == exercises.lesson(PORTES)
    assert renamed.number == 1
