"""Checking one of our records: its header, its dice against the secret, and its digest."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from bot import dice
from bot.records.digest import digest
from bot.records.errors import Cause, RecordError
from bot.records.reading import Claim, Scores, Tag, claims, is_match, is_ours
from bot.records.replaying import Replay
from bot.records.writing import SIDE_NAMES, VERSION
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH, OPENINGS, MatchState, Terms


class Verified(NamedTuple):
    state: MatchState
    commitment: str


class Summary(NamedTuple):
    verified: Verified
    digest: str
    names: tuple[str, str]
    """White's and Black's, as the record gives them. Nothing proves them."""


def verify(text: str, shown_hash: str | None = None, shown_digest: str | None = None) -> Verified:
    """Raises `RecordError` at the first line that does not hold."""
    return summarise(text, shown_hash, shown_digest).verified


def summarise(text: str, shown_hash: str | None = None, shown_digest: str | None = None) -> Summary:
    """As `verify`, with the digest and the names besides."""
    if is_match(text) and not is_ours(text):
        problem = (
            "this match is not one of ours, so it has no dice secret to check. "
            "To have its plays judged, run: portes review FILE"
        )
        raise RecordError(1, problem, "foreign")
    found = list(claims(text))
    replay, header = replay_ours(found, shown_hash), _Header(found)
    commitment = header.value("Dice Hash")
    if replay.state.winner is None or replay.game is not None:
        raise RecordError(found[-1][0], "the record stops before the end of the match")
    actual = digest(replay.state, commitment, header.value("Dice Salt"))
    if shown_digest is not None and _letters(shown_digest) != _letters(actual):
        problem = (
            f"its digest is {actual}, so these are not the terms and plays that Discord showed"
        )
        raise RecordError(found[-1][0], problem)
    white, black = (header.value(f"Player {number}", default="?") for number in (1, 2))
    return Summary(Verified(replay.state, commitment), actual, (white, black))


def replay_ours(found: list[tuple[int, Claim]], shown_hash: str | None = None) -> Replay:
    """As far as the record goes."""
    header = _Header(found)
    header.choice("Portes Record", [str(version) for version in range(1, VERSION + 1)])
    terms = Terms(
        header.choice("Rules", ROTATIONS),
        int(header.choice("Length", [str(n) for n in range(1, LONGEST_MATCH + 1)])),
        header.choice("Opening", OPENINGS),
    )
    secret, commitment = header.value("Dice Secret"), header.value("Dice Hash")
    if dice.commitment(secret) != commitment:
        raise header.error("Dice Secret", "the secret does not match the hash")
    if shown_hash is not None and shown_hash.strip().lower() != commitment:
        raise header.error("Dice Hash", "this is not the hash that was shown before the match")

    replay = Replay(terms, partial(dice.roll, secret, header.value("Dice Salt")))
    for line, claim in found:
        if isinstance(claim, Scores):
            _check_names(header, line, claim.names)
        replay.check(line, claim)
    return replay


def _check_names(header: "_Header", line: int, names: tuple[str, str]) -> None:
    for side, name in enumerate(names):
        given = header.value(f"Player {side + 1}", default=name)
        if given.split() != name.split():
            problem = f"{SIDE_NAMES[side]} is {name!r} here, but {given!r} in the header"
            raise RecordError(line, problem)


def _letters(written: str) -> str:
    return "".join(filter(str.isalnum, written)).upper()


class _Header:
    def __init__(self, found: list[tuple[int, Claim]]) -> None:
        self._tags: dict[str, tuple[int, str]] = {}
        for line, tag in found:
            if isinstance(tag, Tag):
                if tag.name in self._tags:
                    raise RecordError(line, f"{tag.name} is given twice", "several")
                self._tags[tag.name] = line, tag.value

    def value(self, name: str, default: str | None = None) -> str:
        if name not in self._tags and default is not None:
            return default
        if name not in self._tags:
            raise RecordError(1, f"the header has no {name}, so this is not a file from /export")
        return self._tags[name][1]

    def choice(self, name: str, known: Collection[str]) -> str:
        if (value := self.value(name)) not in known:
            raise self.error(name, f"this version of Portes knows no {name} {value!r}", "variant")
        return value

    def error(self, name: str, problem: str, cause: Cause = "altered") -> RecordError:
        return RecordError(self._tags[name][0], problem, cause)
