"""Measure the house where no outside referee exists: by duels, by rollouts, and by the clock."""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random

from tqdm import tqdm

from bot.house import LEVELS, choose
from bot.house.instinct import instinct
from bot.house.network import Network
from bot.house.search import rank
from bot.rules import GAMES, Dice, Game, Play, Position
from tools.figures import mean_and_error, timing
from tools.training.rollouts import CompiledLookahead, roll_out

Player = Callable[[Position, Dice], Play]


def players(game: Game) -> dict[str, Player]:
    evaluator, random = CompiledLookahead(game, Network.shipped(game)), Random(0)
    return {
        "random": lambda position, dice: random.choice(game.legal_plays(position, dice)),
        "heuristic": lambda position, dice: max(
            game.legal_plays(position, dice), key=lambda play: instinct(game, play.result)
        ),
        **{level: partial(choose, game, level=level, evaluator=evaluator) for level in LEVELS},
    }


def play_game(
    game: Game, starter: Player, other: Player, seed: int
) -> Iterator[tuple[Position, Dice, Play]]:
    random, position = Random(seed), game.start
    for turn in count():
        dice = random.randint(1, 6), random.randint(1, 6)
        play = (other if turn % 2 else starter)(position, dice)
        yield position, dice, play
        if game.ending(play.result):
            return
        position = play.result.flipped()


def duel(game: Game, first: str, second: str, games: int) -> None:
    """The two take turns to start, and every game has its own dice."""
    field, points = players(game), []
    for seed in tqdm(range(games), mininterval=5):
        order = (field[first], field[second])[:: -1 if seed % 2 else 1]
        turns = list(play_game(game, order[0], order[1], seed))
        ending = game.ending(turns[-1][2].result)
        points.append((ending.points if ending else 0) * (1 if (len(turns) + seed) % 2 else -1))
    won = mean_and_error([point > 0 for point in points], 100, 1)
    print(f"{game.key}: {first} v {second}, {games} games")
    print(f"{mean_and_error(points)} points a game, {won}% won")


def decisions(game: Game, number: int) -> list[tuple[Position, Dice]]:
    """Every seventh unforced decision in games between two strong players."""
    strong = players(game)["strong"]
    turns = (turn[:2] for seed in count() for turn in play_game(game, strong, strong, seed))
    unforced = (turn for turn in turns if len(game.legal_plays(*turn)) > 1)
    return list(islice(unforced, 0, 7 * number, 7))


def against_rollouts(game: Game, number: int) -> None:
    """Noise flatters whichever play rolls out best, so the loss is bracketed from both sides."""
    network = Network.shipped(game)
    evaluator, expert = CompiledLookahead(game, network), players(game)["expert"]
    high, low = [], []
    for seed, (position, dice) in enumerate(tqdm(decisions(game, number), mininterval=5)):
        chosen = expert(position, dice)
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
    """Of the expert as it is shipped, with no compiled help."""
    seconds = []
    for position, dice in decisions(game, number):
        began = time.perf_counter()
        choose(game, position, dice)
        seconds.append(time.perf_counter() - began)
    print(f"{game.key}: {number} decisions, {timing(seconds)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["plakoto", "fevga"])
    parser.add_argument("test", choices=["duel", "rollouts", "time"])
    parser.add_argument("number", type=int, help="of games or decisions")
    parser.add_argument(
        "--players",
        nargs=2,
        default=["expert", "heuristic"],
        choices=["random", "heuristic", *LEVELS],
    )
    options = parser.parse_args()
    game = GAMES[options.game]
    if options.test == "duel":
        duel(game, options.players[0], options.players[1], options.number)
    else:
        (thinking_time if options.test == "time" else against_rollouts)(game, options.number)


if __name__ == "__main__":
    main()
