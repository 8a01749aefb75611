"""Seeded mistakes to explain, from games that the house plays against itself."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bot.house.engines import evaluator_for
from bot.house.equity import Score
from bot.house.search import rank
from bot.rules import Dice, Game, Play, Position

LEAST_LOSS = 0.02
_NEAR_MISSES = 4
_SLIPS = 0.25
_FOR_POINTS = 0.25


class Mistake(NamedTuple):
    game: Game
    before: Position
    dice: Dice
    played: Play
    best: Play
    loss: float
    score: Score | None

    def __str__(self) -> str:
        roll = "-".join(map(str, self.dice))
        return (
            f"{self.game.key} `{self.before}` {roll}: {self.played}; best {self.best}; {self.score}"
        )


def mistakes(game: Game, seed: int, share: float = 0.3) -> Iterator[Mistake]:
    """Endless plays that lose at least `LEAST_LOSS` at a glance, from a `share` of the turns.

    Half are among the nearest misses, and half are any worse play. The games go on with the
    mistake now and then, so that they reach the positions that people do.
    """
    random = Random(f"{game.key} {seed}")
    while True:
        position, (score, other) = game.start, _scores(game, random)
        while True:
            dice = random.randint(1, 6), random.randint(1, 6)
            ranked = rank(
                game, evaluator_for(game), game.legal_plays(position, dice), score, depth=0
            )
            best = made = ranked[0]
            if worse := [c for c in ranked if c.value <= best.value - LEAST_LOSS]:
                slip = random.choice(worse[:_NEAR_MISSES] if random.random() < 0.5 else worse)
                if random.random() < share:
                    loss = best.value - slip.value
                    yield Mistake(game, position, dice, slip.play, best.play, loss, score)
                if random.random() < _SLIPS:
                    made = slip
            if game.ending(made.play.result):
                break
            position, score, other = made.play.result.flipped(), other, score


def _scores(game: Game, random: Random) -> tuple[Score | None, Score | None]:
    """One score as each side sees it. The needs are small, as there the score matters most."""
    if random.random() < _FOR_POINTS:
        return None, None
    needs = random.randint(1, 5), random.randint(1, 5)
    cube = random.choice((1, 1, 2, 4)) if game.has_cube else 1
    crawford = game.has_cube and cube == 1 and needs.count(1) == 1 and random.random() < 0.5
    mine, theirs = (True, False) if cube > 1 else (None, None)
    return Score(*needs, (), cube, mine, crawford), Score(*needs[::-1], (), cube, theirs, crawford)
