"""Look-ahead for the cube: every roll's best play, and a cube decision before every later roll."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.house import cube_model
from bot.house.cube_model import Equities, Outlook, Wager
from bot.house.engines import network_for
from bot.house.evaluator import Evaluator, chances_of
from bot.house.features import ROLL_ODDS, Boards, Floats, to_boards
from bot.house.lookahead import NEXT_ROLL, best_of_each_roll
from bot.house.replies import GOES_ON, endings, likely_replies
from bot.rules import BAR, ROLLS, Game, Position

BREADTHS = NEXT_ROLL, (3, 2.0)
"""For each roll of look-ahead, how many plays are judged, and within how many marks."""


class Prospects(NamedTuple):
    """For the side on roll. The equities are the wager's own, not scaled."""

    chances: Floats
    no_double: float
    double_take: float


class _Layer(NamedTuple):
    """Positions after so many rolls. The next layer has 21 for each that is `going_on`."""

    boards: Boards
    chances: Floats
    """For the side on roll, which is the second of each board."""
    going_on: NDArray[np.bool_]


def look_ahead(
    game: Game, evaluator: Evaluator, position: Position, wager: Wager, depth: int
) -> Prospects:
    start = [position.flipped()]
    chances = chances_of(game, evaluator, start, 0)[:, ::-1]
    layers, mover = [_Layer(to_boards(start), chances, np.array([True]))], wager
    for breadth in BREADTHS[:depth]:
        if layers[-1].going_on.any():
            layers.append(_next_layer(game, evaluator, layers[-1], mover, breadth))
            mover = mover.flipped()
    outlooks = [Outlook.of(each.chances, cube_model.efficiency_of(each.boards)) for each in layers]

    @cache
    def rolling(level: int, settled: Wager) -> Equities:
        equities = cube_model.estimate(outlooks[level], settled)
        if level + 1 < len(layers):
            theirs = cube_model.on_roll(settled.flipped(), lambda then: rolling(level + 1, then))
            equities[layers[level].going_on] = -np.average(
                theirs.reshape(-1, len(ROLLS)), axis=1, weights=ROLL_ODDS
            )
        return equities

    chances = layers[-1].chances
    for layer in reversed(layers[:-1]):
        averages = ROLL_ODDS @ chances.reshape(-1, len(ROLLS), chances.shape[1])
        chances = layer.chances.copy()
        chances[layer.going_on] = averages[:, ::-1]
    return Prospects(chances[0], rolling(0, wager).item(), rolling(0, wager.doubled()).item())


def _next_layer(
    game: Game, evaluator: Evaluator, layer: _Layer, wager: Wager, breadth: tuple[int, float]
) -> _Layer:
    """Our scout lists the plays even for bgsage, which would take too long over all of them."""
    boards = layer.boards[layer.going_on]
    results, rolls = likely_replies(game, boards, network_for(game).marks(boards), *breadth)
    positions = [Position(bytes(mine), bytes(theirs)) for mine, theirs in results[:, :, : BAR + 1]]
    chances = chances_of(game, evaluator, positions, 0)
    outlook = Outlook.of(chances, cube_model.efficiency_of(results))
    best = best_of_each_roll(cube_model.after_moving(outlook, wager), rolls)
    return _Layer(results[best], chances[best, ::-1], endings(results[best]) == GOES_ON)
