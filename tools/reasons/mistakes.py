"""Seeded mistakes to explain, from games that the house plays against itself."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bot.house.engines import evaluator_for
from bot.house.search import rank
from bot.rules import Dice, Game, Play, Position

LEAST_LOSS = 0.02
_NEAR_MISSES = 4
_SLIPS = 0.25


class Mistake(NamedTuple):
    game: Game
    before: Position
    dice: Dice
    played: Play
    best: Play
    loss: float

    def __str__(self) -> str:
        roll = "-".join(map(str, self.dice))
        return f"{self.game.key} `{self.before}` {roll}: {self.played}; best {self.best}"


def mistakes(game: Game, seed: int, share: float = 0.3) -> Iterator[Mistake]:
    """Endless plays that lose at least `LEAST_LOSS` at a glance, from a `share` of the turns.

    Half are among the nearest misses, and half are any worse play. The games go on with the
    mistake now and then, so that they reach the positions that people do.
    """
    random = Random(f"{game.key} {seed}")
    while True:
        position = game.start
        while True:
            dice = random.randint(1, 6), random.randint(1, 6)
            ranked = rank(game, evaluator_for(game), game.legal_plays(position, dice), depth=0)
            best = made = ranked[0]
            if worse := [c for c in ranked if c.value <= best.value - LEAST_LOSS]:
                slip = random.choice(worse[:_NEAR_MISSES] if random.random() < 0.5 else worse)
                if random.random() < share:
                    loss = best.value - slip.value
                    yield Mistake(game, position, dice, slip.play, best.play, loss)
                if random.random() < _SLIPS:
                    made = slip
            if game.ending(made.play.result):
                break
            position = made.play.result.flipped()
