"""Plays as text, in both directions. `matching` decides which legal play a text means."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from bot.rules.errors import MalformedError
from bot.rules.position import BAR, OFF, Position, Step

_NAMES = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF}
_POINT = r"(?:bar|b|off|o|[0-9]{1,2})(?![0-9a-z])(?: ?\*)?"
_LINK = r" ?(?:->|[/>\-\u2010-\u2015\u2192\u2212]|\bto\b) ?"
_MOVE = re.compile(
    rf"(?P<points>{_POINT}(?:(?:{_LINK}{_POINT})+| {_POINT}))"
    r"(?: ?\( ?(?P<times>[1-4]) ?\))?(?P<star>\*)? ?"
)
_LONGEST_TEXT = 200


@dataclass(frozen=True, slots=True)
class Play:
    """A whole turn's steps. Plays with the same result, seen from the mover's side, are equal."""

    steps: tuple[Step, ...] = field(compare=False)
    result: Position

    def __str__(self) -> str:
        return write_steps([self._lasting(step) for step in self.steps])

    def renumbered(self, number: Callable[[int], int]) -> str:
        """The play written with other numbers for its points, such as the opponent's."""
        return re.sub(r"(?<![(0-9])[0-9]+", lambda point: str(number(int(point[0]))), str(self))

    def _lasting(self, step: Step) -> Step:
        """Unmark a pin that was lifted within the turn; a hit leaves a checker on the bar."""
        lasts = self.result.theirs[BAR] or self.result.mine[step.target]
        return step if lasts else step._replace(hit=False)


class Move(NamedTuple):
    """A checker's journey as someone wrote it. It may take more than one die."""

    source: int
    target: int
    starred: bool

    def __str__(self) -> str:
        return f"{_name(self.source)}/{_name(self.target)}"


def write_steps(steps: Sequence[Step]) -> str:
    """Write steps the way players do: `24/13`, `24/18*/13`, `13/9(2)`. No steps is no text."""
    journeys: list[list[int]] = []
    for step in steps:
        journey = next((j for j in journeys if j[-1] == step.source), None)
        if journey is None:
            journeys.append([step.source, step.target])
        else:
            journey.append(step.target)
    journeys.sort(key=lambda journey: (journey[0], journey[-1]), reverse=True)

    hits = {step.target for step in steps if step.hit}
    ends = {journey[-1] for journey in journeys}
    written = Counter(
        (first, *(point for point in between if point in hits - ends), last)
        for first, *between, last in journeys
    )
    words = []
    for (first, *rest), times in written.items():
        landings = [_name(point) + ("*" if point in hits else "") for point in rest]
        hits -= set(rest)
        words.append("/".join([_name(first), *landings]) + (f"({times})" if times > 1 else ""))
    return " ".join(words)


def read_moves(text: str) -> list[Move]:
    """Read the moves in a text, however it is punctuated, or raise `MalformedError`."""
    unreadable = MalformedError("unreadable", text=f"“{text[:40]}”")
    if len(text) > _LONGEST_TEXT:
        raise unreadable
    plain = unicodedata.normalize("NFKC", text).lower()
    plain = " ".join(re.sub(r"[,;.]", " ", plain).split())
    moves: list[Move] = []
    done = 0
    while done < len(plain):
        found = _MOVE.match(plain, done)
        if not found:
            raise unreadable
        done = found.end()
        words = re.findall(
            r"\b(bar|b|off|o|[0-9]+)\b ?(\*?)", found["points"] + (found["star"] or "")
        )
        points = [(_NAMES[word] if word in _NAMES else int(word), star) for word, star in words]
        if any(point > BAR for point, _ in points):
            raise unreadable
        chain = [
            Move(source, target, bool(star)) for (source, _), (target, star) in pairwise(points)
        ]
        moves += chain * int(found["times"] or 1)
    return moves


def _name(point: int) -> str:
    return {BAR: "bar", OFF: "off"}.get(point, str(point))
