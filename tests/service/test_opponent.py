"""The house's replies and hints."""

import pytest

from bot import house
from bot.house import Score
from bot.house.worker import WorkerError
from bot.rules.backgammon import Cube
from bot.rules.match import MatchState, Terms
from bot.service import boards, challenges, opponent, pairing, turns
from bot.service.pairing import Offer
from bot.service.practice import private
from bot.service.ratings import standings
from bot.store.matches import House
from tests.support.asking import ALICE, CAFE, refused

pytestmark = pytest.mark.usefixtures("alice_starts", "fake_house")


async def against_the_house(world, **terms):
    offer = Offer(Terms(**terms), "none", House("expert"))
    match_id = await world.do(challenges.make, CAFE, ALICE, offer)
    await world.do(pairing.begin, match_id, 1)
    return match_id


async def test_the_house_replies_and_plays_to_the_score(world, fake_house):
    await against_the_house(world, length=7, game="tavli")
    await world.do(turns.resign, 1, ALICE.user_id, game_number=1)
    await world.play()
    assert (await world.view()).board.state.chosen == (1, 2)
    assert set(fake_house.scores) == {house.Score(5, 7, ("fevga", "portes", "plakoto"))}


async def test_calling_up_the_board_has_a_failed_house_try_again(world, fake_house, errors):
    def fail(*arguments, **options):
        raise WorkerError("It died.")

    await against_the_house(world)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(house, "choose", fail)
        await world.play()
    assert "will try again in match 1" in errors.take()
    assert (await world.match()).house_to_move
    await world.do(boards.call_up, await world.match(), ALICE.user_id, CAFE.channel_id)
    assert (await world.match()).mover == 0


def test_the_expert_looks_less_far_as_moves_queue_up():
    assert [opponent.depth_under_load(n) for n in range(8)] == [None, None, 1, 1, 1, 1, 0, 0]


async def test_there_are_no_hints_between_people(world):
    await world.begin()
    with refused("no-hints"):
        await world.do(opponent.hint, 1, ALICE.user_id, 2)


async def test_a_hint_marks_the_match_and_does_not_erase_a_loss(world):
    await against_the_house(world)
    with refused("old-board"):
        await world.do(opponent.hint, 1, ALICE.user_id, 1)
    assert not await world.do(opponent.hint_is_free, 1, ALICE.user_id, 2)
    assert len(await world.do(opponent.hint, 1, ALICE.user_id, 2)) == 3
    assert await world.do(opponent.hint_is_free, 1, ALICE.user_id, 2)
    view = await world.view()
    assert not turns.at_stake(view.match, view.board.state, 0).rated
    await world.do(turns.resign, 1, ALICE.user_id, game_number=None)
    stats = await world.do(standings.stats, CAFE.guild_id, ALICE.user_id, None, asker=1)
    assert (stats.house["expert"].losses, stats.record.losses) == (1, 0)


@pytest.mark.parametrize(("hinted", "wins"), [(False, 1), (True, 0)])
async def test_a_hint_keeps_a_win_off_the_standings(world, rig, hinted, wins):
    rig((2, 1), (2, 1), (6, 6), start="6 5 | 6x15")
    await against_the_house(world, length=1)
    if hinted:
        await world.do(opponent.hint, 1, ALICE.user_id, 2)
    await world.play()
    assert (await world.match()).winner == 0
    stats = await world.do(standings.stats, CAFE.guild_id, ALICE.user_id, None, asker=1)
    assert (stats.house["expert"].wins, stats.house["expert"].rating) == (wins, 1500)


def test_the_score_and_the_cube_are_the_movers():
    state = MatchState.begin(Terms("backgammon", 11))._replace(score=(6, 9))
    for mover, needs in (0, (5, 2)), (1, (2, 5)):
        for owner, owned in (None, None), (mover, True), (1 - mover, False):
            score = opponent.score_of(state._replace(mover=mover, cube=Cube(2, owner)))
            assert score == Score(*needs, ("backgammon",), 2, owned)


async def test_a_hint_is_free_in_private_and_is_about_the_cube_only_before_a_roll(
    world, alice_starts
):
    await world.do(pairing.begin, await world.do(private.make, CAFE, ALICE, Terms(), "casual"), 1)
    assert await world.do(opponent.hint_is_free, 1, ALICE.user_id, 2)
    with refused("old-board"):
        await world.do(opponent.cube_hint, 1, ALICE.user_id, 2)
