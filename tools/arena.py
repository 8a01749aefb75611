"""Measure the house where no outside referee exists: by duels, by rollouts, and by the clock."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from bot.house import LEVELS, choose
from bot.house.engines import own_evaluator
from bot.house.features import Boards
from bot.house.instinct import instinct
from bot.house.network import Network
from bot.house.search import rank
from bot.rules import GAMES, Dice, Game, Play, Position
from tools import duels, earlier
from tools.figures import mean_and_error, timing
from tools.training.bits import KINDS, Ints
from tools.training.rollouts import roll_out
from tools.training.selfplay import Judge, every_reply

PLAYERS = ("random", "heuristic", *LEVELS, "glance", "earlier-glance", "earlier-expert")
"""A glance is a network with no look-ahead. The earlier players are those of `earlier.RELEASE`."""


class Turn(NamedTuple):
    position: Position
    dice: Dice
    play: Play
    needs: tuple[int, int]
    """The points that the mover and the opponent still need."""


def player(game: Game, name: str) -> duels.Player:
    if name == "glance":
        return duels.on_boards(partial(_glance, Network.shipped(game)))
    if name == "earlier-glance":
        return duels.on_boards(partial(_glance, earlier.EarlierNetwork(game)))
    if name == "earlier-expert":
        return duels.on_boards(earlier.EarlierNetwork(game).expert)
    play = _one_at_a_time(game, name)
    return lambda positions, dice: [made.result for made in map(play, positions, dice)]


def _glance(judge: Judge, boards: Boards, dice: Ints) -> Boards:
    choices = every_reply(judge, boards, dice)
    return choices.results[choices.best()]


def _one_at_a_time(game: Game, name: str) -> Callable[[Position, Dice], Play]:
    if name == "random":
        random = Random(0)
        return lambda position, dice: random.choice(game.legal_plays(position, dice))
    if name == "heuristic":
        return lambda position, dice: max(
            game.legal_plays(position, dice), key=lambda play: instinct(game, play.result)
        )
    return partial(choose, game, level=name, evaluator=own_evaluator(game))


def duel(game: Game, first: str, second: str, games: int) -> None:
    """The two games of a sequence of dice are one sample, as their results are not independent."""
    sequences = max(games // 2, 2)
    points, luck = duels.duel(
        player(game, first), player(game, second), Network.shipped(game), sequences
    )
    won = mean_and_error((points > 0).mean(axis=0).tolist(), 100, 1)
    print(f"{game.key}: {first} v {second}, {2 * sequences} games")
    print(f"{mean_and_error(points.mean(axis=0).tolist(), digits=3)} points a game, {won}% won")
    print(f"{mean_and_error((points - luck).mean(axis=0).tolist(), digits=3)} without the luck")


def match(game: Game, length: int, seed: int) -> Iterator[Turn]:
    """Every turn of a match between two strong players."""
    strong, random = _one_at_a_time(game, "strong"), Random(seed)
    needs, position = (length, length), game.start
    while min(needs) > 0:
        dice = random.randint(1, 6), random.randint(1, 6)
        play = strong(position, dice)
        yield Turn(position, dice, play, needs)
        mine, theirs = needs
        if (ending := game.ending(play.result)) is None:
            needs, position = (theirs, mine), play.result.flipped()
        elif ending.points >= 0:
            needs, position = (mine - ending.points, theirs), game.start
        else:
            needs, position = (theirs + ending.points, mine), game.start


def decisions(game: Game, number: int) -> list[Turn]:
    """Every seventh unforced decision in games between two strong players."""
    turns = (turn for seed in count() for turn in match(game, 1, seed))
    unforced = (turn for turn in turns if len(game.legal_plays(turn.position, turn.dice)) > 1)
    return list(islice(unforced, 0, 7 * number, 7))


def against_rollouts(game: Game, number: int) -> None:
    """Noise flatters whichever play rolls out best, so the loss is bracketed from both sides."""
    network, evaluator = Network.shipped(game), own_evaluator(game)
    high, low = [], []
    for seed, (position, dice, *_) in enumerate(tqdm(decisions(game, number), mininterval=5)):
        chosen = choose(game, position, dice, evaluator=evaluator)
        ranked = rank(game, evaluator, game.legal_plays(position, dice), depth=0)
        rivals = [c.play for c in ranked[:4] if c.value > ranked[0].value - 0.1]
        results = [play.result for play in dict.fromkeys([chosen, *rivals])]
        if len(results) == 1 or any(map(game.ending, results)):
            high.append(0.0)
            low.append(0.0)
            continue
        values = roll_out(network, results, trials=24, turns=12, seed=seed)
        gains = values - values[0]
        odd, even = gains[:, 1::2].mean(axis=1), gains[:, ::2].mean(axis=1)
        high.append(float(gains.mean(axis=1).max()))
        low.append(float(odd[even.argmax()] + even[odd.argmax()]) / 2)
    print(f"{game.key}: {number} decisions")
    print(f"loss from {mean_and_error(low, 1000)} to {mean_and_error(high, 1000)}")


def thinking_time(game: Game, number: int) -> None:
    """Of the expert as it is shipped, so with bgsage at Portes."""
    print(f"{game.key}: {number} decisions")
    for release, seconds in _timed(game, "time", decisions(game, number)):
        print(f"{release}: {timing(seconds)}")


def review_time(game: Game, length: int) -> None:
    turns = list(match(game, length, seed=1))
    print(f"{game.key}: a match to {length}, {len(turns)} turns")
    for release, seconds in _timed(game, "review", turns):
        print(f"{release}: {sum(seconds):.1f} s")


def _timed(game: Game, test: str, turns: list[Turn]) -> Iterator[tuple[str, list[float]]]:
    """The processor time that each turn takes, in this release and in the earlier."""
    rows = [(str(t.position), t.dice, str(t.play.result), t.needs) for t in turns]
    job = json.dumps({"game": game.key, "test": test, "turns": rows})
    tools = Path(__file__).resolve().parent
    with earlier.checkout() as folder:
        for release, root in (("now", tools.parent), (earlier.RELEASE, folder)):
            output = subprocess.check_output(
                [sys.executable, "-P", tools / "stopwatch.py"],
                input=job.encode(),
                env=os.environ | {"PYTHONPATH": str(root), "OPENBLAS_NUM_THREADS": "1"},
            )
            yield release, json.loads(output)


def main() -> None:
    tests = {"rollouts": against_rollouts, "time": thinking_time, "review": review_time}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=KINDS)
    parser.add_argument("test", choices=["duel", *tests])
    parser.add_argument("number", type=int, help="of games, decisions, or points in the match")
    parser.add_argument("--players", nargs=2, default=["expert", "heuristic"], choices=PLAYERS)
    options = parser.parse_args()
    game = GAMES[options.game]
    if options.test == "duel":
        duel(game, options.players[0], options.players[1], options.number)
    else:
        tests[options.test](game, options.number)


if __name__ == "__main__":
    main()
