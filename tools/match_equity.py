"""Measure how each game ends for its starter, and print the match-equity table of Portes."""

import argparse

import numpy as np

from bot.house.equity import starter_wins
from bot.house.evaluator import POINTS
from bot.house.features import Floats
from bot.house.lookahead import NEXT_ROLL
from bot.house.network import Network
from bot.house.replies import GOES_ON
from bot.rules import GAMES
from tools.training.bits import KINDS
from tools.training.moves import deadlocks
from tools.training.selfplay import fresh_boards, likely_replies

_DRAW = POINTS.tolist().index(0)


def starter_chances(network: Network, games: int, seed: int) -> Floats:
    """From self-play for points, with no look-ahead, among the plays that the scout picks."""
    rng, counts = np.random.default_rng(seed), np.zeros(len(POINTS), np.float32)
    boards, turn = fresh_boards(network.game, games), 0
    while len(boards):
        dice = rng.integers(1, 7, (len(boards), 1, 2))
        choices = likely_replies(network, boards, dice, network.marks(boards), *NEXT_ROLL)
        best = choices.best()
        results, endings = choices.results[best], choices.endings[best]
        stuck = deadlocks(KINDS[network.game.key], results)
        endings[stuck[endings[stuck] == GOES_ON]] = _DRAW
        for_mover = np.bincount(endings[endings != GOES_ON], minlength=len(POINTS))
        counts += for_mover[::-1] if turn % 2 else for_mover
        boards, turn = results[endings == GOES_ON], turn + 1
    return counts / np.float32(games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measure", choices=KINDS, help="print a row for STARTER_CHANCES instead")
    parser.add_argument("--games", type=int, default=20_000)
    options = parser.parse_args()
    if options.measure:
        chances = starter_chances(Network.shipped(GAMES[options.measure]), options.games, seed=1)
        print(f'"{options.measure}": ({", ".join(f"{chance:.4f}" for chance in chances)}),')
        return
    for need in range(1, 8):
        row = (f"{100 * starter_wins(need, other, ('portes',)):.1f}" for other in range(1, 8))
        print(f"| **{need}** | {' | '.join(row)} |")


if __name__ == "__main__":
    main()
