"""Our own networks, trained by `tools.train` and run here on numpy alone."""

from collections.abc import Sequence
from importlib.resources import files
from typing import IO

import numpy as np

from bot.house.features import Floats, encode, to_boards
from bot.rules import Game, Position


class Network:
    """Dense ReLU layers under a softmax over the five ways a game can end."""

    def __init__(self, game: Game, layers: list[Floats]) -> None:
        """`layers` holds each layer's weights followed by its biases."""
        self.game = game
        self.layers = layers

    @classmethod
    def shipped(cls, game: Game) -> "Network":
        with (files("bot.house") / "weights" / f"{game.key}.npz").open("rb") as file:
            return cls.read(game, file)

    @classmethod
    def read(cls, game: Game, file: IO[bytes]) -> "Network":
        with np.load(file) as arrays:
            return cls(game, [arrays[name].astype(np.float32) for name in arrays.files])

    def chances(self, positions: Sequence[Position]) -> Floats:
        return self.activations(encode(self.game, to_boards(positions)))[-1]

    def activations(self, inputs: Floats) -> list[Floats]:
        """The inputs and every layer's output, the chances last."""
        outputs = [inputs]
        for weights, biases in zip(self.layers[::2], self.layers[1::2], strict=True):
            if len(outputs) > 1:
                np.maximum(outputs[-1], 0, out=outputs[-1])
            outputs.append(outputs[-1] @ weights)
            outputs[-1] += biases
        odds = np.exp(outputs[-1] - outputs[-1].max(axis=1, keepdims=True))
        outputs[-1] = odds / odds.sum(axis=1, keepdims=True)
        return outputs
