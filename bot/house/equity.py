"""Match equity: what each way of ending a game is worth at a score.

There is no cube, a game is worth at most 2 points, and its winner starts the next one.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from bot.house.engines import judged_as
from bot.house.evaluator import POINTS
from bot.house.features import Floats
from bot.rules import GAMES, Game

STARTER_CHANCES = {
    "portes": (0.1538, 0.3783, 0.0000, 0.3414, 0.1265),
    "plakoto": (0.2405, 0.2869, 0.0000, 0.2936, 0.1790),
    "fevga": (0.1260, 0.4557, 0.0000, 0.3688, 0.0495),
}
"""How a game ends for whoever starts it, in the order of `POINTS`. From `tools.match_equity`."""

_DRAWS_FOLLOWED = 6


class Score(NamedTuple):
    """The points that the mover and the opponent still need.

    `upcoming` is the cycle of games that follows the present one; by default, the same again.
    """

    my_need: int
    their_need: int
    upcoming: tuple[str, ...] = ()
    cube: int = 1
    owned: bool | None = None
    """Whether the cube is the mover's or the opponent's; None in the middle."""
    crawford: bool = False
    """Whether this is the Crawford game. Otherwise a need of 1 means that it is past."""


def match_chances(game: Game, score: Score) -> Floats:
    """The mover's chance to win the match after each of the five endings of this game."""
    if min(score.my_need, score.their_need) < 1:
        raise ValueError(f"Both sides must still need a point, but the score is {score}.")
    upcoming = score.upcoming or (game.key,)
    return np.array(_after_game(score.my_need, score.their_need, upcoming), np.float32)


def stakes(game: Game, score: Score | None) -> Floats:
    """What each ending is worth, on a scale where a plain win is 1 and a plain loss is -1."""
    if score is None:
        return POINTS
    chances = match_chances(game, score)
    _, win, _, loss, _ = chances
    return np.asarray((2 * chances - win - loss) / (win - loss), np.float32)


@cache
def starter_wins(need: int, other_need: int, games: tuple[str, ...], draws: int = 0) -> float:
    """The match-equity table: the chance that the starter of `games[0]` wins the match."""
    if need <= 0:
        return 1.0
    chances = STARTER_CHANCES[judged_as(GAMES[games[0]]).key]
    after = _after_game(need, other_need, games[1:] + games[:1], draws)
    return sum(chance * value for chance, value in zip(chances, after, strict=True)) / sum(chances)


def _after_game(need: int, other: int, games: tuple[str, ...], draws: int = 0) -> list[float]:
    after_draw = 0.5
    if draws < _DRAWS_FOLLOWED:
        # The score stands, and opening dice give each side an even chance to start.
        starting = starter_wins(need, other, games, draws + 1)
        after_draw = (starting + 1 - starter_wins(other, need, games, draws + 1)) / 2
    return [
        starter_wins(need - 2, other, games),
        starter_wins(need - 1, other, games),
        after_draw,
        1 - starter_wins(other - 1, need, games),
        1 - starter_wins(other - 2, need, games),
    ]
