"""Backgammon's triples. Its checkers are judged as at Portes, and the gammons are then shared out.

A row of backgammon's chances has seven endings, from winning 3 points to losing 3. A row of
*shares* says how many of the gammons that a side wins, and of those that it loses, are triples.
"""

from importlib.resources import files
from typing import IO

import numpy as np
from numpy.typing import NDArray

from bot.house.features import UNITS, Boards, Floats
from bot.house.network import forward
from bot.rules import BAR, CHECKERS, HOME, OFF

INPUTS = 2 * (BAR + 1) * UNITS.shape[1]


class Triples:
    """A small network that sees only the checkers, and gives the shares."""

    def __init__(self, layers: list[Floats]) -> None:
        self.layers = layers

    @classmethod
    def shipped(cls) -> "Triples":
        path = files("bot.house") / "weights" / "backgammon.npz"
        with path.open("rb") as file, np.load(file) as arrays:
            return cls([arrays[key].astype(np.float32) for key in arrays])

    def write(self, file: IO[bytes]) -> None:
        np.savez_compressed(file, *(layer.astype(np.float16) for layer in self.layers))

    def shares(self, boards: Boards) -> Floats:
        """Exact once the game is over, and wherever a triple is impossible."""
        shares = (1 + np.tanh(forward(self.layers, inputs(boards)) / 2)) / 2
        shares[boards[:, 0, OFF] == CHECKERS] = 1
        return np.asarray(shares * are_possible(boards), np.float32)


def inputs(boards: Boards) -> Floats:
    return UNITS.take(boards[:, :, : BAR + 1], axis=0).reshape(len(boards), INPUTS)


def are_possible(boards: Boards) -> NDArray[np.bool_]:
    """Whether the first side of each board can still win a triple, and whether it can lose one."""
    rearmost = ((boards[:, :, : BAR + 1] > 0) * np.arange(BAR + 1)).max(axis=2)
    can_be_hit = (rearmost.sum(axis=1) > BAR)[:, None]
    can_lose = (boards[:, :, OFF] == 0) & (can_be_hit | (rearmost >= BAR - HOME))
    return np.asarray(can_lose[:, ::-1])


def with_triples(chances: Floats, shares: Floats) -> Floats:
    """Rows of five endings as rows of seven."""
    triples = chances[:, [0, -1]] * shares
    rows = np.column_stack([triples[:, 0], chances, triples[:, 1]])
    rows[:, [1, -2]] -= triples
    return rows


def without_triples(chances: Floats) -> tuple[Floats, Floats]:
    """The reverse: rows of five, and the shares."""
    rows, triples = chances[:, 1:-1].copy(), chances[:, [0, -1]]
    rows[:, [0, -1]] += triples
    return rows, (triples / rows[:, [0, -1]].clip(min=1e-9)).clip(0, 1)
