import numpy as np
import pytest

pytest.importorskip("numba", reason="numba comes with the train extra")
pytest.importorskip("torch", reason="PyTorch comes with the train extra")

import torch

from bot.house import features, replies
from bot.house.evaluator import POINTS
from bot.house.features import to_boards
from bot.house.network import Network
from bot.rules import GAMES, ROLLS
from tests.support.games import random_turns
from tests.support.positions import varied_positions
from tools import train
from tools.training import inputs, learner, models, moves, triples
from tools.training.bits import KINDS
from tools.training.selfplay import every_roll

each_game = pytest.mark.parametrize("key", KINDS)


@pytest.fixture
def small_rounds(monkeypatch):
    monkeypatch.setattr(learner, "TABLES", 64)
    monkeypatch.setattr(learner, "BATCH", 256)


def trained(key, **arguments):
    with train.train(key, seed=1, **arguments).open("rb") as file:
        return Network.read(GAMES[key], file)


@each_game
def test_the_compiled_move_generator_equals_the_rules_core(key):
    game, room = GAMES[key], np.empty((50_000, 2, 32), np.uint8)
    no_marks = np.zeros((1, 26, 5), np.float32)
    for position in varied_positions(game):
        board = to_boards([position.flipped()])
        starts = moves.shortlists(KINDS[key], board, every_roll(1), no_marks, 4096, 1.0, room)
        for roll, first, last in zip(ROLLS, starts, starts[1:], strict=False):
            results = to_boards([play.result for play in game.legal_plays(position, roll)])
            assert sorted(map(bytes, room[first:last])) == sorted(map(bytes, results))


@each_game
def test_the_trainer_and_the_bot_shortlist_the_same_replies(key):
    game, room = GAMES[key], np.empty((50_000, 2, 32), np.uint8)
    boards = to_boards([position.flipped() for position in varied_positions(game)])
    marks = np.random.default_rng(0).standard_normal((len(boards), 26, 5), np.float32)
    starts = moves.shortlists(KINDS[key], boards, every_roll(len(boards)), marks, 3, 1.5, room)
    in_the_bot = replies.likely_replies(game, boards, marks, 3, 1.5)
    assert np.array_equal(room[: starts[-1]], in_the_bot.results)


@pytest.mark.parametrize(
    ("key", "text", "stuck"),
    [
        ("portes", "bar 6x2 5x2 4x2 3x2 2x2 1x4 | bar 6x2 5x2 4x2 3x2 2x2 1x4", True),
        ("portes", "bar 6x2 5x2 4x2 3x2 2x2 1x4 | bar 7x2 5x2 4x2 3x2 2x2 1x4", False),
        ("fevga", "24x15 | 24x15", False),
    ],
)
def test_self_play_ends_a_game_in_which_nobody_can_move(key, text, stuck):
    boards = to_boards([GAMES[key].parse_position(text)])
    assert len(moves.deadlocks(KINDS[key], boards)) == stuck


@each_game
def test_the_compiled_inputs_equal_those_of_the_bot(key):
    game = GAMES[key]
    boards = to_boards([position for position, *_ in random_turns(game, seed=11, games=10)])
    assert abs(inputs.encode(KINDS[key], boards) - features.encode(game, boards)).max() < 1e-5


@each_game
def test_a_network_judges_alike_in_the_trainer_and_in_the_bot(key):
    game = GAMES[key]
    boards = to_boards(varied_positions(game))
    player = models.Player(game, learner.Learner(game, rounds=1, seed=1, refine=True).model)
    apart = (player.board_chances(boards) - Network.shipped(game).board_chances(boards)) @ POINTS
    assert abs(apart).mean() < 0.01


