"""Make the stock of puzzles: positions from the house's own games with one clear answer."""

import argparse
from collections.abc import Iterator
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random

from bot.house import Candidate, CubeAction, Score, choose, cube_action
from bot.house.engines import evaluator_for, own_evaluator
from bot.house.evaluator import Evaluator
from bot.house.reasons.ranking import reasons_for
from bot.house.reasons.reason import Kind
from bot.house.search import rank
from bot.house.stock import CLEARLY_BEST, Puzzle, stock
from bot.rules import GAMES, Dice, Game, Play, Position

FOLDER = Path(__file__).parents[1] / "bot/house/puzzles"
MARGIN = 1.4 * CLEARLY_BEST
"""With some to spare, so that a later judge still agrees."""
FEWEST_PLAYS, MOST_PLAYS = 5, 80
FIRST_TURN, TURNS_APART = 6, 7
DECIDED = 0.97
CUBE_MARGIN, OBVIOUS = 0.1, 0.45
"""The least and the most that the wrong answer about the cube may lose."""
TEMPTED = 0.62
"""With less chance to win, nobody thinks of a double."""
SCORES = (
    *[Score(7, 7), Score(5, 5), Score(7, 5), Score(4, 6), Score(5, 3), Score(3, 5)],
    *[Score(7, 7, cube=2, owned=True), Score(5, 7, cube=2, owned=True)],
)
MIXTURE = "play", "double", "play", "take", "play", "play", "roll", "play", "pass", "play"
"""Of a stock with a cube. Each answer is as likely as its opposite, so that guessing is no use."""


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


def clear_best(
    game: Game, evaluator: Evaluator, plays: list[Play], score: Score | None
) -> Candidate | None:
    """The play that leads by the margin both at a glance and in the deepest search."""
    first, second = rank(game, evaluator, plays, score, depth=0)[:2]
    if first.value - second.value < MARGIN:
        return None
    best, runner_up = rank(game, evaluator, plays, score, at_least=5)[:2]
    return best if best.play == first.play and best.value - runner_up.value >= MARGIN else None


def puzzle_in(
    game: Game, position: Position, dice: Dice, score: Score | None = None
) -> Puzzle | None:
    """It must tempt the beginner into a play whose fault can be named, and every judge agree."""
    plays = game.legal_plays(position, dice)
    if not FEWEST_PLAYS <= len(plays) <= MOST_PLAYS:
        return None
    best = clear_best(game, evaluator_for(game), plays, score)
    if best is None or not 1 - DECIDED < best.win < DECIDED:
        return None
    tempting = choose(game, position, dice, "beginner", score)
    if tempting == best.play:
        return None
    if reasons_for(game, position, tempting, best.play, score)[0].kind is Kind.PLACEMENT:
        return None
    second_opinion = clear_best(game, own_evaluator(game), plays, score)
    if second_opinion is None or second_opinion.play != best.play:
        return None
    return Puzzle(position, dice, str(best.play), score)


def is_clear(answer: str, action: CubeAction) -> bool:
    """Nobody is asked to answer a double that should not have been offered."""
    gain = min(action.double_take, action.double_pass) - action.no_double
    saved = action.double_pass - action.double_take
    lead = {"double": gain, "roll": -gain, "take": saved, "pass": -saved}[answer]
    is_asked = action.win > TEMPTED if answer == "roll" else action.double
    return is_asked and CUBE_MARGIN <= lead <= OBVIOUS


def cube_puzzle_in(game: Game, position: Position, score: Score, answer: str) -> Puzzle | None:
    """`position` and `score` are the doubler's. Both engines must agree, as must a first glance."""
    judges = (own_evaluator(game), 0), (own_evaluator(game), None), (evaluator_for(game), None)
    for evaluator, depth in judges:
        action = cube_action(game, position, score, depth=depth, evaluator=evaluator)
        if not is_clear(answer, action):
            return None
    if answer in ("take", "pass"):
        owned = False if score.owned else None
        score = Score(score.their_need, score.my_need, cube=score.cube, owned=owned)
        position = position.flipped()
    return Puzzle(position, None, answer, score)


def with_the_cube(game: Game, seed: int) -> Iterator[Puzzle]:
    """The checker plays are those of Portes' stock that are as clear at a score, and then more."""
    random = Random(f"{game.key} {seed}")
    played = (turn for turn in turns(game, random) if turn[0] >= FIRST_TURN)
    known = ((each.position, each.dice) for each in stock(GAMES["portes"]) if each.dice)
    rolled = chain(known, (turn[1:] for turn in played))
    for wanted in cycle(MIXTURE):
        score = random.choice(SCORES)
        if wanted == "play":
            found = (puzzle_in(game, position, dice, score) for position, dice in rolled)
        else:
            later = islice(played, TURNS_APART, None)
            found = (cube_puzzle_in(game, position, score, wanted) for _, position, _ in later)
        yield next(filter(None, found))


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
        find = with_the_cube if GAMES[key].has_cube else puzzles
        found = islice(find(GAMES[key], options.seed), options.count)
        lines = [f"{puzzle.row()}\n" for puzzle in found]
        (options.folder / f"{key}.tsv").write_text("".join(lines), "utf-8")
        print(f"{key}.tsv: {len(lines)} puzzles")


if __name__ == "__main__":
    main()
