"""Our own networks, trained by `tools.train` and run here on numpy alone."""

from collections.abc import Sequence
from importlib.resources import files
from typing import IO

import numpy as np

from bot.house.features import Boards, Floats, encode, to_boards
from bot.rules import BAR, Game, Position
from bot.rules.plakoto import MOTHER

MARKS = 5
"""The scout's marks for each point. See `Network.marks`."""
_DRAW = 2
"""The place of a draw in a row of chances."""
_CHUNK = 1024
"""Boards for each pass through the layers: few enough to stay in the processor's cache."""


class Network:
    """Two stacks of dense layers on the same inputs.

    `layers` judge a position, under a softmax over the five ways a game can end. The `scout` only
    guesses which replies to it are worth judging. Each is a list of weights and biases in turn.
    """

    def __init__(self, game: Game, layers: list[Floats], scout: list[Floats]) -> None:
        self.game = game
        self.layers = layers
        self.scout = scout

    @classmethod
    def shipped(cls, game: Game) -> "Network":
        with (files("bot.house") / "weights" / f"{game.key}.npz").open("rb") as file:
            return cls.read(game, file)

    @classmethod
    def read(cls, game: Game, file: IO[bytes]) -> "Network":
        with np.load(file) as arrays:

            def stack(name: str) -> list[Floats]:
                return [arrays[key].astype(np.float32) for key in arrays if key.startswith(name)]

            return cls(game, stack("layers"), stack("scout"))

    def write(self, file: IO[bytes]) -> None:
        """In 16-bit floats, which halves the file."""
        stacks = {"layers": self.layers, "scout": self.scout}
        arrays = {
            f"{name}_{index}": array.astype(np.float16)
            for name, stack in stacks.items()
            for index, array in enumerate(stack)
        }
        np.savez_compressed(file, allow_pickle=False, **arrays)

    def chances(self, positions: Sequence[Position]) -> Floats:
        return self.board_chances(to_boards(positions))

    def board_chances(self, boards: Boards) -> Floats:
        scores = self._run(self.layers, boards)
        # The only draw that training meets is that of two pinned mothers. It is so rare that its
        # score can be anything in an unusual position.
        mothers_remain = boards[:, :, MOTHER].all(axis=1) & self.game.has_pins
        scores[~mothers_remain, _DRAW] = -np.inf
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def marks(self, boards: Boards) -> Floats:
        """What the side that replies to each board would like to do with each of its points.

        The five marks are for having a first, a second, a third and each further checker there,
        and for a hit or a pin there. The more marks a reply adds up, the likelier it is the best.
        """
        return self._run(self.scout, boards).reshape(-1, BAR + 1, MARKS)

    def _run(self, stack: list[Floats], boards: Boards) -> Floats:
        chunks = (boards[first : first + _CHUNK] for first in range(0, len(boards), _CHUNK))
        return np.concatenate([forward(stack, encode(self.game, chunk)) for chunk in chunks])


def forward(stack: list[Floats], rows: Floats) -> Floats:
    *hidden, (last_weights, last_biases) = zip(stack[::2], stack[1::2], strict=True)
    for weights, biases in hidden:
        # A unit is the product of two sums, so it can weigh one input by another: a shot by its
        # cost, for example.
        sums, units = rows @ weights + biases, len(biases) // 2
        rows = np.maximum(sums[:, :units], 0) * sums[:, units:]
    return rows @ last_weights + last_biases
