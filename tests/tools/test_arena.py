import os
import subprocess
import sys

import numpy as np
import pytest

pytest.importorskip("numba", reason="numba comes with the train extra")

from bot.house.engines import own_evaluator
from bot.house.evaluator import POINTS
from bot.house.network import Network
from bot.rules import GAMES
from tests.support.games import random_turns
from tools import arena, duels, earlier
from tools.training.rollouts import roll_out

PLAKOTO = GAMES["plakoto"]


def duel(first, second, sequences):
    players = arena.player(PLAKOTO, first), arena.player(PLAKOTO, second)
    return duels.duel(*players, Network.shipped(PLAKOTO), sequences)


@pytest.mark.slow
def test_equal_players_tie_on_every_sequence_of_dice():
    points, luck = duel("glance", "glance", 10)
    assert points.any()
    assert not points.sum(axis=0).any()
    assert (points - luck).std() < points.std() / 2


def test_the_better_player_wins_a_duel_whoever_starts():
    points, luck = duel("random", "glance", 10)
    assert (points.mean(axis=1) < -1).all()
    assert ((points - luck).mean(axis=1) < -1).all()


@pytest.mark.parametrize("key", ["plakoto", "fevga"])
@pytest.mark.parametrize(("name", "depth"), [("earlier-glance", 0), ("earlier-expert", 1)])
def test_the_earlier_players_play_as_that_release_does(key, name, depth):
    game = GAMES[key]
    try:
        player = arena.player(game, name)
    except SystemExit as missing_history:
        pytest.skip(str(missing_history))
    positions, dice, *_ = zip(*list(random_turns(game, seed=3))[:40], strict=True)
    script = f"""
from bot.house import choose
from bot.rules import GAMES
game = GAMES[{key!r}]
for text, roll in zip({[str(position) for position in positions]}, {dice}):
    print(choose(game, game.parse_position(text), roll, depth={depth}).result)"""
    with earlier.checkout() as folder:
        output = subprocess.check_output(
            [sys.executable, "-P", "-c", script],
            text=True,
            env=os.environ | {"PYTHONPATH": str(folder)},
        )
    assert output.splitlines() == [str(result) for result in player(positions, dice)]


def test_a_rollout_of_one_turn_is_one_roll_of_look_ahead():
    results = [play.result for *_, play in random_turns(PLAKOTO, seed=12)][:-1:15]
    one_turn = roll_out(Network.shipped(PLAKOTO), results, trials=2, turns=1, seed=0)
    assert np.allclose(
        one_turn[:, 0], own_evaluator(PLAKOTO).chances(results, 1) @ POINTS, atol=2e-3
    )
