"""The lines of a `.mat` record as claims, each with its line number. `replaying` tests them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, cast, get_args

from bot.records.errors import RecordError
from bot.records.writing import SIDE_NAMES
from bot.rules import Dice
from bot.rules.events import BLACK, WHITE, CubeAct, ForfeitCause, Forfeited
from bot.textfile import plain

LARGEST_RECORD = 1_000_000
"""In bytes: several times the longest match, even as UTF-16."""

_LONGEST_LINE = 400
_RIGHT_COLUMN = 20
_SIDE = "|".join(SIDE_NAMES)
_TURN = re.compile(r"([1-6])([1-6]):")
_ROW = re.compile(r"\s*[0-9]+\)")
_CELL = re.compile(r"[1-6]{2}:|\b(?:Doubles|Takes|Drops|Beavers|Raccoons|Wins|Losses)\b")
_LENGTH = re.compile(r"(?m)^[ \t]*([0-9]{1,3})[ \t]+point[ \t]+match\b")
_OTHER_FORMAT = re.compile(r"\(;FF\[|The score \(after ")
_ANSWERS: dict[str, CubeAct] = {"Takes": "take", "Drops": "pass"}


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
    text: str | None
    """None for a roll that was not played."""


class CubeCall(NamedTuple):
    side: int
    act: CubeAct
    value: int | None = None
    """What a double offers."""


class GameEnds(NamedTuple):
    winner: int | None
    points: int


Claim = Tag | GameBegins | Scores | Moves | CubeCall | Forfeited | GameEnds


class _LastEvent(NamedTuple):
    """A header comment that belongs at the end of a game."""

    game: int
    claim: Moves | Forfeited


def is_ours(text: str) -> bool:
    """Whether it says that it is from `/export`."""
    return bool(re.search(r"\[(Portes\s+Record|Dice\s+Secret)\s", text))


def is_match(text: str) -> bool:
    """Whether it looks like anybody's match file."""
    return bool(_LENGTH.search(text))


def claims(text: str) -> Iterator[tuple[int, Claim]]:
    """In the order of play."""
    if len(text) > LARGEST_RECORD:
        raise RecordError(1, f"this is over {LARGEST_RECORD:,} bytes long", "too-large")
    game, held = 0, dict[int, list[tuple[int, Claim]]]()
    for number, line in enumerate(plain(text).split("\n"), start=1):
        found = _read(line.rstrip().expandtabs())
        if found is None:
            raise _refusal(number, line)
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


def _refusal(number: int, line: str) -> RecordError:
    if _ROW.match(line) and re.search("Beavers|Raccoons", line):
        return RecordError(number, "a beaver belongs to money play, not to a match", "beaver")
    if _OTHER_FORMAT.match(line):
        problem = "this is not a .mat file. In GNU Backgammon, use `export match mat`"
        return RecordError(number, problem, "other-format")
    problem = f"this is no line of a match record: {line.strip()[:40]!r}"
    return RecordError(number, problem, "unreadable")


def _read(line: str) -> Sequence[Claim | _LastEvent] | None:
    bare = " ".join(line.split())
    if len(line) > _LONGEST_LINE:
        return None
    if not bare or bare[0] in ";#":
        return _comment(bare[1:].strip())
    if found := _LENGTH.fullmatch(bare):
        return [Tag("Length", found[1])]
    if found := re.fullmatch(r"Game ([0-9]{1,3})", bare):
        return [GameBegins(int(found[1]))]
    if row := _ROW.match(line):
        return _cells(line, row.end())
    if found := re.fullmatch(r"(.*?) ?: ?([0-9]{1,4}) (.*?) ?: ?([0-9]{1,4})", bare):
        return [Scores((int(found[2]), int(found[4])), (found[1], found[3]))]
    return _cells(line, 0) if bare.startswith(("Wins", "Losses")) else None


def _cells(line: str, start: int) -> list[Claim] | None:
    """Sites differ in the width of their columns, so only a cell that is alone goes by place."""
    starts = [cell.start() for cell in _CELL.finditer(line, start)]
    edges = [start, *starts, len(line)]
    before, *cells = (" ".join(line[a:b].split()) for a, b in pairwise(edges))
    if before or len(cells) > 2:
        return None
    sides = [BLACK] if len(cells) == 1 and starts[0] >= _RIGHT_COLUMN else [WHITE, BLACK]
    found: list[Claim] = []
    for side, cell in zip(sides, cells, strict=False):
        if turn := _TURN.match(cell):
            found.append(_moves(side, turn))
        elif double := re.fullmatch(r"Doubles ?=> ?([0-9]{1,5})", cell):
            found.append(CubeCall(side, "double", int(double[1])))
        elif cell in _ANSWERS:
            found.append(CubeCall(side, _ANSWERS[cell]))
        elif end := re.fullmatch(r"(Wins|Losses) ([0-9]{1,5}) points?( and the match)?", cell):
            # `Wins` always follows `Losses`, which Galaxy can put in the winner's column.
            if end[1] == "Wins":
                found.append(GameEnds(side, int(end[2])))
        else:
            return None
    return found


def _comment(text: str) -> list[Claim | _LastEvent] | None:
    if found := re.fullmatch(r'\[([\w ]+) ["“](.*)["”]\]', text):
        return [Tag(found[1], found[2])]
    if found := re.fullmatch(rf"Game ([0-9]+) (?:forfeit|last play) ({_SIDE}) (.*)", text):
        game, side, rest = int(found[1]), SIDE_NAMES.index(found[2]), found[3]
        if rest in get_args(ForfeitCause):
            return [_LastEvent(game, Forfeited(side, cast(ForfeitCause, rest)))]
        if turn := _TURN.match(rest):
            return [_LastEvent(game, _moves(side, turn))]
        return None
    return [GameEnds(None, 0)] if text == "Draw" else []


def _moves(side: int, turn: re.Match[str]) -> Moves:
    dice, text = (int(turn[1]), int(turn[2])), turn.string[turn.end() :].strip()
    if set(text) == {"?"}:
        return Moves(side, dice, None)
    return Moves(side, dice, "" if text.casefold() == "cannot move" else text)
