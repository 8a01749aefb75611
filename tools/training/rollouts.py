"""Rollouts with the compiled move generator, for the benchmarks."""

from collections.abc import Sequence

import numpy as np

from bot.house.evaluator import POINTS
from bot.house.features import ROLL_ODDS, Floats, to_boards
from bot.house.lookahead import NEXT_ROLL
from bot.house.network import Network
from bot.house.replies import GOES_ON
from bot.rules import ROLLS, Position
from tools.training.selfplay import every_roll, likely_replies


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
        dice, marks = every_roll(len(boards)), network.marks(boards)
        choices = likely_replies(network, boards, dice, marks, *NEXT_ROLL)
        best = choices.best().reshape(len(boards), len(ROLLS))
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
