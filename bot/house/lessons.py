"""The first lessons: a few positions for each game, each with one thing to do.

A lesson's words are `lesson-<name>` for the task, and `lesson-<name>-done` for what it showed.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.house.equity import Score
from bot.rules import BAR, GAMES, Dice, Game, Play, Position
from bot.rules.events import CubeChoice

CUBE_MATCH = 5
"""The length of the match in the cube's lessons, and of the one that they lead to."""


class Lesson(NamedTuple):
    name: str
    position: str
    dice: Dice
    answer: str
    """One play that does the task."""
    goal: Callable[[Position], object] | None = None
    """Holds for the result of any other play that does it."""

    def play(self, game: Game) -> Play:
        return game.parse_play(game.parse_position(self.position), self.dice, self.answer)

    def is_done_by(self, game: Game, play: Play) -> bool:
        return bool(self.goal(play.result)) if self.goal else play == self.play(game)


class CubeLesson(NamedTuple):
    name: str
    position: str
    answer: CubeChoice
    score: Score = Score(CUBE_MATCH, CUBE_MATCH)


def first_length(game: str) -> int:
    """Of a match that one tap starts: a single game, unless that would leave out the cube."""
    return CUBE_MATCH if game in GAMES and GAMES[game].has_cube else 1


def _anything(result: Position) -> bool:
    return True


def _catches(result: Position) -> bool:
    return bool(result.theirs[BAR] or result.their_pins)


_PORTES, _STACKED = str(GAMES["portes"].start), str(GAMES["plakoto"].start)

_ENDING = (
    Lesson("home", "9 8 6x4 5x3 4x3 3x3 | 7 6x5 5x3 4x3 3x3", (4, 2), "9/5 8/6"),
    Lesson("bear-off", "6x2 5x3 4x3 3x3 2x2 1x2 | 6x4 5x4 4x3 3x3", (6, 4), "6/off 4/off"),
    Lesson("win", "4 2 | 6x2 5x3 4x2 3x2", (6, 3), "4/off 2/off"),
)
_HITTING = (
    Lesson("move", _PORTES, (6, 5), "24/13"),
    Lesson("point", _PORTES, (3, 1), "8/5 6/5"),
    Lesson("double", _PORTES, (5, 5), "13/3(2)", _anything),
    Lesson("hit", "24x2 13x5 8x3 6x5 | 24 16 13x5 8x3 6x5", (4, 2), "13/9* 13/11", _catches),
    Lesson("enter", "bar 24 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5", (6, 3), "bar/16", _anything),
)
_CUBE = (
    CubeLesson("cube-double", "8 7 6x4 5x4 4x3 3x2 | 11 9 7 6x4 5x4 4x2 3x2", "double"),
    CubeLesson("cube-take", "1x2 | 3 2", "take"),
    CubeLesson(
        "cube-own",
        "2x2 | 1x2",
        "double",
        Score(CUBE_MATCH, CUBE_MATCH, cube=2, owned=True),
    ),
    CubeLesson("cube-pass", "barx2 13x3 8x3 6x4 5x3 | 13x3 8x2 6x2 5x2 4x2 3x2 2x2", "pass"),
)

LESSONS: dict[str, tuple[Lesson | CubeLesson, ...]] = {
    "portes": (*_HITTING, *_ENDING),
    "backgammon": (*_HITTING, *_ENDING, *_CUBE),
    "tavla": (
        *_HITTING,
        Lesson("hit-and-stay", "24x2 13x4 8x3 6x6 | 24 20 13x5 8x3 6x5", (3, 1), "8/5* 6/5"),
        *_ENDING,
    ),
    "plakoto": (
        Lesson("move", _STACKED, (6, 5), "24/13"),
        Lesson(
            "pair",
            "24x13 18 16 | 24x13 19 17",
            (6, 1),
            "24/18 16/15",
            lambda result: result.mine[18] > 1,
        ),
        Lesson("pin", "24x11 18x2 13x2 | 24x12 19x2 16", (4, 2), "13/9* 13/11", _catches),
        Lesson("pinned", "24x12 18x2 10p | 24x11 19x2 15 13", (3, 3), "24/21(4)", _anything),
        Lesson(
            "guard",
            "24x2 18x4 15x3 13x3 11x3 | 24x6 19x2 17x2 6x3 4x2",
            (3, 2),
            "18/15 13/11",
            lambda result: result.mine[24] > 1,
        ),
        Lesson("mother", "18x4 14x5 11x3 7x3 | 24 20x4 16x5 12x5", (6, 3), "7/1* 18/15", _catches),
        *_ENDING,
    ),
    "fevga": (
        Lesson("move", _STACKED, (6, 5), "24/13"),
        Lesson("first-checker", "24x14 13 | 24x14 16", (4, 3), "13/9 24/21"),
        Lesson("closed", "24x12 21 20 9 | 24x11 22 18 17 7", (3, 3), "24/21(4)", _anything),
        Lesson(
            "block",
            "24x8 16 13 11 10 8 7 6 | 24x12 15 14 10",
            (4, 1),
            "13/9 16/15",
            lambda result: all(result.mine[6:12]),
        ),
        *_ENDING,
    ),
}
