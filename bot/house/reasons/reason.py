"""A reason as a value, and the choice between two plays that it explains."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.house.equity import Score
from bot.rules import Game, Play, Position


class Kind(Enum):
    """What the better play does and the other does not. The catalogues put each into words."""

    WINS = auto()
    WINS_BY_MOTHER = auto()
    WINS_BY_LEAVING = auto()
    DRAWS = auto()
    PLAYS_ON = auto()
    STOPS_WIN = auto()

    PINS_MOTHER = auto()
    KEEPS_MOTHER_PINNED = auto()
    GUARDS_MOTHER = auto()
    STAYS_WITH_MOTHER = auto()
    MOVES_MOTHER = auto()

    HITS = auto()
    HITS_MORE = auto()
    HITS_FURTHER = auto()
    PINS = auto()
    PINS_MORE = auto()
    PINS_FURTHER = auto()
    KEEPS_PIN = auto()
    SAFER = auto()
    AVOIDS_BLOT = auto()

    MAKES = auto()
    MAKES_INSTEAD = auto()
    KEEPS = auto()
    KEEPS_INSTEAD = auto()
    MAKES_ANCHOR = auto()
    KEEPS_ANCHOR = auto()
    BUILDS_WALL = auto()
    KEEPS_WALL = auto()

    ESCAPES = auto()
    RUNS = auto()
    STEPS_UP = auto()
    PASSES_WALL = auto()
    BREAKS_CONTACT = auto()
    KEEPS_CONTACT = auto()
    CLEARS = auto()
    STAYS_IN_PLAY = auto()
    UNSTACKS = auto()
    FEWER_BLOTS = auto()
    STARTS_POINT = auto()

    FREES_START = auto()
    TAKES = auto()
    TAKES_INSTEAD = auto()
    SPLITS_WALL = auto()
    BLOCKS_ROLLS = auto()
    KEEPS_ROOM = auto()
    LEAVES_START = auto()

    SAVES_TRIPLE = auto()
    SAVES_GAMMON = auto()
    """Not a deed but what is at stake: the reason that follows it says how."""
    BEARS_OFF = auto()
    FINISHES_SOONER = auto()
    STARTS_OFF_SOONER = auto()
    BRINGS_HOME = auto()
    NEARS_HOME = auto()
    CROSSES = auto()
    FILLS_GAP = auto()

    PLACEMENT = auto()


class Reason(NamedTuple):
    """One true difference between two plays. Points are in the mover's numbers, highest first."""

    kind: Kind
    weight: float = 0
    """Roughly the points of equity that it is worth. It only ranks reasons, and is never told."""
    points: tuple[int, ...] = ()
    instead: tuple[int, ...] = ()
    """The points that the worse play chose in their place."""
    best: int = 0
    played: int = 0
    """These two are one figure, such as a count of rolls, after each play."""


@dataclass(frozen=True)
class Choice:
    """Two plays of one roll, as the positions that they leave in the mover's view."""

    game: Game
    before: Position
    played: Position
    best: Position
    best_play: Play
    score: Score | None = None
    """The mover's, with the cube. Without one, the game is played for points."""


def highest_first(points: set[int]) -> tuple[int, ...]:
    return tuple(sorted(points, reverse=True))
