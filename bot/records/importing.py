"""A match from a file, be it ours or another site's."""

from typing import NamedTuple

from bot.records.errors import RecordError
from bot.records.reading import Claim, Moves, Scores, Tag, claims, is_ours
from bot.records.replaying import Replay
from bot.records.verifying import replay_ours
from bot.records.writing import SIDE_NAMES
from bot.rules.events import Event, Forfeited
from bot.rules.match import MatchState, Terms


class Record(NamedTuple):
    terms: Terms
    events: list[Event]
    names: tuple[str, str]
    """The left column's, which is White, and the right's. They are a stranger's text."""
    state: MatchState
    """After `events`. Its `winner` is None if the file stops before the match does."""


def read(text: str) -> Record:
    """A `.mat` or `.txt` match. Raises `RecordError` for anything else.

    One of our records must hold as for `verify`, but need not be whole. Any other is backgammon.
    """
    found = list(claims(text))
    if not any(isinstance(claim, Moves | Forfeited) for _, claim in found):
        raise RecordError(1, "nobody moves in this file", "no-match")
    replay = replay_ours(found) if is_ours(text) else _replay_theirs(found)
    left, right = next((c.names for _, c in found if isinstance(c, Scores)), SIDE_NAMES)
    names = left or SIDE_NAMES[0], right or SIDE_NAMES[1]
    return Record(replay.state.terms, replay.events, names, replay.state)


def _replay_theirs(found: list[tuple[int, Claim]]) -> Replay:
    replay = Replay(_terms(found))
    for line, claim in found:
        replay.check(line, claim)
    return replay


def _terms(found: list[tuple[int, Claim]]) -> Terms:
    length = None
    for line, claim in found:
        match claim:
            case Tag("Variation", name) if name.casefold() != "backgammon":
                raise RecordError(line, f"this is {name[:40]!r}, not backgammon", "variant")
            case Tag("Length", _) if length:
                raise RecordError(line, "a second match begins: keep one to a file", "several")
            case Tag("Length", points) if points.isdecimal():
                if not (length := int(points)):
                    raise RecordError(line, "this is a money session, not a match", "money")
    if length is None:
        line = next(line for line, claim in found if not isinstance(claim, Tag))
        problem = "no line like '5 point match' comes first, so this is taken for a money session"
        raise RecordError(line, problem, "money")
    return Terms("backgammon", length)
