"""Which positions the house will analyse."""

import pytest

from bot.rules import GAMES, MalformedError
from bot.service.practice import analysis
from tests.support.asking import (
    CAROL,
    TAVERN,
    refused,
)

pytestmark = pytest.mark.usefixtures("alice_starts", "fake_house")
PORTES = GAMES["portes"]


async def analyse(world, dice, position=PORTES.start, game=PORTES):
    return await world.do(analysis.analyse, CAROL.user_id, game, position, dice)


@pytest.mark.parametrize("is_noted", [True, False])
async def test_a_turn_that_is_waiting_anywhere_is_refused_until_it_is_played(world, is_noted):
    await world.begin(venue=TAVERN)
    await world.play()
    _, state = await world.service.read(1)
    other = (1, 1) if state.dice != (1, 1) else (2, 2)
    for dice, game in (state.dice[::-1], PORTES), (state.dice, GAMES["tavla"]):
        if not is_noted:
            world.sql("UPDATE matches SET waiting = NULL")  # as the first release left it
        assert len(await analyse(world, other, state.position)) == 5
        if not is_noted:
            world.sql("UPDATE matches SET waiting = NULL")
        with refused("position-in-play"):
            await analyse(world, dice, state.position, game)
    await world.play()
    assert await analyse(world, state.dice, state.position)


async def test_the_start_is_never_refused(world):
    await world.begin()
    _, state = await world.service.read(1)
    assert state.position == PORTES.start
    assert await analyse(world, state.dice)


async def test_a_waiting_cube_decision_is_refused_from_either_side(world):
    await world.begin(game="backgammon", length=5)
    await world.play()
    _, state = await world.service.read(1)
    assert state.decision == "double"
    for position in state.position, state.position.flipped():
        with refused("cube-in-play"):
            await world.do(analysis.before_the_roll, CAROL.user_id, PORTES, position)


async def test_so_is_a_game_that_is_over_or_impossible(world):
    won = PORTES.parse_position("- | 6x3")
    for position in won, won.flipped():
        with refused("position-over"):
            await analyse(world, (3, 1), position)
    with pytest.raises(MalformedError):
        await analyse(world, (3, 1), PORTES.parse_position("bar | 6"), GAMES["fevga"])
