"""The expert's errors in seeded endings, against an exact solver."""

import argparse
from collections.abc import Iterator
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean

from bot.house import choose
from bot.house.phases import is_race
from bot.rules import BAR, CHECKERS, GAMES, HOME, Dice, Game, Position, Turn
from tools.race_solver import Solver

KINDS = "bear-off", "stragglers", "gammon"
_LAST_FEW = (
    [1, 1, 1],
    [1, 1, 1, 1],
    [2, 1, 1],
    [2, 2],
    [3, 2],
    [2, 2, 2],
    [3, 2, 1],
    [1, 1, 1, 1, 1],
)
"""What the winner has left in a race to save the gammon: two or three rolls' worth."""
_HOME, _OUTFIELD = range(1, HOME + 1), range(HOME + 1, 13)


def error(solver: Solver, game: Game, position: Position, dice: Dice) -> float:
    best = max(map(solver.value, Turn(game, position, dice).results))
    return best - solver.value(choose(game, position, dice).result)


def _side(points: list[int]) -> bytes:
    return bytes([CHECKERS - len(points), *(points.count(point) for point in range(1, BAR + 1))])


def _sides(kind: str, random: Random) -> tuple[list[int], list[int]]:
    """The points of each side's checkers."""

    def on(points: range, fewest: int, most: int) -> list[int]:
        return random.choices(points, k=random.randint(fewest, most))

    if kind == "bear-off":
        return on(_HOME, 2, 5), on(_HOME, 1, 5)
    if kind == "stragglers":
        return on(_OUTFIELD, 1, 2) + on(_HOME, 0, 2), on(_OUTFIELD, 0, 1) + on(_HOME, 1, 2)
    stragglers = on(_OUTFIELD, 1, 3)
    rest = random.choices(_HOME, weights=(1, 2, 3, 4, 5, 7), k=CHECKERS - len(stragglers))
    return stragglers + rest, random.choice(_LAST_FEW)


def endings(game: Game, kind: str, seed: int) -> Iterator[tuple[Position, Dice]]:
    """Endless races of one of the `KINDS`, each with a choice."""
    random = Random(f"{game.key} {kind} {seed}")
    while True:
        mine, theirs = _sides(kind, random)
        position, dice = (
            Position(_side(mine), _side(theirs)),
            (random.randint(1, 6), random.randint(1, 6)),
        )
        if is_race(game, position) and len(Turn(game, position, dice).results) > 1:
            yield position, dice


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=[k for k in GAMES if not GAMES[k].has_cube])
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--count", type=int, default=1000, help="of each kind, for each game")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for kind in options.kinds:
        solvers = cache(Solver)
        for game in map(GAMES.__getitem__, options.games):
            solver = solvers(no_waste=not game.may_waste_pips)
            asked = islice(endings(game, kind, options.seed), options.count)
            errors = {question: error(solver, game, *question) for question in asked}
            worst, mean = max(errors, key=errors.__getitem__), fmean(errors.values())
            print(
                f"{game.key}, {kind}: mean {mean:.6f}, worst {errors[worst]:.4f} in {worst}",
                flush=True,
            )


if __name__ == "__main__":
    main()
