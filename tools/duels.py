"""Many games between two players, with the luck of the dice taken out of the score."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from bot.house.evaluator import POINTS
from bot.house.features import PINNED, ROLL_ODDS, Boards, Floats, to_bits, to_boards
from bot.house.network import Network
from bot.rules import BAR, ROLLS, Dice, Position
from tools.training.bits import Ints
from tools.training.selfplay import every_roll, likely_replies

Player = Callable[[Sequence[Position], Sequence[Dice]], list[Position]]
"""Given a position and a roll at each of many tables, the results of its plays."""


class Outcome(NamedTuple):
    """For the first player, by who started and by sequence of dice."""

    points: Floats
    luck: Floats
    """What each roll was worth less the average roll, added up. Its expected value is 0 however
    badly the rolls are judged, so taking it away leaves the mean and removes most of the noise."""


def duel(first: Player, second: Player, judge: Network, sequences: int) -> Outcome:
    """Play each sequence of dice twice: once with each player starting."""
    with tqdm(total=2 * sequences, unit="game", mininterval=5) as bar:
        starting = _play(first, second, judge, sequences, bar.update)
        replying = _play(second, first, judge, sequences, bar.update)
    return Outcome(*(np.stack([a, -b]) for a, b in zip(starting, replying, strict=True)))


def on_boards(reply: Callable[[Boards, Ints], Boards]) -> Player:
    """A player made from one that replies to the trainer's boards."""

    def play(positions: Sequence[Position], dice: Sequence[Dice]) -> list[Position]:
        results = reply(to_boards([position.flipped() for position in positions]), np.array(dice))
        pins = to_bits(results == PINNED).tolist()
        counts = np.where(results == PINNED, np.uint8(1), results)[:, :, : BAR + 1]
        return [
            Position(bytes(mine), bytes(theirs), *pinned)
            for (mine, theirs), pinned in zip(counts, pins, strict=True)
        ]

    return play


def _play(
    starter: Player, other: Player, judge: Network, games: int, finished: Callable[[int], object]
) -> tuple[Floats, Floats]:
    """The starter's points and luck in each game."""
    game, rng = judge.game, np.random.default_rng(1)
    points, luck = np.zeros((2, games), np.float32)
    positions = dict.fromkeys(range(games), game.start)
    for turn in count():
        player, sign = (other, -1) if turn % 2 else (starter, 1)
        tables, before = list(positions), list(positions.values())
        rolls = rng.choice(len(ROLLS), games, p=ROLL_ODDS)[tables]
        luck[tables] += sign * _luck(judge, before, rolls)
        results = player(before, [ROLLS[roll] for roll in rolls])
        for table, result in zip(tables, results, strict=True):
            positions[table] = result.flipped()
            if ending := game.ending(result):
                points[table] = sign * ending.points
                del positions[table]
                finished(1)
        if not positions:
            break
    return points, luck


def _luck(judge: Network, positions: Sequence[Position], rolls: Ints) -> Floats:
    boards = to_boards([position.flipped() for position in positions])
    replies = likely_replies(judge, boards, every_roll(len(boards)), judge.marks(boards), 2, 1.0)
    values = (replies.chances[replies.best()] @ POINTS).reshape(len(boards), len(ROLLS))
    return np.asarray(values[np.arange(len(boards)), rolls] - values @ ROLL_ODDS)
