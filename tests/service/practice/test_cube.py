"""Mistakes with the cube, as puzzles and to try again."""

import pytest

from bot import house
from bot.house import CubeAction, CubeVerdict, Score
from bot.house.lessons import LESSONS, CubeLesson
from bot.rules import GAMES
from bot.rules.events import BLACK, WHITE
from bot.service import settings, turns
from bot.service.opponent import score_of
from bot.service.practice import daily, exercises, marking, puzzles
from bot.service.reviews import queueing, verdicts
from tests.support.asking import ALICE, BOB, CAFE, refused

pytestmark = pytest.mark.usefixtures("fake_house")
HERE, BACKGAMMON = CAFE.guild_id, GAMES["backgammon"]
TOO_GOOD = CubeAction(False, False, 1.25, 1.5, 1.0, 0.9, 0.6, 0.01, 0.3)


@pytest.fixture
async def review(world, rig, monkeypatch):
    """Alice gives up a game. Then she doubles and bob takes, he redoubles and she takes."""

    def judge_cube(game, position, score, act):
        best, loss = {"roll": ("roll", 0), "double": ("roll", 0.25), "take": ("pass", 0.5)}[act]
        return CubeVerdict(TOO_GOOD, best, loss, 0.03, 0.6, True, "fake")

    async def decide(*acts):
        for act in acts:
            match = await world.match()
            await world.do(turns.decide, 1, match.player_to_move.user_id, match.seq, act)

    monkeypatch.setattr(house, "judge_cube", judge_cube)
    rig((1, 3), (6, 5), opening=(3, 1))
    await world.begin(game="backgammon", length=9)
    await world.do(turns.resign, 1, ALICE.user_id, game_number=1)
    await world.play()
    await decide("double", "take")
    await world.play()
    await decide("double", "take")
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    await world.do(queueing.judged, match := await world.match(), BOB.user_id)
    return await world.do(verdicts.of, match)


def setting(state):
    return state.position, state.mover, state.decision, score_of(state)


async def test_ones_own_puzzles_are_set_as_they_were_in_the_match(world, review):
    for side, person in (WHITE, ALICE), (BLACK, BOB):
        asked = set()
        while (own := await world.do(puzzles.next_for, HERE, person.user_id, "")).kind == "own":
            asked.add(setting(own.state))
            await world.do(puzzles.note, CAFE, person, own, solved=True)
        assert asked == {setting(each.state) for each in review.mistakes([side])}
        assert {decision for _, _, decision, _ in asked} == {"play", "double", "take"}


@pytest.mark.parametrize(
    ("index", "act", "best", "loss"),
    [(0, "double", "roll", 0.25), (0, "roll", "roll", 0), (3, "take", "pass", 0.5)],
)
async def test_a_cube_mistake_is_tried_again_at_its_score_with_its_reviews_figures(
    world, review, index, act, best, loss
):
    moment = review.cubes[index]
    again = await world.do(exercises.of, exercises.again_code(1, moment))
    assert setting(again.state) == setting(moment.state)
    assert again.score.my_need != again.score.their_need
    marked = await world.do(marking.answer, CAFE, ALICE, again, act)
    assert (marked.best, marked.loss, marked.solved) == (best, loss, act == best)


@pytest.mark.parametrize(("dice", "given"), [(None, "take"), (None, [(13, 8)]), ((3, 1), "roll")])
async def test_an_answer_that_was_not_offered_is_refused(world, dice, given):
    asked = exercises.puzzle("stock", 0, BACKGAMMON, BACKGAMMON.start, dice, Score(5, 5))
    with refused("old-board"):
        await world.do(marking.answer, CAFE, ALICE, asked, given)


async def test_a_puzzle_is_marked_at_its_score(world, fake_house):
    score = Score(2, 4, ("backgammon",), cube=2, owned=False)
    asked = exercises.puzzle("stock", 0, BACKGAMMON, BACKGAMMON.start, (3, 1), score)
    await world.do(marking.answer, CAFE, ALICE, asked, None)
    assert set(fake_house.scores) == {score}


