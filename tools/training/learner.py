"""Temporal-difference learning: a position should be worth what the best reply leaves of it."""

from itertools import pairwise

import numpy as np

from bot.house.features import Floats, encode, to_boards
from bot.house.network import Network
from bot.rules import Game
from tools.training.moves import GOES_ON
from tools.training.selfplay import fresh_boards, judge

HIDDEN = (256, 128, 64)
TABLES = 1024
"""Games in play at once; a round is one turn in each."""
MEMORY = 64 * TABLES
BATCH, BATCHES_A_ROUND = 1024, 3
FIRST_RATE, REFINING_RATE, LAST_RATE = 1e-3, 3e-4, 1e-5
EXPLORING, EXPLORATION_NOISE = 0.1, 0.1
"""The share of turns chosen with noise, so that plays just short of the best are learnt too."""


class Learner:
    """A training run's whole state, so that pickling it is a checkpoint."""

    def __init__(self, game: Game, rounds: int, seed: int, *, refine: bool = False) -> None:
        """Start from random weights or, to `refine` them, from the shipped ones."""
        self.rng = np.random.default_rng(seed)
        self.rounds, self.round, self.games = rounds, 0, 0
        self.first_rate = REFINING_RATE if refine else FIRST_RATE
        inputs = encode(game, to_boards([game.start])).shape[1]
        self.network = Network.shipped(game) if refine else Network(game, self._untaught(inputs))
        self.momentum = [np.zeros_like(layer) for layer in self.network.layers]
        self.variance = [np.zeros_like(layer) for layer in self.network.layers]
        self.boards = fresh_boards(self.network, TABLES)
        self.inputs = np.zeros((MEMORY, inputs), np.float32)
        self.targets = np.zeros((MEMORY, 5), np.float32)

    def play_round(self) -> None:
        choices = judge(self.network, self.boards, self.rng.integers(1, 7, (TABLES, 2)))
        first = self.round * TABLES % MEMORY
        self.inputs[first : first + TABLES] = encode(self.network.game, self.boards)
        self.targets[first : first + TABLES] = choices.chances[choices.best(), ::-1]
        self.round += 1

        exploring = np.repeat(self.rng.random(TABLES) < EXPLORING, np.diff(choices.starts))
        noise = self.rng.standard_normal(len(exploring), np.float32) * EXPLORATION_NOISE
        chosen = choices.best(noise * exploring)
        over = choices.endings[chosen] != GOES_ON
        self.boards = choices.results[chosen]
        self.boards[over] = fresh_boards(self.network, 1)
        self.games += int(over.sum())

        for _ in range(BATCHES_A_ROUND):
            batch = self.rng.integers(min(self.round * TABLES, MEMORY), size=BATCH)
            self._descend(self._gradients(self.inputs[batch], self.targets[batch]))

    def _untaught(self, inputs: int) -> list[Floats]:
        layers: list[Floats] = []
        for before, after in pairwise((inputs, *HIDDEN, 5)):
            weights = self.rng.normal(0, before**-0.5, (before, after))
            layers += [weights.astype(np.float32), np.zeros(after, np.float32)]
        return layers

    def _gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        """Of the cross-entropy, in the order of the network's layers."""
        *outputs, chances = self.network.activations(inputs)
        error = (chances - targets) / np.float32(len(inputs))
        gradients: list[Floats] = []
        for depth in reversed(range(len(outputs))):
            gradients[:0] = outputs[depth].T @ error, error.sum(axis=0)
            if depth:
                error = (error @ self.network.layers[2 * depth].T) * (outputs[depth] > 0)
        return gradients

    def _descend(self, gradients: list[Floats]) -> None:
        """One step of Adam, at a rate that warms up and then falls in a straight line."""
        falling = LAST_RATE + (self.first_rate - LAST_RATE) * (1 - self.round / self.rounds)
        rate = falling * min(self.round / 100, 1)
        state = zip(self.network.layers, gradients, self.momentum, self.variance, strict=True)
        for layer, gradient, momentum, variance in state:
            # The tiny floors keep a dead unit's averages from sinking into slow subnormal floats.
            momentum += 0.1 * (gradient + 1e-20 - momentum)
            variance += 0.002 * (gradient * gradient + 1e-20 - variance)
            layer -= rate * momentum / (np.sqrt(variance) + 1e-8)
