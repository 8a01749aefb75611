"""A finished match as a `.mat` file. `docs/dice.md` describes the format."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from bot import dice
from bot.rules import HOME, OFF
from bot.rules.events import BLACK, WHITE, Event, Forfeited
from bot.rules.match import Entry, GameResult, MatchState, Terms, TurnTaken, history

VERSION = 1
SIDE_NAMES = ("White", "Black")
_COLUMN = 34
_LONGEST_NAME = 28
"""In bytes. GNU Backgammon keeps 31."""


def write(terms: Terms, events: list[Event], names: tuple[str, str], secret: str, salt: str) -> str:
    white, black = (_safe(name) or side for name, side in zip(names, SIDE_NAMES, strict=True))
    if white.casefold() == black.casefold():
        black += "_2"
    tags = {
        "Portes Record": VERSION,
        "Player 1": white,
        "Player 2": black,
        "Rules": terms.game,
        "Opening": terms.opening,
        "Dice Hash": dice.commitment(secret),
        "Dice Secret": secret,
        "Dice Salt": salt,
    }
    lines = [f'; [{tag} "{value}"]' for tag, value in tags.items()]
    lines += ["", f" {terms.length} point match"]
    for number, group in groupby(history(terms, events), key=lambda pair: pair[0].game_number):
        happenings = list(group)
        first, last = happenings[0][0], happenings[-1][0]
        scores = f"{white} : {first.score[WHITE]}", f"{black} : {first.score[BLACK]}"
        lines += ["", f" Game {number}", f" {scores[0]:{_COLUMN + 2}}  {scores[1]}"]
        lines += _game(happenings, events[last.seq])
    return "".join(line.rstrip() + "\n" for line in lines)


def _game(happenings: list[tuple[MatchState, Entry]], last_event: Event) -> Iterator[str]:
    turns = [entry for _, entry in happenings if isinstance(entry, TurnTaken)]
    [result] = [entry for _, entry in happenings if isinstance(entry, GameResult)]
    if isinstance(last_event, Forfeited):
        yield from _rows(turns)
        yield f"; Forfeit {SIDE_NAMES[last_event.side]} {last_event.cause}"
    elif _scores_three_elsewhere(turns[-1]):
        yield from _rows(turns[:-1])
        yield f"; Last play {SIDE_NAMES[turns[-1].side]} {_cell(turns[-1])}"
    else:
        yield from _rows(turns)
    if result.winner is None:
        yield "; Draw"
    else:
        indent = " " * (6 + _COLUMN * result.winner)
        yield f"{indent}Wins {result.points} point{'s' * (result.points > 1)}"


def _scores_three_elsewhere(last: TurnTaken) -> bool:
    """Backgammon programs would score this ending 3, and can then drop the later games."""
    loser = last.play.result.theirs
    return last.game.has_bar and not loser[OFF] and any(loser[25 - HOME :])


def _rows(turns: list[TurnTaken]) -> Iterable[str]:
    cells = [""] * (turns[0].side if turns else 0) + [_cell(turn) for turn in turns]
    pairs = zip_longest(cells[::2], cells[1::2], fillvalue="")
    return (f"{row:3}) {left:{_COLUMN}}{right}" for row, (left, right) in enumerate(pairs, start=1))


def _cell(turn: TurnTaken) -> str:
    steps = "".join(f" {step.source}/{step.target}{'*' * step.hit}" for step in turn.play.steps)
    return f"{max(turn.dice)}{min(turn.dice)}:{steps}"


def _safe(name: str) -> str:
    """Letters and digits only: spaces, colons, quotes and comment marks all mean something here."""
    plain = re.sub(r"\W+", "_", name).strip("_")
    return plain.encode()[:_LONGEST_NAME].decode(errors="ignore")
