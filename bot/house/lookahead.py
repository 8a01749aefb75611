"""Our own networks as evaluators, with one roll of look-ahead through the rules core."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from bot.house.evaluator import POINTS, Evaluator, Stage, chances_of
from bot.house.features import Floats
from bot.house.network import Network
from bot.rules import ROLLS, Game, Position, Turn

ROLL_ODDS: Floats = np.array([1 + (high != low) for high, low in ROLLS], np.float32) / np.float32(
    36
)


class Lookahead:
    name = "network"
    stages: tuple[Stage, ...] = (Stage(keep=4, window=0.04),)

    def __init__(self, game: Game, network: Network) -> None:
        self._game = game
        self._network = network

    def chances(self, results: Sequence[Position], depth: int) -> Floats:
        if not depth:
            return self._network.chances(results)
        replies = (best_by_roll(self._game, self, result.flipped(), POINTS) for result in results)
        return np.array([(ROLL_ODDS @ chances)[::-1] for chances in replies], np.float32)


def best_by_roll(game: Game, evaluator: Evaluator, position: Position, stakes: Floats) -> Floats:
    """The mover's chances after the best play of each of the 21 rolls, with no look-ahead."""
    results = [Turn(game, position, roll).results for roll in ROLLS]
    chances = chances_of(game, evaluator, [result for roll in results for result in roll], 0)
    values = chances @ stakes
    bounds = pairwise(accumulate(map(len, results), initial=0))
    return chances[[first + int(values[first:last].argmax()) for first, last in bounds]]
