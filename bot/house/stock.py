"""The stock of puzzles, which `tools.puzzles` makes."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.house.equity import Score
from bot.rules import Dice, Game, Position
from bot.rules.pasted import read_dice

CLEARLY_BEST = 0.05
"""Points by which a puzzle's answer must beat every other play."""
_OWNERS = {None: "middle", True: "mine", False: "theirs"}


class Puzzle(NamedTuple):
    """`position` and `score` are the solver's."""

    position: Position
    dice: Dice | None
    """None if the answer is what to do about the cube."""
    answer: str
    score: Score | None = None

    def row(self) -> str:
        fields = [str(self.position), "-".join(map(str, self.dice or ())), self.answer]
        if score := self.score:
            fields += [str(score.my_need), str(score.their_need), str(score.cube)]
            fields.append(_OWNERS[score.owned])
        return "\t".join(fields)


@cache
def stock(game: Game) -> tuple[Puzzle, ...]:
    text = (files("bot.house") / "puzzles" / f"{game.key}.tsv").read_text("utf-8")
    return tuple(_read(game, *line.split("\t")) for line in text.splitlines())


def _read(game: Game, position: str, roll: str, answer: str, *match: str) -> Puzzle:
    score = None
    if match:
        mine, theirs, cube, owner = match
        owned = next(each for each, name in _OWNERS.items() if name == owner)
        score = Score(int(mine), int(theirs), cube=int(cube), owned=owned)
    return Puzzle(game.parse_position(position), read_dice(roll) if roll else None, answer, score)
