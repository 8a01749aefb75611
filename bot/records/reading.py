"""The lines of a `.mat` record as claims, each with its line number. `verifying` tests them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast, get_args

from bot.records.writing import SIDE_NAMES
from bot.rules import Dice
from bot.rules.events import BLACK, WHITE, ForfeitCause, Forfeited

LARGEST_RECORD = 1_000_000
"""In bytes: several times the longest match, even as UTF-16."""

_LONGEST_LINE = 400
_RIGHT_COLUMN = 20
_SIDE = "|".join(SIDE_NAMES)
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
    names: tuple[str, str]


class Moves(NamedTuple):
    side: int
    dice: Dice
    text: str


class GameEnds(NamedTuple):
    winner: int | None
    points: int


Claim = Tag | GameBegins | Scores | Moves | Forfeited | GameEnds


class _LastEvent(NamedTuple):
    """A header comment that belongs at the end of a game."""

    game: int
    claim: Moves | Forfeited


def claims(text: str) -> Iterator[tuple[int, Claim]]:
    """In the order of play."""
    game, held = 0, dict[int, list[tuple[int, Claim]]]()
    for number, line in enumerate(text.split("\n"), start=1):
        found = _read(line.rstrip().expandtabs())
        if found is None:
            raise RecordError(number, f"this is no line of a match record: {line.strip()[:40]!r}")
        for claim in found:
            if isinstance(claim, _LastEvent):
                held.setdefault(claim.game, []).append((number, claim.claim))
                continue
            if isinstance(claim, GameBegins):
                game = claim.number
            elif isinstance(claim, GameEnds):
                yield from held.pop(game, [])
            yield number, claim
    for misplaced in held.values():
        yield from misplaced


def _read(line: str) -> Sequence[Claim | _LastEvent] | None:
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
    if found := re.fullmatch(r"([^:]+) : ([0-9]{1,3}) ([^:]+) : ([0-9]{1,3})", bare):
        return [Scores((int(found[2]), int(found[4])), (found[1], found[3]))]
    if re.match(r"[0-9]+\) [1-6]{2}:", bare):
        turns = list(_TURN.finditer(line))
        sides = [_column(turns[0].start()), BLACK, WHITE]
        ends = [*(turn.start() for turn in turns[1:]), len(line)]
        if len(turns) <= 2:
            return [_moves(*turn) for turn in zip(sides, turns, ends, strict=False)]
    return None


def _comment(text: str) -> list[Claim | _LastEvent] | None:
    if found := re.fullmatch(r'\[([\w ]+) ["“](.*)["”]\]', text):
        return [Tag(found[1], found[2])]
    if found := re.fullmatch(rf"Game ([0-9]+) (?:forfeit|last play) ({_SIDE}) (.*)", text):
        game, side, rest = int(found[1]), SIDE_NAMES.index(found[2]), found[3]
        if rest in get_args(ForfeitCause):
            return [_LastEvent(game, Forfeited(side, cast(ForfeitCause, rest)))]
        if turn := _TURN.match(rest):
            return [_LastEvent(game, _moves(side, turn, len(rest)))]
        return None
    return [GameEnds(None, 0)] if text == "Draw" else []


def _moves(side: int, turn: re.Match[str], end: int) -> Moves:
    return Moves(side, (int(turn[1]), int(turn[2])), turn.string[turn.end() : end].strip())


def _column(offset: int) -> int:
    return BLACK if offset >= _RIGHT_COLUMN else WHITE
