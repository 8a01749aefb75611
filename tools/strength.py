"""Each player's loss per unforced decision, judged by GNU Backgammon, and its speed."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random

import bgsage
from tqdm import tqdm

from bot.house import LEVELS, Score, choose
from bot.house.engines import own_evaluator
from bot.house.sage import signed_board
from bot.rules import GAMES, Dice, Game, Play, Position
from tools.corpus import dice_of, real_games
from tools.figures import mean_and_error, timing
from tools.referee import PORTES, Referee

Player = Callable[[Position, Dice], Play]
_WITHOUT_A_CUBE = Score(24, 24, crawford=True)
"""The referee knows no cube. So far from the end of a match, points are worth what they say."""


def decisions(count: int, seed: int) -> list[tuple[Position, Dice]]:
    turns = [turn for game in real_games() for turn in game["turns"] if turn["choices"] > 1]
    Random(seed).shuffle(turns)
    return [(PORTES.parse_position(turn["position"]), dice_of(turn)) for turn in turns[:count]]


def bgsage_alone() -> Player:
    """bgsage's own analyser at two plies: the yardstick for thinking time."""
    analyser = bgsage.BgBotAnalyzer(eval_level="3ply", cubeful=False)

    def play(position: Position, dice: Dice) -> Play:
        best = analyser.checker_play(signed_board(position), *dice).moves[0].board
        return next(p for p in PORTES.legal_plays(position, dice) if signed_board(p.result) == best)

    return play


def players(game: Game, referee: Referee) -> dict[str, Player]:
    house = partial(choose, game, score=_WITHOUT_A_CUBE if game.has_cube else None)
    ours = partial(house, evaluator=own_evaluator(game))
    return {
        **{level: partial(house, level=level) for level in LEVELS},
        **{f"network {level}": partial(ours, level=level) for level in LEVELS},
        "network, no look-ahead": partial(ours, depth=0),
        "gnubg, no look-ahead": lambda position, dice: max(
            PORTES.legal_plays(position, dice), key=lambda play: referee.glance(play.result)
        ),
        "bgsage 3ply": bgsage_alone(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=["portes", "backgammon"], default="portes")
    parser.add_argument("--decisions", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--only", nargs="+", help="names of players, as in the output")
    options = parser.parse_args()

    game = GAMES[options.game]
    referee = Referee(game)
    field = {
        n: p for n, p in players(game, referee).items() if not options.only or n in options.only
    }
    losses: dict[str, list[float]] = {name: [] for name in field}
    seconds: dict[str, list[float]] = {name: [] for name in field}
    try:
        for position, dice in tqdm(decisions(options.decisions, options.seed), mininterval=5):
            chosen = []
            for name, player in field.items():
                began = time.process_time()
                chosen.append(player(position, dice).result)
                seconds[name].append(time.process_time() - began)
            for name, loss in zip(field, referee.losses(position, dice, chosen), strict=True):
                losses[name].append(loss)
    finally:
        referee.save()
    for name in field:
        print(f"{name:24} loses {mean_and_error(losses[name], 1000):14} {timing(seconds[name])}")


if __name__ == "__main__":
    main()
