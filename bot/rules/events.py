"""What can happen in a match. A match is these, in order; everything else is derived."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.position import Dice, Step

WHITE, BLACK = SIDES = 0, 1

ForfeitCause = Literal["resigned", "resigned-match", "clock", "stalled", "awarded", "reserve"]


@dataclass(frozen=True, slots=True)
class Opened:
    """One die each, White's first, to see who starts."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Rolled:
    dice: Dice


@dataclass(frozen=True, slots=True)
class Played:
    """A whole turn. It is `forced` when there was no choice, so it played itself."""

    steps: tuple[Step, ...]
    forced: bool = False


@dataclass(frozen=True, slots=True)
class Forfeited:
    """A side gives up the game or the whole match, or runs out of time.

    It also loses the match if it has `stalled` with no clock, if its `reserve` of time is
    empty, or if a manager has `awarded` it away.
    """

    side: int
    cause: ForfeitCause


CubeAct = Literal["double", "take", "pass"]
CubeChoice = Literal["roll", "double", "take", "pass"]


@dataclass(frozen=True, slots=True)
class Cubed:
    """The side on roll doubles, or the other answers. Not doubling is just `Rolled`."""

    act: CubeAct


@dataclass(frozen=True, slots=True)
class Conceded:
    """A game of a match from another site ends for so many points, on that site's word."""

    side: int
    points: int


Event = Opened | Rolled | Played | Forfeited | Cubed | Conceded
