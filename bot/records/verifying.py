"""Replaying a record: every play legal, every roll as the secret dictates, every score right."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from bot import dice
from bot.records.digest import digest
from bot.records.reading import (
    Claim,
    GameBegins,
    GameEnds,
    Moves,
    RecordError,
    Scores,
    Tag,
    claims,
)
from bot.records.writing import SIDE_NAMES, UNPLAYED, VERSION
from bot.rules import ROTATIONS, Dice
from bot.rules.events import Forfeited, Played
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
    found = list(claims(text))
    header = _Header([(line, claim) for line, claim in found if isinstance(claim, Tag)])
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

    replay = _Replay(terms, partial(dice.roll, secret, header.value("Dice Salt")))
    for line, claim in found:
        if isinstance(claim, Scores):
            _check_names(header, line, claim.names)
        try:
            replay.check(claim)
        except ValueError as error:
            raise RecordError(line, str(error)) from error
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


def _check_names(header: "_Header", line: int, names: tuple[str, str]) -> None:
    for side, name in enumerate(names):
        given = header.value(f"Player {side + 1}", default=name)
        if given.split() != name.split():
            problem = f"{SIDE_NAMES[side]} is {name!r} here, but {given!r} in the header"
            raise RecordError(line, problem)


def _letters(written: str) -> str:
    return "".join(filter(str.isalnum, written)).upper()


class _Header:
    def __init__(self, tags: list[tuple[int, Tag]]) -> None:
        self._tags: dict[str, tuple[int, str]] = {}
        for line, (name, value) in tags:
            if self._tags.setdefault(name, (line, value))[0] != line:
                raise RecordError(line, f"{name} is given twice")

    def value(self, name: str, default: str | None = None) -> str:
        if name not in self._tags and default is not None:
            return default
        if name not in self._tags:
            raise RecordError(1, f"the header has no {name}, so this is not a file from /export")
        return self._tags[name][1]

    def choice(self, name: str, known: Collection[str]) -> str:
        if (value := self.value(name)) not in known:
            raise self.error(name, f"this version of Portes knows no {name} {value!r}")
        return value

    def error(self, name: str, problem: str) -> RecordError:
        return RecordError(self._tags[name][0], problem)


class _Replay:
    def __init__(self, terms: Terms, roll: Callable[[int], Dice]) -> None:
        self.state = MatchState.begin(terms)
        self.game: int | None = None
        """The number of the game whose lines are being read."""
        self._roll = roll

    def check(self, claim: Claim) -> None:
        state = self.state
        match claim:
            case GameBegins(number):
                if self.game or state.winner is not None or number != state.game_number:
                    raise ValueError(f"game {number} cannot begin here")
                self.game = number
            case Scores(score) if score != state.score:
                raise ValueError("the score is {} to {}".format(*state.score))
            case Moves():
                self._move(claim)
            case Forfeited():
                self.state = self._rolled().after(claim)
            case GameEnds():
                if self.game != len(state.results):
                    raise ValueError("the game has not ended here")
                if claim != (state.results[-1].winner, state.results[-1].points):
                    raise ValueError("that is not how the game ended")
                self.game = None

    def _move(self, claim: Moves) -> None:
        state = self._rolled()
        turn = state.turn()
        if claim.side != state.mover:
            raise ValueError(f"it is not {SIDE_NAMES[claim.side]}'s turn")
        if sorted(claim.dice) != sorted(turn.dice):
            raise ValueError(
                "the secret gives {}-{} here, not {}-{}".format(*turn.dice, *claim.dice)
            )
        if claim.text == UNPLAYED:
            return
        play = state.game.parse_play(turn.position, turn.dice, claim.text)
        self.state = state.after(Played(play.steps, forced=len(turn.results) == 1))

    def _rolled(self) -> MatchState:
        state = self.state
        if state.winner is not None or self.game != state.game_number:
            raise ValueError("no game is being played here")
        while state.dice is None and (throw := state.next_automatic(self._roll)):
            state = state.after(throw)
        return state
