"""What is certain about a position, whoever judges it: races, and impossible endings."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from bot.house import race_tables, triples
from bot.house.features import ROLL_ODDS, Floats, to_boards
from bot.house.phases import is_race
from bot.house.race_tables import Bounds
from bot.rules import HOME, OFF, ROLLS, Game, Position, Turn

_SETTLED = 0.002
"""Where the tables leave less room than this for each chance, no evaluator is asked."""


def bounded(
    game: Game,
    results: Sequence[Position],
    depth: int,
    estimate: Callable[[list[Position]], Floats],
) -> Floats:
    """The chances of each side that has just moved: estimated, but within what is known."""
    # The chances to lose, to lose a gammon, and to win one.
    least, most = np.zeros((len(results), 3), np.float32), np.ones((len(results), 3), np.float32)
    most[:, 1] = [not result.mine[OFF] for result in results]
    most[:, 2] = [not result.theirs[OFF] for result in results]
    if races := [index for index, result in enumerate(results) if is_race(game, result)]:
        least[races], most[races] = _race(game, [results[index] for index in races], depth)

    figures, draws = least.copy(), np.zeros(len(results), np.float32)
    is_open = (most - least).max(axis=1) >= _SETTLED
    shares = np.zeros((len(results), 2), np.float32)
    if game.has_cube:
        may_triple = triples.are_possible(to_boards(results))
        is_open |= may_triple.any(axis=1)
    if len(open_ := np.flatnonzero(is_open)):
        guesses = estimate([results[index] for index in open_.tolist()])
        if game.has_cube:
            guesses, shares[open_] = triples.without_triples(guesses)
        win_gammon, _, draw, lose, lose_gammon = guesses.T
        estimated = np.column_stack([lose + lose_gammon, lose_gammon, win_gammon])
        figures[open_] = estimated.clip(least[open_], most[open_])
        draws[open_] = draw

    losses, lost_gammons, won_gammons = figures.T
    wins = np.maximum(1 - losses - draws, 0)
    lost_gammons, won_gammons = np.minimum(lost_gammons, losses), np.minimum(won_gammons, wins)
    rows = won_gammons, wins - won_gammons, draws, losses - lost_gammons, lost_gammons
    chances = np.column_stack(rows)
    return triples.with_triples(chances, shares * may_triple) if game.has_cube else chances


def _race(game: Game, results: list[Position], depth: int) -> Bounds:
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
    in_doubt = np.flatnonzero((least[:, 1] > _SETTLED) & (most[:, 1] < 1 - _SETTLED)).tolist()
    if depth and (closer := [index for index in in_doubt if _is_overrated(results[index])]):
        for index in closer:
            my_first.least[index], my_first.most[index] = _first_off_by_roll(game, results[index])
        least, most = figures(0), figures(1)
    # Rounding must not leave a chance where there is none.
    certain = least[:, 0] > 1 - 1e-6
    least[certain, 0] = most[certain, 0] = 1
    return Bounds(least, most)


def _is_overrated(result: Position) -> bool:
    """`first_off` lets a lone checker fill an empty point of home without leaving its own empty."""
    home = result.mine[1 : HOME + 1]
    return 0 in home and 1 in home[home.index(0) :]


@lru_cache(maxsize=16)  # Each stage of a search asks again.
def _first_off_by_roll(game: Game, result: Position) -> Floats:
    """Both bounds of `first_off`, with the side's next roll played by the rules."""
    best = []
    for roll in ROLLS:
        sides = np.array([list(after.mine) for after in Turn(game, result, roll).results])
        best.append(np.max(race_tables.first_off(game, sides), axis=1))
    rows = np.average(best, axis=0, weights=ROLL_ODDS)
    return np.pad(rows[:, :-1], ((0, 0), (1, 0)))