@pytest.mark.parametrize("game", ["tavli", "backgammon"])
async def test_only_a_backgammon_server_is_asked_about_the_cube_unbidden(world, small_stock, game):
    await world.do(settings.change_circle, HERE, {"game": game})
    had, posting = [], await daily.of_guild(world.service, HERE)
    for number in range(3):
        had.append(await world.do(puzzles.next_for, HERE, ALICE.user_id, ""))
        await world.do(puzzles.note, CAFE, ALICE, had[-1], solved=True)
        had.append(await daily.upcoming(world.service, posting._replace(number=number)))
    assert {each.game.has_cube for each in had} == {game == "backgammon"}
    assert sum(each.dice is None for each in had) == (2 if game == "backgammon" else 0)


@pytest.mark.parametrize(
    ("game", "score"),
    [
        ("backgammon", Score(1, 4, ("backgammon",), crawford=True)),
        ("backgammon", Score(17, 9, ("backgammon",), cube=8, owned=True)),
        ("plakoto", Score(2, 1, ("fevga", "portes", "plakoto"))),
        ("portes", None),
    ],
)
async def test_a_code_carries_the_score_and_the_side(game, score):
    made = exercises.puzzle("own", 1, GAMES[game], GAMES[game].start, (3, 1), score, BLACK)
    read = await exercises.of(None, made.code)
    assert (read.score, read.board().side) == (score, BLACK)


async def test_a_cube_answer_costs_the_gap_to_the_best_and_is_right_if_that_is_small(
    world, monkeypatch
):
    for doubled, equities, act, best, loss in [
        (False, (0.5, 0.75, 1.0), "roll", "double", 0.25),
        (False, (0.875, 1.5, 1.0), "roll", "double", 0.125),
        (False, (0.75, 0.25, 1.0), "double", "roll", 0.5),
        (False, (0, 0.02, 1.0), "roll", "double", 0.02),
        (False, (0, 0.019, 1.0), "roll", "double", 0.019),
        (True, (0.5, 0.75, 1.0), "pass", "take", 0.25),
        (True, (0.5, 2.5, 1.0), "take", "pass", 1.5),
        (True, (0.5, 0.75, 1.0), None, "take", 0),
    ]:
        action = CubeAction(best != "roll", best != "pass", *equities, *TOO_GOOD[5:])
        monkeypatch.setattr(house, "cube_action", lambda *_, action=action: action)
        asked = exercises.puzzle("stock", 0, BACKGAMMON, BACKGAMMON.start, None, doubled=doubled)
        marked = await world.do(marking.answer, CAFE, ALICE, asked, act, counts=False)
        assert (marked.best, marked.loss, marked.solved) == (best, loss, loss == 0.019)


async def test_a_cube_lesson_has_one_right_answer():
    lessons = enumerate(LESSONS["backgammon"], start=1)
    asked = [exercises.lesson(BACKGAMMON, n) for n, each in lessons if isinstance(each, CubeLesson)]
    assert asked
    for exercise in asked:
        acts = exercise.state.cube_choices
        marks = [await marking.answer(None, CAFE, ALICE, exercise, act) for act in acts]
        assert [mark.played for mark in marks if mark.solved] == [exercise.lesson.answer]


def test_an_exercise_is_set_in_the_shortest_match_that_has_its_score():
    def state(score, side=WHITE, dice=(3, 1)):
        found = exercises.puzzle("own", 1, BACKGAMMON, BACKGAMMON.start, dice, score, side).state
        return found.terms.length, found.score, found.cube.owner

    assert [state(None), state(None, dice=None)] == [(1, (0, 0), None), (99, (0, 0), None)]
    assert state(Score(2, 7, cube=2, owned=False)) == (7, (5, 0), BLACK)
    assert state(Score(2, 7, cube=2, owned=False), BLACK) == (7, (0, 5), WHITE)
    assert state(Score(9, 2, cube=2, owned=True), BLACK) == (9, (7, 0), BLACK)
