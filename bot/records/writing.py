"""A finished match as a `.mat` file. `docs/dice.md` describes the format."""

import re
from itertools import groupby, zip_longest

from bot import dice
from bot.rules import HOME, OFF, ROTATIONS
from bot.rules.events import BLACK, WHITE, Event, Forfeited
from bot.rules.match import CubeTurned, GameResult, MatchState, Terms, TurnTaken, history

VERSION = 3
_SINCE_VERSION = {"stalled": 2, "awarded": 2, "reserve": 3}
"""A record has the lowest version that knows all that is in it, so more releases can verify it."""
_CUBE_SINCE_VERSION = 3
SIDE_NAMES = ("White", "Black")
UNPLAYED = "???"
_COLUMN = 34
_LONGEST_NAME = 28
"""In bytes. GNU Backgammon keeps 31."""


def write(terms: Terms, events: list[Event], names: tuple[str, str], secret: str, salt: str) -> str:
    white, black = (_safe(name) or side for name, side in zip(names, SIDE_NAMES, strict=True))
    if white.casefold() == black.casefold():
        black += "_2"
    versions = [_SINCE_VERSION.get(e.cause, 1) for e in events if isinstance(e, Forfeited)]
    if any(game.has_cube for game in ROTATIONS[terms.game]):
        versions.append(_CUBE_SINCE_VERSION)
    tags = {
        "Portes Record": max(versions, default=1),
        "Player 1": white,
        "Player 2": black,
        "Rules": terms.game,
        "Opening": terms.opening,
        "Dice Hash": dice.commitment(secret),
        "Dice Secret": secret,
        "Dice Salt": salt,
    }
    header = [f'; [{tag} "{value}"]' for tag, value in tags.items()]
    body = ["", f" {terms.length} point match"]
    for number, group in groupby(history(terms, events), key=lambda pair: pair[0].game_number):
        states, entries = zip(*group, strict=True)
        turns = [entry for entry in entries if isinstance(entry, TurnTaken | CubeTurned)]
        # GNU Backgammon takes comments only in the header, so what is no move is noted there.
        if isinstance(last := events[states[-1].seq], Forfeited):
            header.append(f"; Game {number} forfeit {SIDE_NAMES[last.side]} {last.cause}")
        elif _scores_three_elsewhere(turns[-1]):
            turn = turns.pop()
            header.append(f"; Game {number} last play {SIDE_NAMES[turn.side]} {_cell(turn)}")
        left, right = f"{white} : {states[0].score[WHITE]}", f"{black} : {states[0].score[BLACK]}"
        body += ["", f" Game {number}", f" {left:{_COLUMN + 2}}  {right}"]
        body += _rows(turns, states[-1], isinstance(last, Forfeited))
        outcome = _outcome(entries[-1])
        if body[-1].split()[1:] == ["Drops"]:
            # After so short a line, GNU Backgammon would read the double above it again.
            body[-1] += f" {outcome.strip()}"
        else:
            body.append(outcome)
    return "".join(line.rstrip() + "\n" for line in header + body)


def _outcome(result: GameResult) -> str:
    if result.winner is None:
        return "; Draw"
    indent = " " * (6 + _COLUMN * result.winner)
    unit = "point" if result.points == 1 else "points"
    return f"{indent}Wins {result.points} {unit}"


def _scores_three_elsewhere(last: TurnTaken | CubeTurned) -> bool:
    """Backgammon programs would score this ending 3, and can then drop the later games."""
    if isinstance(last, CubeTurned) or last.game.has_cube:
        return False
    loser = last.play.result.theirs
    return last.game.has_bar and not loser[OFF] and any(loser[25 - HOME :])


def _rows(turns: list[TurnTaken | CubeTurned], last: MatchState, is_forfeit: bool) -> list[str]:
    cells = [_cell(turn) for turn in turns]
    # A roll that went unplayed is given where it was thrown by choice, as nothing else tells that
    # it used up a throw. GNU Backgammon also needs it in an empty game, and after a take.
    follows_a_play = turns and isinstance(turns[-1], TurnTaken)
    if is_forfeit and last.dice and (last.could_have_doubled or not follows_a_play):
        cells.append(f"{max(last.dice)}{min(last.dice)}: {UNPLAYED}")
    if (turns[0].side if turns else last.mover) == BLACK:
        cells.insert(0, "")
    pairs = zip_longest(cells[::2], cells[1::2], fillvalue="")
    return [f"{row:3}) {left:{_COLUMN}}{right}" for row, (left, right) in enumerate(pairs, start=1)]


def _cell(turn: TurnTaken | CubeTurned) -> str:
    if isinstance(turn, CubeTurned):
        return {"double": f" Doubles => {turn.value}", "take": " Takes", "pass": " Drops"}[turn.act]
    cell = f"{max(turn.dice)}{min(turn.dice)}:"
    for step in turn.play.steps:
        cell += f" {step.source}/{step.target}"
        if step.hit:
            cell += "*"
    return cell


def _safe(name: str) -> str:
    """Letters and digits only: spaces, colons, quotes and comment marks all mean something here."""
    plain = re.sub(r"\W+", "_", name).strip("_")
    return plain.encode()[:_LONGEST_NAME].decode(errors="ignore")
