"""Plays, and how they are written. `reading` takes them back from text."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.rules.position import BAR, OFF, Position, Step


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


def _name(point: int) -> str:
    return {BAR: "bar", OFF: "off"}.get(point, str(point))
