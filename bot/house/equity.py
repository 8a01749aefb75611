"""Match equity: what each way of ending a game is worth at a score.

At tavli a game is worth at most 2 points, and its winner starts the next one. Backgammon has a
table of its own, in `cube_table`.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from bot.house import cube_model
from bot.house.cube_model import Outlook, Wager
from bot.house.cube_table import at_score, for_money
from bot.house.engines import judged_as
from bot.house.evaluator import POINTS_WITH_TRIPLES, points_of, values_of
from bot.house.features import Floats, to_boards
from bot.rules import GAMES, Game, Position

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
    """The mover's chance to win the match after each ending, with the cube as it stands."""
    if game.has_cube:
        return np.asarray((1 + _endings(wager_at(score))) / 2, np.float32)
    _check(score)
    upcoming = score.upcoming or (game.key,)
    return np.array(_after_game(score.my_need, score.their_need, upcoming), np.float32)


def stakes(game: Game, score: Score | None) -> Floats:
    """What each ending is worth, on a scale where a plain win is 1 and a plain loss is -1."""
    if score is None:
        return points_of(game)
    if game.has_cube:
        wager = wager_at(score)
        return np.asarray(wager.scaled(_endings(wager)), np.float32)
    chances = match_chances(game, score)
    _, win, _, loss, _ = chances
    return np.asarray((2 * chances - win - loss) / (win - loss), np.float32)


def worth(game: Game, score: Score | None, results: Sequence[Position], chances: Floats) -> Floats:
    """What each row is worth to the side that has just moved, on the scale of `stakes`.

    At backgammon that includes the doubles to come. One position may stand for all the `results`.
    """
    if not game.has_cube:
        return values_of(chances, stakes(game, score))
    wager = wager_at(score) if score else for_money()
    outlook = Outlook.of(chances, cube_model.efficiency_of(to_boards(results)))
    return np.asarray(wager.scaled(cube_model.after_moving(outlook, wager)), np.float32)


def match_chance(game: Game, score: Score, value: float) -> float:
    """A value on the scale of `stakes`, as the mover's chance to win the match."""
    chances, points = match_chances(game, score), points_of(game)
    win, loss = chances[points == 1].item(), chances[points == -1].item()
    return min(max(float(loss + (win - loss) * (value + 1) / 2), 0), 1)


def wager_at(score: Score) -> Wager:
    _check(score)
    return at_score(score.my_need, score.their_need, score.cube, score.owned, score.crawford)


def _check(score: Score) -> None:
    if min(score.my_need, score.their_need) < 1:
        raise ValueError(f"Both sides must still need a point, but the score is {score}.")
    if score.cube < 1:
        raise ValueError(f"The cube must be at least 1, but the score is {score}.")


def _endings(wager: Wager) -> cube_model.Equities:
    return np.array([wager.after(int(points)) for points in POINTS_WITH_TRIPLES])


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
