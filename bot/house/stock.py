"""The stock of puzzles, which `tools.puzzles` makes."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.rules import Dice, Game, Position
from bot.rules.pasted import read_dice

CLEARLY_BEST = 0.05
"""Points by which a puzzle's answer must beat every other play."""


class Puzzle(NamedTuple):
    position: Position
    dice: Dice
    answer: str


@cache
def stock(game: Game) -> tuple[Puzzle, ...]:
    text = (files("bot.house") / "puzzles" / f"{game.key}.tsv").read_text("utf-8")
    rows = (line.split("\t") for line in text.splitlines())
    return tuple(Puzzle(game.parse_position(p), read_dice(d), answer) for p, d, answer in rows)
