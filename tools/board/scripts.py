"""Whole games, worked out beforehand, so that no thinking is done while anything is timed."""

from functools import partial
from typing import NamedTuple

from bot import dice
from bot.house import choose
from bot.rules import GAMES, Step
from bot.rules.events import Played
from bot.rules.match import MatchState, Terms

SALT = 0


class Line(NamedTuple):
    """One turn with a choice in it. The server plays the forced ones."""

    side: int
    steps: tuple[Step, ...]


class Script(NamedTuple):
    terms: Terms
    secret: str
    lines: list[Line]
    start: int = 0
    """How many of the lines have been played before any page opens."""


def script(number: int) -> Script:
    """The house against itself in a match to one point. The games take turns."""
    terms = Terms(list(GAMES)[number % len(GAMES)], length=1)
    secret = f"{number:064x}"
    roll = partial(dice.roll, secret, str(SALT))
    state, lines = MatchState.begin(terms), []
    while state.winner is None:
        event = state.next_automatic(roll)
        if event is None:
            assert state.mover is not None
            assert state.dice is not None
            event = Played(choose(state.game, state.position, state.dice, depth=0).steps)
            lines.append(Line(state.mover, event.steps))
        state = state.after(event)
    return Script(terms, secret, lines)
