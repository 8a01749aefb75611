"""What is certain about a position, whoever judges it: races, and impossible endings."""

from collections.abc import Callable, Sequence

import numpy as np

from bot.house import race_tables
from bot.house.features import Floats
from bot.house.phases import is_race
from bot.house.race_tables import Bounds
from bot.rules import OFF, Game, Position

_SETTLED = 0.002
"""Where the tables leave less room than this for each chance, no evaluator is asked."""


def bounded(
    game: Game, results: Sequence[Position], estimate: Callable[[list[Position]], Floats]
) -> Floats:
    """The five chances of each side that has just moved: estimated, but within what is known."""
    # The chances to lose, to lose a gammon, and to win one.
    least, most = np.zeros((len(results), 3), np.float32), np.ones((len(results), 3), np.float32)
    most[:, 1] = [not result.mine[OFF] for result in results]
    most[:, 2] = [not result.theirs[OFF] for result in results]
    if races := [index for index, result in enumerate(results) if is_race(game, result)]:
        least[races], most[races] = _race(game, [results[index] for index in races])

    figures, draws = least.copy(), np.zeros(len(results), np.float32)
    if len(open_ := np.flatnonzero((most - least).max(axis=1) >= _SETTLED)):
        win_gammon, _, draw, lose, lose_gammon = estimate(
            [results[index] for index in open_.tolist()]
        ).T
        estimated = np.column_stack([lose + lose_gammon, lose_gammon, win_gammon])
        figures[open_] = estimated.clip(least[open_], most[open_])
        draws[open_] = 0 if game.has_bar else draw
        draws[races] = 0

    losses, lost_gammons, won_gammons = figures.T
    wins = np.maximum(1 - losses - draws, 0)
    lost_gammons, won_gammons = np.minimum(lost_gammons, losses), np.minimum(won_gammons, wins)
    rows = won_gammons, wins - won_gammons, draws, losses - lost_gammons, lost_gammons
    return np.column_stack(rows)


def _race(game: Game, results: list[Position]) -> Bounds:
    """The two sides no longer affect each other, and the opponent rolls first."""
    boards = np.array([(list(result.mine), list(result.theirs)) for result in results])
    mine, theirs = (race_tables.finishing(game, boards[:, side]) for side in (0, 1))
    my_first, their_first = (race_tables.first_off(game, boards[:, side]) for side in (0, 1))

    def outrun(finisher: Floats, chaser: Floats, *, rolls_first: bool) -> Floats:
        """The chance that one side finishes before the other has got as far as `chaser` says."""
        behind = 1 - (chaser[:, :-1] if rolls_first else chaser[:, 1:])
        return np.asarray((np.diff(finisher) * behind).sum(axis=1))

    def figures(quick: int) -> Floats:
        """With each finisher at its slowest (0) or quickest (1), and each chaser the opposite."""
        return np.column_stack(
            [
                outrun(theirs[quick], mine[1 - quick], rolls_first=True),
                outrun(theirs[quick], my_first[1 - quick], rolls_first=True),
                outrun(mine[quick], their_first[1 - quick], rolls_first=False),
            ]
        )

    least, most = figures(0), figures(1)
    # Rounding must not leave a chance where there is none.
    certain = least[:, 0] > 1 - 1e-6
    least[certain, 0] = most[certain, 0] = 1
    return Bounds(least, most)
