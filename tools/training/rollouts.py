"""Look-ahead and rollouts with the compiled move generator, for the benchmarks."""

from collections.abc import Sequence

import numpy as np

from bot.house.evaluator import POINTS
from bot.house.features import Boards, Floats, to_boards
from bot.house.lookahead import ROLL_ODDS, Lookahead
from bot.house.network import Network
from bot.rules import ROLLS, Position
from tools.training.moves import GOES_ON, Ints
from tools.training.selfplay import Choices, judge


class CompiledLookahead(Lookahead):
    """The shipped evaluator's own figures, several times sooner. A test holds them equal."""

    def chances(self, results: Sequence[Position], depth: int) -> Floats:
        if not depth:
            return super().chances(results, depth)
        choices, best = _every_roll(self._network, to_boards(results))
        return np.asarray((ROLL_ODDS @ choices.chances[best])[:, ::-1])


def roll_out(
    network: Network, results: Sequence[Position], trials: int, turns: int, seed: int
) -> Floats:
    """Each unfinished position's value in each trial, played on for so many turns at most.

    All positions get the same dice, and each roll's luck is taken out of the outcome, which
    leaves the mean as it is and removes most of the noise.
    """
    rng = np.random.default_rng(seed)
    boards = np.repeat(to_boards(results), trials, axis=0)
    totals, last = np.zeros(len(boards), np.float32), np.zeros(len(boards), np.float32)
    playing = np.arange(len(boards))
    for turn in range(turns):
        choices, best = _every_roll(network, boards)
        values = choices.chances[best] @ POINTS * (1 if turn % 2 else -1)
        rolls = rng.choice(len(ROLLS), trials, p=ROLL_ODDS)[playing % trials]
        rolled = np.arange(len(playing)), rolls
        totals[playing] -= values[rolled] - values @ ROLL_ODDS
        last[playing] = values[rolled]
        going_on = choices.endings[best[rolled]] == GOES_ON
        boards, playing = choices.results[best[rolled]][going_on], playing[going_on]
        if not len(playing):
            break
    return np.asarray((totals + last).reshape(len(results), trials))


def _every_roll(network: Network, boards: Boards) -> tuple[Choices, Ints]:
    """All replies, and the index of the best for each board and roll."""
    dice = np.tile(np.array(ROLLS), (len(boards), 1))
    choices = judge(network, np.repeat(boards, len(ROLLS), axis=0), dice)
    return choices, choices.best().reshape(len(boards), len(ROLLS))
