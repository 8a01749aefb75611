"""Why a record was refused."""

from typing import Literal

Cause = Literal[
    "too-large",
    "no-match",
    "other-format",
    "unreadable",
    "several",
    "money",
    "beaver",
    "variant",
    "illegal-play",
    "missing-play",
    "illegal-double",
    "out-of-turn",
    "score",
    "altered",
    "foreign",
]


class RecordError(ValueError):
    """The record does not hold, first at `line`. The message is English, and may quote the file.

    A front end words `cause` and `line` itself. The causes are stable:

    - `too-large`: over `LARGEST_RECORD`.
    - `no-match`: no game of a match is in it.
    - `other-format`: GNU Backgammon's `.sgf` or annotated text, to be exported again as `.mat`.
    - `unreadable`: a line that no match file has.
    - `several`: more than one match.
    - `money`: a money session. `beaver`: a beaver or a raccoon.
    - `variant`: another game, such as Nackgammon, or one that this version does not know.
    - `illegal-play`: against the rules. `__cause__` is the `RulesError` that says how.
    - `missing-play`: a roll has no play, yet the game goes on.
    - `illegal-double`: a double, or an answer, that the rules do not allow there.
    - `out-of-turn`: a roll or a game that cannot come next, as when lines are missing.
    - `score`: a score or a result that does not follow from the games.
    - `altered`: one of our records, whose header, dice or digest does not hold.
    - `foreign`: from `verify` only. A match from elsewhere, which `read` may take.
    """

    def __init__(self, line: int, problem: str, cause: Cause = "altered") -> None:
        super().__init__(f"line {line}: {problem}")
        self.line = line
        self.cause = cause
        self._problem = problem

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from a worker process."""
        return RecordError, (self.line, self._problem, self.cause)
