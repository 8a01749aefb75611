"""Many games played side by side, one turn of each at a time."""

from typing import NamedTuple

import numpy as np

from bot.house.evaluator import POINTS
from bot.house.features import WIDTH, Boards, Floats, encode, to_boards
from bot.house.network import Network
from tools.training.moves import GOES_ON, KINDS, Ints, all_results, endings

_CHUNK = 1024
"""Boards per pass through the network: few enough for the activations to stay in cache."""


class Choices(NamedTuple):
    """Every legal result of one roll in each game. Game i's are `starts[i]:starts[i + 1]`."""

    results: Boards
    starts: Ints
    chances: Floats
    endings: Ints

    def best(self, noise: Floats | float = 0.0) -> Ints:
        """The index of each game's best result."""
        values = self.chances @ POINTS + noise
        tops = np.maximum.reduceat(values, self.starts[:-1])
        winners = np.flatnonzero(values == np.repeat(tops, np.diff(self.starts)))
        return winners[np.searchsorted(winners, self.starts[:-1])]


def judge(network: Network, boards: Boards, dice: Ints) -> Choices:
    """Judge every reply to each board, with that board's roll."""
    kind = KINDS[network.game.key]
    room = np.empty((len(boards) * 256 + 32768, 2, WIDTH), np.uint8)
    starts = all_results(kind, np.ascontiguousarray(boards[:, ::-1]), dice, room)
    results = room[: starts[-1]]
    chances = np.concatenate(
        [
            network.activations(encode(network.game, results[first : first + _CHUNK]))[-1]
            for first in range(0, len(results), _CHUNK)
        ]
    )
    ended = endings(kind, results)
    over = ended != GOES_ON
    chances[over] = np.eye(5, dtype=np.float32)[ended[over]]
    return Choices(results, starts, chances, ended)


def fresh_boards(network: Network, count: int) -> Boards:
    return np.repeat(to_boards([network.game.start]), count, axis=0)
