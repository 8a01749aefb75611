"""Measure how each game ends, or print the match-equity table of Portes or backgammon."""

import argparse

import numpy as np

from bot.house import choose
from bot.house.cube_table import match_equity
from bot.house.engines import own_evaluator
from bot.house.equity import starter_wins
from bot.house.evaluator import POINTS, POINTS_WITH_TRIPLES
from bot.house.features import ROLL_ODDS, Floats
from bot.house.lookahead import NEXT_ROLL, best_by_roll
from bot.house.network import Network
from bot.house.replies import GOES_ON
from bot.rules import GAMES, ROLLS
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


def backgammon_opening() -> tuple[Floats, float]:
    """`WINS` and `OPENING_SWING`, as our network sees every opening roll and every reply."""
    game = GAMES["backgammon"]
    judge = own_evaluator(game)
    openings = [choose(game, game.start, r, evaluator=judge).result for r in ROLLS if r[0] != r[1]]
    replies = np.array(
        [best_by_roll(game, judge, each.flipped(), POINTS_WITH_TRIPLES) for each in openings]
    )
    endings, leads = (ROLL_ODDS @ replies).mean(axis=0), replies[:, :, :3].sum(axis=2) - 0.5
    # A side's first chance to double comes after one turn or after two, equally often.
    swing = (abs(leads @ ROLL_ODDS).mean() + (abs(leads) @ ROLL_ODDS).mean()) / 2
    return endings[2::-1] + endings[4:], float(swing)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=["portes", "backgammon"], default="portes")
    parser.add_argument(
        "--measure", choices=[*KINDS, "backgammon"], help="print what a table follows from instead"
    )
    parser.add_argument("--games", type=int, default=20_000)
    options = parser.parse_args()
    if options.measure == "backgammon":
        wins, swing = backgammon_opening()
        print(f"WINS = {', '.join(f'{share:.3f}' for share in wins)}\nOPENING_SWING = {swing:.3f}")
        return
    if options.measure:
        chances = starter_chances(Network.shipped(GAMES[options.measure]), options.games, seed=1)
        print(f'"{options.measure}": ({", ".join(f"{chance:.4f}" for chance in chances)}),')
        return
    for need in range(1, 8):
        if options.table == "portes":
            wins_match = [starter_wins(need, other, ("portes",)) for other in range(1, 8)]
        else:
            wins_match = [(1 + match_equity(need, other)) / 2 for other in range(1, 8)]
        row = (f"{100 * chance:.1f}" for chance in wins_match)
        print(f"| **{need}** | {' | '.join(row)} |")


if __name__ == "__main__":
    main()
