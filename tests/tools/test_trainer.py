import numpy as np
import pytest

pytest.importorskip("numba", reason="numba comes with the train extra")

from bot.house.engines import own_evaluator
from bot.house.evaluator import POINTS
from bot.house.features import to_boards
from bot.house.network import Network
from bot.rules import GAMES
from tests.support.games import random_turns
from tools import train
from tools.training import learner, moves
from tools.training.rollouts import CompiledLookahead, roll_out

RARE = {
    "portes": ["2 | 24 6x14", "bar 6x2 5x2 4x2 3x2 2x2 1x4 | bar 6x2 5x2 4x2 3x2 2x2 1x4"],
    "plakoto": ["24p 4 2x13 | 24 20x13 1", "6x12 5x2 3p | 24x14 22"],
    "fevga": ["24x9 18 17 16 15 14 13 | 7x15", "24x10 23 22 21 20 1 | 24x10 6 5 4 3 2"],
}


@pytest.mark.parametrize("key", moves.KINDS)
def test_the_fast_move_generator_equals_the_rules_core(key):
    game, kind, room = GAMES[key], moves.KINDS[key], np.empty((20_000, 2, 32), np.uint8)
    turns = [(position, dice) for position, dice, *_ in random_turns(game, seed=11, games=15)]
    turns += [
        (game.parse_position(p), (a, b))
        for p in RARE[key]
        for a in range(1, 7)
        for b in range(1, 7)
    ]
    for position, dice in turns:
        results = [play.result for play in game.legal_plays(position, dice)]
        count = moves.all_results(kind, to_boards([position]), np.array([dice]), room)[1]
        assert sorted(map(bytes, room[:count])) == sorted(map(bytes, to_boards(results)))
        endings = [2 - end.points if (end := game.ending(r)) else moves.GOES_ON for r in results]
        assert list(moves.endings(kind, to_boards(results))) == endings


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    def weights(folder):
        with train.train("portes", rounds=4, seed=1, folder=tmp_path / folder).open("rb") as file:
            return Network.read(GAMES["portes"], file).layers

    monkeypatch.setattr(train, "ROUNDS_A_CHECKPOINT", 2)
    whole, play_round, played = weights("whole"), learner.Learner.play_round, []

    def interrupted_once(self):
        played.append(self.round)
        if len(played) == 4:
            raise KeyboardInterrupt
        play_round(self)

    monkeypatch.setattr(learner.Learner, "play_round", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        weights("resumed")
    assert all(map(np.array_equal, whole, weights("resumed")))
    assert played == [0, 1, 2, 3, 2, 3]


def test_refining_starts_from_the_shipped_weights(tmp_path):
    game = GAMES["fevga"]
    with train.train("fevga", rounds=1, seed=1, folder=tmp_path, refine=True).open("rb") as file:
        moved = Network.read(game, file).layers[0] - Network.shipped(game).layers[0]
    assert 0 < abs(moved).max() < 1e-4


@pytest.mark.parametrize("key", moves.KINDS)
def test_the_benchmarks_fast_look_ahead_and_rollouts_agree_with_the_shipped_evaluator(key):
    game = GAMES[key]
    network = Network.shipped(game)
    results = [play.result for *_, play in random_turns(game, seed=12)][:-1:15]
    shipped = own_evaluator(game).chances(results, 1)
    assert CompiledLookahead(game, network).chances(results, 1) == pytest.approx(shipped, abs=2e-3)
    one_turn = roll_out(network, results, trials=2, turns=1, seed=0)
    assert one_turn[:, 0] == pytest.approx(shipped @ POINTS, abs=2e-3)