@pytest.mark.slow
def test_self_play_teaches_who_wins_a_bear_off(small_rounds, monkeypatch, tmp_path):
    game = GAMES["portes"]
    bear_off = to_boards([game.parse_position("3x3 2x3 | 3x3 2x3")])
    monkeypatch.setattr(learner, "fresh_boards", lambda _, count: bear_off.repeat(count, axis=0))
    network = trained("portes", rounds=60, folder=tmp_path)
    ahead, behind = game.parse_position("2x2 | 3x3 2x2"), game.parse_position("3x2 2x2 | 2x2")
    values = network.chances([ahead, behind]) @ POINTS
    assert values[0] > 0.6
    assert values[1] < -0.6


@pytest.mark.slow
def test_self_play_teaches_when_a_gammon_is_a_triple(monkeypatch):
    game = GAMES["backgammon"]
    boards = to_boards([game.parse_position(t) for t in ("22x5 6x10 | 1x2", "19 6x14 | 5x4")])
    monkeypatch.setattr(triples, "TABLES", 64)
    pupil = triples.TripleLearner(rounds=160, seed=1)
    for _ in range(pupil.rounds):
        pupil.boards = boards.repeat(32, axis=0)
        pupil.play_round()
    trapped, nearly_out = pupil.network.shares(boards)[:, 1]
    assert trapped > 0.8
    assert nearly_out < 0.4


@pytest.mark.slow
def test_imitating_brings_a_network_close_to_its_teacher(small_rounds):
    game = GAMES["portes"]
    teacher, pupil = Network.shipped(game), learner.Learner(game, rounds=120, seed=1)

    def distance():
        apart = pupil.network.board_chances(pupil.boards) - teacher.board_chances(pupil.boards)
        return abs(apart @ POINTS).mean()

    for _ in range(40):
        pupil.imitate(teacher)
    assert distance() < abs(teacher.board_chances(pupil.boards) @ POINTS).mean() / 2


@pytest.mark.slow
def test_an_interrupted_run_resumes_to_the_same_weights(small_rounds, tmp_path, monkeypatch):
    def weights(folder):
        network = trained("portes", rounds=4, folder=tmp_path / folder)
        return network.layers + network.scout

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


@pytest.mark.slow
def test_a_finished_run_gives_its_own_weights_again_after_another(small_rounds, tmp_path):
    first = trained("portes", rounds=2, folder=tmp_path)
    train.train("portes", rounds=2, seed=2, folder=tmp_path)
    assert np.array_equal(trained("portes", rounds=2, folder=tmp_path).layers[0], first.layers[0])


@pytest.mark.slow
def test_refining_starts_from_the_shipped_weights(small_rounds, tmp_path):
    refined = trained("fevga", rounds=2, folder=tmp_path, refine=True)
    shipped = Network.shipped(GAMES["fevga"])
    assert 0 < abs(refined.layers[0] - shipped.layers[0]).max() < 0.01
    assert 0 < abs(refined.scout[0] - shipped.scout[0]).max() < 0.01


def test_the_hidden_layers_take_the_steps_of_pytorchs_muon():
    ours, theirs = (models.Dense((20, 16, 6, 5), np.random.default_rng(1)) for _ in range(2))
    start = ours.layers()
    *hidden, last = theirs.weights
    referees = (
        torch.optim.Muon(
            hidden, 0.01, models.DECAY, models.MOMENTUM, adjust_lr_fn="match_rms_adamw"
        ),
        torch.optim.Adam([last, *theirs.biases], 0.01, betas=(0.9, 0.99)),
    )
    optimiser = models.Optimiser(ours, 0.02)
    for rows in models.tensor(np.random.default_rng(2).normal(size=(4, 200, 20))):
        optimiser.descend(ours(rows).square().mean(), pace=0.5)
        theirs(rows).square().mean().backward()
        for referee in referees:
            referee.step()
            referee.zero_grad()
    for before, after, wanted in zip(start, ours.layers(), theirs.layers(), strict=True):
        assert np.linalg.norm(after - wanted) < 0.05 * np.linalg.norm(wanted - before)
