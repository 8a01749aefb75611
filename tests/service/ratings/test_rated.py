"""Which matches move ratings."""

import pytest

from bot.clock import DAY
from bot.rules.match import Terms
from bot.service import challenges, privacy, turns
from bot.service.pairing import Offer
from tests.support.asking import ALICE, BOB, CAFE, CAROL


@pytest.mark.parametrize(("plays", "unrated"), [(5, "short"), (6, None), (8, None)])
async def test_a_match_is_rated_once_each_has_chosen_three_plays(world, rig, plays, unrated):
    rig(*[(2, 1)] * 9)
    await world.begin()
    await world.play(turns_in_all=plays)
    view = await world.view()
    assert turns.at_stake(view.match, view.board.state, 0).rated == (not unrated)
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    view = await world.view()
    assert (view.match.unrated, bool(view.ratings)) == (unrated, not unrated)


async def unrated(world, *players, **options):
    return (await world.match(await world.begin(*players, **options))).unrated


async def test_the_same_two_have_three_rated_matches_in_any_day(world):
    assert await unrated(world, rated=False) == "chosen"
    assert [await unrated(world) for _ in range(3)] == [None] * 3
    await world.wait(DAY - 1)
    assert await unrated(world, BOB, ALICE) == "repeat"
    assert await unrated(world, ALICE, CAROL) is None
    card = await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "daily", BOB))
    await world.wait(1)
    assert await unrated(world) is None
    await world.do(challenges.accept, card, BOB, 1)
    assert (await world.match(card)).unrated == "repeat"  # as its card said


async def test_an_open_challenge_is_judged_when_it_is_accepted(world):
    for _ in range(3):
        await world.win()
    await world.do(privacy.forget, BOB.user_id)  # which does not make him someone new
    match_id = await world.do(challenges.make, CAFE, ALICE, Offer(Terms()))
    assert (await world.match(match_id)).unrated is None
    await world.do(challenges.accept, match_id, BOB, 1)
    assert (await world.match(match_id)).unrated == "repeat"
