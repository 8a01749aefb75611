"""The lines of a `.mat` record as claims, each with its line number. `verifying` tests them."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast, get_args

from bot.records.writing import SIDE_NAMES
from bot.rules import Dice
from bot.rules.events import BLACK, WHITE, ForfeitCause, Forfeited

LARGEST_RECORD = 1_000_000
"""In bytes: several times the longest match, even as UTF-16."""

_LONGEST_LINE = 400
_RIGHT_COLUMN = 20
_SIDE = "|".join(SIDE_NAMES)
_CAUSE = "|".join(get_args(ForfeitCause))
_TURN = re.compile(r"([1-6])([1-6]):")


class RecordError(ValueError):
    """The record does not hold, first at `line`."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")
        self.line = line


class Tag(NamedTuple):
    name: str
    value: str


class GameBegins(NamedTuple):
    number: int


class Scores(NamedTuple):
    score: tuple[int, int]


class Moves(NamedTuple):
    side: int
    dice: Dice
    text: str


class GameEnds(NamedTuple):
    winner: int | None
    points: int


Claim = Tag | GameBegins | Scores | Moves | Forfeited | GameEnds


def claims(text: str) -> Iterator[tuple[int, Claim]]:
    for number, line in enumerate(text.split("\n"), start=1):
        found = _read(line.rstrip().expandtabs())
        if found is None:
            raise RecordError(number, f"this is no line of a match record: {line.strip()[:40]!r}")
        for claim in found:
            yield number, claim


def _read(line: str) -> list[Claim] | None:
    bare = " ".join(line.split())
    if len(line) > _LONGEST_LINE:
        return None
    if not bare or bare[0] in ";#":
        return _comment(bare[1:].strip())
    if found := re.fullmatch(r"([0-9]{1,3}) point match", bare):
        return [Tag("Length", found[1])]
    if found := re.fullmatch(r"Game ([0-9]{1,3})", bare):
        return [GameBegins(int(found[1]))]
    if found := re.fullmatch(r"Wins ([0-9]) points?( and the match)?", bare):
        return [GameEnds(_column(line.index("Wins")), int(found[1]))]
    if found := re.fullmatch(r"[^:]+ : ([0-9]{1,3}) [^:]+ : ([0-9]{1,3})", bare):
        return [Scores((int(found[1]), int(found[2])))]
    if re.match(r"[0-9]+\) [1-6]{2}:", bare):
        turns = list(_TURN.finditer(line))
        sides = [_column(turns[0].start()), BLACK, WHITE]
        ends = [*(turn.start() for turn in turns[1:]), len(line)]
        if len(turns) <= 2:
            return [_moves(*turn) for turn in zip(sides, turns, ends, strict=False)]
    return None


def _comment(text: str) -> list[Claim]:
    if found := re.fullmatch(r'\[([\w ]+) ["“](.*)["”]\]', text):
        return [Tag(found[1], found[2])]
    if found := re.fullmatch(rf"Forfeit ({_SIDE}) ({_CAUSE})", text):
        return [Forfeited(SIDE_NAMES.index(found[1]), cast(ForfeitCause, found[2]))]
    if (found := re.match(rf"Last play ({_SIDE}) ", text)) and (turn := _TURN.search(text)):
        return [_moves(SIDE_NAMES.index(found[1]), turn, len(text))]
    return [GameEnds(None, 0)] if text == "Draw" else []


def _moves(side: int, turn: re.Match[str], end: int) -> Moves:
    return Moves(side, (int(turn[1]), int(turn[2])), turn.string[turn.end() : end].strip())


def _column(offset: int) -> int:
    return BLACK if offset >= _RIGHT_COLUMN else WHITE
