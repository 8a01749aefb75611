"""Which positions the house will analyse."""

from types import SimpleNamespace

import numpy as np
import pytest

from bot import house
from bot.house import Score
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


def test_for_money_only_the_cubes_owner_bears_on_a_play():
    money, match = Score(99, 99, cube=8, owned=False), Score(64, 3, cube=8, owned=True)
    weighed_at = map(analysis.for_plays, (None, Score(99, 99), money, match))
    assert list(weighed_at) == [None, None, money._replace(cube=2), match]


async def test_before_the_roll_the_cube_is_judged_only_where_it_may_be_turned(world, monkeypatch):
    def chances_of(game, evaluator, positions, depth):
        assert (positions, depth) == ([position.flipped()], 1)
        return np.array([[0.1, 0.2, 0.3, 0.4]])

    position = PORTES.parse_position("6x3 | 5x2")
    monkeypatch.setattr(analysis, "evaluator_for", lambda game: SimpleNamespace(stages=[1, 2, 3]))
    monkeypatch.setattr(analysis, "chances_of", chances_of)
    monkeypatch.setattr(house, "cube_action", lambda game, position, *stakes: stakes)
    for game, score, stakes in [
        ("portes", None, None),
        ("backgammon", None, (None, 1, False)),
        ("backgammon", Score(99, 99, cube=4, owned=True), (None, 4, True)),
        ("backgammon", Score(99, 99, cube=4, owned=False), None),
        ("backgammon", Score(5, 3), (Score(5, 3), 1, False)),
        ("backgammon", Score(5, 1, crawford=True), None),
    ]:
        standing, action = await world.do(analysis.before_the_roll, 3, GAMES[game], position, score)
        assert (list(standing.chances), standing.value, action) == ([0.4, 0.3, 0.2, 0.1], 0, stakes)
