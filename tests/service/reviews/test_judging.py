"""Making a review, and what is kept of it."""

import asyncio

import pytest

from bot import house
from bot.clock import HOUR, MINUTE
from bot.house.worker import WorkerError
from bot.rules.match import Terms
from bot.service import challenges, opponent, pairing, turns
from bot.service.pairing import Offer
from bot.service.practice import puzzles
from bot.service.ratings import standings
from bot.service.reviews import backlog, judging, queueing, verdicts
from bot.store.matches import House
from bot.store.reviews import Errors
from tests.support.asking import (
    ALICE,
    BOB,
    CAFE,
    CAROL,
)

pytestmark = pytest.mark.usefixtures("alice_starts", "fake_house")
HERE = CAFE.guild_id


async def review(world, match_id=1, by=CAROL):
    await world.do(queueing.judged, await world.match(match_id), by.user_id)


async def stats(world, person=ALICE):
    found = await world.do(standings.stats, HERE, person.user_id, None, asker=person.user_id)
    return found.accuracy


async def one_play_against_the_house(world, hinted=False):
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "none", House("beginner")))
    await world.do(pairing.begin, 1, 1)
    if hinted:
        await world.do(opponent.hint, 1, ALICE.user_id, 2)
    await world.play()
    await world.do(turns.resign, 1, ALICE.user_id, game_number=None)


async def test_a_match_is_judged_once_however_many_ask(world, fake_house):
    await world.win()
    await asyncio.gather(review(world, by=ALICE), review(world, by=BOB))
    assert (fake_house.judged, world.service.study.progress) == (6, {})
    assert (await stats(world)).errors == (await stats(world, BOB)).errors == Errors(1, 3, 0.75)
    made = await world.do(verdicts.of, await world.match())
    assert (len(made.moments), made.winner, made.ended_by_forfeit) == (6, 0, True)


@pytest.mark.parametrize(("hinted", "counted"), [(False, [Errors(1, 1, 0.25)]), (True, [])])
async def test_a_hinted_match_is_not_in_the_error_rate(world, hinted, counted):
    await one_play_against_the_house(world, hinted)
    await review(world)
    alices = await stats(world)
    assert (alices.errors, alices.trend) == (next(iter(counted), Errors()), counted)


async def test_forced_turns_are_no_decisions(world, rig):
    rig((6, 5), (2, 1), (6, 5), (2, 1), start="24 1x14 | 13x13 12x2")
    await world.begin()
    await world.play()
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    await review(world)
    assert [(await stats(world, p)).errors[:2] for p in (ALICE, BOB)] == [(0, 0), (1, 1)]
    assert world.sql("SELECT dice FROM decisions") == [("2-1",)]


async def test_the_trend_is_by_match_and_the_first_six_turns_are_the_opening(world, rig):
    rig(*[(2, 1)] * 20)
    await world.play_until(await world.begin(), each_has_chosen=7)
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    await world.win()
    for match_id in 2, 1:
        await review(world, match_id)
    alices = await stats(world)
    assert alices.trend == [(1, 7, 1.75), (1, 3, 0.75)]
    assert alices.phases == {
        "opening": (2, 9, 2.25),
        "middle": (1, 1, 0.25),
        "race": Errors(),
        "bear-off": Errors(),
    }


@pytest.mark.parametrize(
    ("loss", "gap", "kind"),
    [(0.05, 0.0625, "own"), (0.9, 0.04, "stock"), (0.04, 0.5, "stock")],
)
async def test_a_mistake_is_a_puzzle_only_if_it_is_large_and_one_play_is_clearly_best(
    world, fake_house, loss, gap, kind
):
    fake_house.loss, fake_house.gap = loss, gap
    await one_play_against_the_house(world)
    await review(world)
    assert (await world.do(puzzles.next_for, HERE, ALICE.user_id, "")).kind == kind


async def test_nor_is_it_if_the_best_play_hangs_on_the_score(world, fake_house, monkeypatch):
    def for_points(*question, count):
        first, second = fake_house.best_plays(*question, count=count)
        return first._replace(play=second.play), second._replace(play=first.play)

    monkeypatch.setattr(house, "best_plays", for_points)
    await one_play_against_the_house(world)
    await review(world)
    assert world.sql("SELECT is_puzzle FROM decisions") == [(False,)]


async def test_a_review_from_before_decisions_were_kept_gets_them_and_is_not_counted_again(
    world, fake_house, idle_reviews
):
    await world.win()
    await review(world)
    world.sql("DELETE FROM decisions")
    world.sql("INSERT INTO review_backlog VALUES (1)")
    await world.wait(2 * MINUTE)
    alices = await stats(world)
    assert (fake_house.judged, alices.errors, alices.trend) == (6, (1, 3, 0.75), [(1, 3, 0.75)])


# In idle time


@pytest.fixture
def idle_reviews(world, monkeypatch):
    monkeypatch.setattr(backlog, "PAUSE", MINUTE)


def reviewed(world):
    return [match_id for (match_id,) in world.sql("SELECT match_id FROM reviews ORDER BY 1")]


async def test_played_matches_between_people_are_reviewed_unasked_the_latest_first(
    world, fake_house, idle_reviews
):
    await one_play_against_the_house(world)
    await world.win()
    await world.wait(45)
    await world.win()
    await world.do(turns.resign, await world.begin(), BOB.user_id, game_number=None)
    await world.play(await world.begin())
    await world.do(turns.abort, 5, BOB.user_id)
    fake_house.loss = 0
    for seconds, expected in (14, []), (1, [3]), (1, [2, 3]), (HOUR, [2, 3]):
        await world.wait(seconds)
        assert reviewed(world) == expected


async def test_an_idle_review_rests_gives_way_and_goes_on_where_it_stopped(
    world, fake_house, idle_reviews
):
    await world.play_until(await world.begin(), each_has_chosen=5)
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    await world.wait(MINUTE)
    assert fake_house.judged == 8
    with queueing.admitted(world.service, CAROL.user_id):
        await world.wait(1)
    await world.wait(MINUTE - 1)
    assert fake_house.judged == 8
    await world.wait(5)
    assert (fake_house.judged, reviewed(world)) == (10, [1])


@pytest.mark.parametrize(("error", "done"), [(WorkerError, [1]), (ZeroDivisionError, [])])
async def test_it_waits_out_a_dead_worker_but_passes_over_a_match_that_breaks_it(
    world, idle_reviews, errors, error, done
):
    def fail(*arguments):
        raise error

    await world.win()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(house, "judge_turn", fail)
        await world.wait(MINUTE)
    await world.wait(HOUR)
    assert (reviewed(world), "passed over" in errors.take()) == (done, not done)


async def test_progress_is_the_share_of_the_decisions_that_have_been_judged(world):
    shares = []
    await world.do(judging.judge, await world.match(await world.win()), shares.append)
    assert shares == [done / 6 for done in range(6)] + [1] * 6
    assert world.service.study.unfinished == {}
