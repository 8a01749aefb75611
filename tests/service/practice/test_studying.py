"""Studying one turn: its best few plays, and what any other costs."""

import pytest

from bot.house import Score
from bot.rules import GAMES
from bot.service import turns
from bot.service.practice import studying
from bot.service.practice.studying import Question
from bot.service.reviews import queueing
from tests.support.asking import ALICE, BOB, moves_of, refused

ME, PORTES = ALICE.user_id, GAMES["portes"]
OPENING = Question(PORTES, PORTES.start, (3, 1))
PLAYS = PORTES.legal_plays(PORTES.start, (3, 1))[::-1]
"""The best first, for the fake house."""


@pytest.fixture(autouse=True)
def _weighing(fake_house, monkeypatch):
    monkeypatch.setattr(studying, "weigh", fake_house.weigh)


async def ranking(world, **asked):
    """Each play's place in `PLAYS`, and its loss."""
    found = await world.do(studying.best, ME, OPENING._replace(**asked))
    return [(PLAYS.index(candidate.play), loss) for candidate, loss in found]


async def test_five_plays_are_shown_and_the_one_that_was_made_is_among_them(world):
    four = [(0, 0), (1, 0.125), (2, 0.25), (3, 0.375)]
    assert await ranking(world) == [*four, (4, 0.5)]
    assert await ranking(world, score=Score(3, 3)) == [*four, (4, 0.5)]
    assert await ranking(world, played=PLAYS[9], reviewed=(PLAYS[0], 0.75)) == [*four, (9, 0.75)]


async def test_a_reviews_figures_stand_and_a_better_play_than_its_best_costs_nothing(world):
    found = await ranking(world, played=PLAYS[1], reviewed=(PLAYS[7], 0.75), score=Score(3, 3))
    assert found == [(7, 0), (0, 0), (2, 0), (3, 0), (1, 0.75)]


async def test_a_play_that_has_no_review_is_judged_as_one_would_and_only_once(world, fake_house):
    fake_house.loss = 0.2
    for _ in range(2):
        found = await ranking(world, played=PLAYS[9], score=Score(3, 3))
        assert found == [(0, 0), (1, 0.125), (9, 0.2), (2, 0.25), (3, 0.375)]
    assert fake_house.judged == 1


async def test_any_play_can_be_tried_and_a_mistake_gets_a_reason(world, fake_house):
    fake_house.gap = 0.015
    for place, is_mistake in (0, False), (1, False), (2, True), (9, True):
        own, best, reasons = await world.do(studying.cost, ME, OPENING, moves_of(PLAYS[place]))
        assert (own.candidate.play, best) == (PLAYS[place], PLAYS[0])
        assert own.loss == pytest.approx(0.015 * place)
        assert reasons == ((PLAYS[place], PLAYS[0]) if is_mistake else ())
    for loss, is_mistake in (0.02, True), (0.0199, False):
        question = OPENING._replace(played=PLAYS[1], reviewed=(PLAYS[0], loss))
        tried = await world.do(studying.cost, ME, question, moves_of(PLAYS[1]))
        assert bool(tried.reasons) == is_mistake
    question = OPENING._replace(played=PLAYS[12], reviewed=(PLAYS[12], 0))
    assert (await world.do(studying.cost, ME, question, moves_of(PLAYS[9]))).own.loss == 0


async def test_a_turn_is_studied_at_its_score_once_it_no_longer_waits(world, alice_starts):
    await world.begin(length=5)
    await world.play()
    _, state = await world.service.read(1)
    with refused("position-in-play"):
        await world.do(studying.best, ME, Question(PORTES, state.position, state.dice))
    await world.play()
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    plays = state.turn().plays()
    asked = Question(PORTES, state.position, (4, 2), 1, Score(5, 5, ("portes",)), plays[0])
    assert await world.do(studying.at_step, 1, ME, 1) == asked
    await world.do(queueing.judged, await world.match(), ME)
    assert (await world.do(studying.at_step, 1, ME, 1)).reviewed == (plays[-1], 0.25)
    for step in 2, 3, 4:
        with refused("no-such-match"):
            await world.do(studying.at_step, 1, ME, step)
