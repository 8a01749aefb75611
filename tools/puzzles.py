"""Make the stock of puzzles: positions from the house's own games with one clearly best play."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from bot.house import Candidate, choose
from bot.house.engines import evaluator_for, own_evaluator
from bot.house.evaluator import Evaluator
from bot.house.reasons.ranking import reasons_for
from bot.house.reasons.reason import Kind
from bot.house.search import rank
from bot.house.stock import CLEARLY_BEST, Puzzle
from bot.rules import GAMES, Dice, Game, Play, Position

FOLDER = Path(__file__).parents[1] / "bot/house/puzzles"
MARGIN = 1.4 * CLEARLY_BEST
"""With some to spare, so that a later judge still agrees."""
FEWEST_PLAYS, MOST_PLAYS = 5, 80
FIRST_TURN, TURNS_APART = 6, 7
DECIDED = 0.97


def turns(game: Game, random: Random) -> Iterator[tuple[int, Position, Dice]]:
    """Endless turns of games between two casual players, each with its number in its game."""
    number, position = 0, game.start
    while True:
        low, high = sorted((random.randint(1, 6), random.randint(1, 6)))
        yield number, position, (high, low)
        result = choose(game, position, (high, low), "casual").result
        number, position = (
            (0, game.start) if game.ending(result) else (number + 1, result.flipped())
        )


def clear_best(game: Game, evaluator: Evaluator, plays: list[Play]) -> Candidate | None:
    """The play that leads by the margin both at a glance and in the deepest search."""
    first, second = rank(game, evaluator, plays, depth=0)[:2]
    if first.value - second.value < MARGIN:
        return None
    best, runner_up = rank(game, evaluator, plays, at_least=5)[:2]
    return best if best.play == first.play and best.value - runner_up.value >= MARGIN else None


def puzzle_in(game: Game, position: Position, dice: Dice) -> Puzzle | None:
    """It must tempt the beginner into a play whose fault can be named, and every judge agree."""
    plays = game.legal_plays(position, dice)
    if not FEWEST_PLAYS <= len(plays) <= MOST_PLAYS:
        return None
    best = clear_best(game, evaluator_for(game), plays)
    if best is None or not 1 - DECIDED < best.win < DECIDED:
        return None
    tempting = choose(game, position, dice, "beginner")
    if tempting == best.play:
        return None
    if reasons_for(game, position, tempting, best.play)[0].kind is Kind.PLACEMENT:
        return None
    second_opinion = clear_best(game, own_evaluator(game), plays)
    if second_opinion is None or second_opinion.play != best.play:
        return None
    return Puzzle(position, dice, str(best.play))


def puzzles(game: Game, seed: int) -> Iterator[Puzzle]:
    not_before = FIRST_TURN
    for number, position, dice in turns(game, Random(f"{game.key} {seed}")):
        if number == 0:
            not_before = FIRST_TURN
        if number >= not_before and (puzzle := puzzle_in(game, position, dice)):
            not_before = number + TURNS_APART
            yield puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=FOLDER, help="by default, the shipped one")
    options = parser.parse_args()
    for key in options.games:
        found = islice(puzzles(GAMES[key], options.seed), options.count)
        lines = [f"{position}\t{high}-{low}\t{answer}\n" for position, (high, low), answer in found]
        (options.folder / f"{key}.tsv").write_text("".join(lines), "utf-8")
        print(f"{key}.tsv: {len(lines)} puzzles")


if __name__ == "__main__":
    main()
