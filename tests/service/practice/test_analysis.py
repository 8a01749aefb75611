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
    for dice, game in ((1, 3), PORTES), ((3, 1), GAMES["tavla"]):
        if not is_noted:
            world.sql("UPDATE matches SET waiting = NULL")  # as the first release left it
        assert len(await analyse(world, (2, 1))) == 5
        if not is_noted:
            world.sql("UPDATE matches SET waiting = NULL")
        with refused("position-in-play"):
            await analyse(world, dice, game=game)
    await world.play()
    assert await analyse(world, (3, 1))


async def test_so_is_a_game_that_is_over_or_impossible(world):
    won = PORTES.parse_position("- | 6x3")
    for position in won, won.flipped():
        with refused("position-over"):
            await analyse(world, (3, 1), position)
    with pytest.raises(MalformedError):
        await analyse(world, (3, 1), PORTES.parse_position("bar | 6"), GAMES["fevga"])
