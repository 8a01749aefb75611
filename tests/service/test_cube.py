from types import SimpleNamespace

import pytest

from bot import house
from bot.clock import DAY
from bot.rules.backgammon import Cube
from bot.rules.events import BLACK, WHITE
from bot.rules.match import CubeTurned, Terms
from bot.service import Refusal, challenges, opponent, plays, settings, turns
from bot.service.pairing import Offer
from bot.store.matches import House
from tests.support.engine import ALICE, BOB, CAFE, CAROL


@pytest.fixture
async def bob_on_roll(world, rig):
    rig((4, 2), (6, 5), opening=(3, 1))
    await world.begin(game="backgammon", length=7)
    await world.play()


async def decide(world, person, act):
    await world.do(turns.decide, 1, person.user_id, (await world.match()).seq, act)
    return (await world.view()).board.state


@pytest.mark.usefixtures("bob_on_roll")
class TestBetweenPeople:
    async def test_no_roll_is_drawn_before_the_cube_is_decided(self, world):
        assert (await decide(world, BOB, "double")).dice is None
        assert world.sql("SELECT 1 FROM events WHERE kind = 'rolled'") == []

    async def test_a_double_changes_no_roll(self, world):
        await decide(world, BOB, "double")
        await world.restart()
        state = await decide(world, ALICE, "take")
        assert (state.mover, state.dice, state.cube) == (BLACK, (4, 2), Cube(2, WHITE))

    @pytest.mark.parametrize(
        ("person", "act", "reason"),
        [(ALICE, "double", "not-your-turn"), (CAROL, "roll", "not-playing"), (BOB, "take", "old")],
    )
    async def test_only_the_mover_decides_and_only_what_is_asked(self, world, person, act, reason):
        with pytest.raises(Refusal, match=reason):
            await decide(world, person, act)

    async def test_nothing_is_played_before_the_roll(self, world):
        with pytest.raises(Refusal, match="roll-first"):
            await world.do(turns.play_text, 1, BOB.user_id, 2, "8/4 6/4")

    async def test_a_time_out_never_doubles(self, world):
        await world.wait(2 * DAY)
        result = (await world.view()).board.state.results[0]
        assert (result.winner, result.cause, result.cube) == (WHITE, "clock", Cube())

    async def test_a_time_out_never_takes_and_costs_what_a_pass_does(self, world):
        await decide(world, BOB, "double")
        await world.wait(2 * DAY)
        assert (await world.match()).score == (0, 1)

    async def test_someone_who_always_rolls_is_not_asked_until_they_say_so(self, world):
        await world.do(settings.change_player, ALICE.user_id, auto_roll=True)
        await decide(world, BOB, "roll")
        await world.play()
        assert (await world.view()).board.state.dice == (6, 5)
        await world.do(settings.change_player, ALICE.user_id, auto_roll=False)
        await world.play()
        await decide(world, BOB, "roll")
        await world.play()
        assert (await world.view()).board.decision == "double"

    async def test_someone_who_always_rolls_is_still_asked_to_take(self, world):
        await world.do(settings.change_player, ALICE.user_id, auto_roll=True)
        assert (await decide(world, BOB, "double")).decision == "take"

    async def test_the_list_of_plays_has_the_cube_in_a_later_game_too(self, world):
        await decide(world, BOB, "double")
        await decide(world, ALICE, "pass")
        await world.play()
        await decide(world, BOB, "double")
        _, listed = await world.do(plays.since, 1, ALICE.user_id, 1)
        acts = [each.act for each in listed if isinstance(each, CubeTurned)]
        assert acts == ["double", "pass", "double"]


@pytest.mark.parametrize(("doubles", "takes"), [(True, True), (False, True), (False, False)])
async def test_the_house_is_asked_about_the_cube_from_the_doublers_side(
    world, rig, monkeypatch, doubles, takes
):
    asked = []

    def cube_action(game, position, score, cube, owned, **_):
        asked.append(position)
        return SimpleNamespace(double=doubles, take=takes)

    monkeypatch.setattr(house, "cube_action", cube_action)
    rig((4, 2), opening=(3, 1))
    offer = Offer(Terms("backgammon", 7), opponent=House("beginner"))
    await world.do(challenges.make, CAFE, ALICE, offer, announced=True)
    await world.play()
    state = (await world.view()).board.state
    assert state.decision == ("take" if doubles else "double")
    if doubles:
        assert asked == [state.seen_by(BLACK)]
        await world.do(opponent.cube_hint, 1, ALICE.user_id, state.seq)
        assert asked[1] == asked[0]
        assert (await world.match()).assisted
    else:
        after = await decide(world, ALICE, "double")
        assert asked[1] == state.seen_by(WHITE)
        assert (after.score[WHITE], after.cube.owner) == ((0, BLACK) if takes else (1, None))
