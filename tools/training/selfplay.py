"""Many games played side by side, one turn of each at a time."""

from typing import NamedTuple, Protocol

import numpy as np

from bot.house.evaluator import CERTAIN, POINTS
from bot.house.features import WIDTH, Boards, Floats, to_boards
from bot.house.network import MARKS
from bot.house.replies import GOES_ON, endings
from bot.rules import BAR, ROLLS, Game
from tools.training.bits import KINDS, Ints
from tools.training.moves import MOST_PLAYS, shortlists


class Judge(Protocol):
    """A network as self-play needs it, whether it runs on numpy or on PyTorch."""

    game: Game

    def board_chances(self, boards: Boards) -> Floats: ...


class Choices(NamedTuple):
    """Results of many rolls. Those of roll i are `starts[i]:starts[i + 1]`."""

    results: Boards
    starts: Ints
    chances: Floats
    endings: Ints

    def best(self, noise: Floats | float = 0.0) -> Ints:
        """The index of each roll's best result."""
        values = self.chances @ POINTS + noise
        tops = np.maximum.reduceat(values, self.starts[:-1])
        winners = np.flatnonzero(values == np.repeat(tops, np.diff(self.starts)))
        return winners[np.searchsorted(winners, self.starts[:-1])]


def every_reply(judge: Judge, boards: Boards, dice: Ints) -> Choices:
    """Judge every reply to each board, with that board's roll."""
    no_marks = np.zeros((len(boards), BAR + 1, MARKS), np.float32)
    return likely_replies(judge, boards, dice[:, None], no_marks, MOST_PLAYS)


def likely_replies(
    judge: Judge, boards: Boards, dice: Ints, marks: Floats, keep: int, margin: float = 1e9
) -> Choices:
    """Judge only the replies that `shortlists` keeps. `dice[i]` holds the rolls for board i."""
    kind, lists = KINDS[judge.game.key], dice.shape[0] * dice.shape[1]
    room = np.empty((lists * min(keep, 256) + 8 * keep, 2, WIDTH), np.uint8)
    starts = shortlists(kind, boards, np.ascontiguousarray(dice), marks, keep, margin, room)
    results = room[: starts[-1]]
    chances, ended = judge.board_chances(results), endings(results)
    over = ended != GOES_ON
    chances[over] = CERTAIN[ended[over]]
    return Choices(results, starts, chances, ended)


def every_roll(count: int) -> Ints:
    """The 21 rolls, for each of so many boards."""
    return np.tile(np.array(ROLLS), (count, 1, 1))


def fresh_boards(game: Game, count: int) -> Boards:
    return np.repeat(to_boards([game.start]), count, axis=0)
