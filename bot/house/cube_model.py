"""What a position is worth with the cube in play, from its chances without one.

The method is Janowski's. A *dead* cube is never turned. A *live* one is turned at the very chance
where taking and passing are equal, so its worth is a straight line between such points. A real
cube lies between the two, by its *efficiency*.

Equities here are in points for money. In a match they run from -1, lost, to 1, won.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.house.features import Boards, Floats
from bot.rules import BAR

Equities = NDArray[np.float64]
"""In 64 bits, as at a lopsided score a whole game changes only the fifth decimal."""

EFFICIENCY = 0.68
_HALF_EFFICIENT_PIPS = 6
"""The shorter a race, the more often one roll jumps over the moment to double."""
_REDOUBLES_FOLLOWED = 3


class Wager(NamedTuple):
    """What a game is played for, as one side sees it."""

    table: Callable[[int, int], float]
    """That side's equity after the game, by what it and the opponent then need."""
    my_need: int
    their_need: int
    cube: int = 1
    owned: bool | None = None
    crawford: bool = False

    @property
    def may_double(self) -> bool:
        return self.owned is not False and not self.crawford and self.my_need > self.cube

    @property
    def doubles_for_free(self) -> bool:
        """Whether it may double, and any loss already costs it the match."""
        return self.may_double and self.their_need <= self.cube

    def after(self, stake: int) -> float:
        """The equity after winning so many times the cube; or losing, if negative."""
        points = stake * self.cube
        return self.table(self.my_need - max(points, 0), self.their_need + min(points, 0))

    def flipped(self) -> "Wager":
        owned = None if self.owned is None else not self.owned
        return Wager(self.table, self.their_need, self.my_need, self.cube, owned, self.crawford)

    def doubled(self) -> "Wager":
        """After this side's double has been taken."""
        return Wager(self.table, self.my_need, self.their_need, 2 * self.cube, owned=False)

    def scaled(self, equities: Equities) -> Equities:
        """So that a plain win at the present cube is 1, and a plain loss is -1."""
        win, loss = self.after(1), self.after(-1)
        return (2 * equities - win - loss) / (win - loss)


class Outlook(NamedTuple):
    """One side's prospects in many positions."""

    win: Equities
    wins: Equities
    """For each position, the shares of its wins that are for 1, 2 and 3."""
    losses: Equities
    efficiency: Equities

    @classmethod
    def of(cls, chances: Floats, efficiency: Equities) -> "Outlook":
        """From rows of seven endings."""
        rows = chances.astype(np.float64)
        wins, losses = rows[:, 2::-1], rows[:, 4:]
        win = wins.sum(axis=1) / rows.sum(axis=1)
        return cls(win, _shares(wins), _shares(losses), efficiency)

    def flipped(self) -> "Outlook":
        return Outlook(1 - self.win, self.losses, self.wins, self.efficiency)

    def if_won(self, wager: Wager) -> Equities:
        return np.asarray((self.wins * [wager.after(stake) for stake in (1, 2, 3)]).sum(axis=1))

    def if_lost(self, wager: Wager) -> Equities:
        return np.asarray((self.losses * [wager.after(-n) for n in (1, 2, 3)]).sum(axis=1))


def efficiency_of(boards: Boards) -> Equities:
    points = np.arange(BAR + 1)
    counts = boards[:, :, : BAR + 1]
    in_contact = ((counts > 0) * points).max(axis=2).sum(axis=1) > BAR
    pips = (counts * points).sum(axis=2).min(axis=1)
    return EFFICIENCY * np.where(in_contact, 1, pips / (pips + _HALF_EFFICIENT_PIPS))


def on_roll(wager: Wager, rolling: Callable[[Wager], Equities]) -> Equities:
    """The equity of a side that doubles if it should. `rolling` gives it once that is settled."""
    if not wager.may_double:
        return rolling(wager)
    return np.maximum(rolling(wager), np.minimum(rolling(wager.doubled()), wager.after(1)))


def estimate(outlook: Outlook, wager: Wager) -> Equities:
    """The equity of a side that is about to roll, and has not doubled."""
    won, lost = outlook.if_won(wager), outlook.if_lost(wager)
    dead = lost + outlook.win * (won - lost)
    equities = dead + outlook.efficiency * (_live(outlook, wager, won, lost) - dead)
    if (theirs := wager.flipped()).doubles_for_free:
        # Such a double waits for no best moment: it comes next turn.
        taken = estimate(outlook, theirs.doubled().flipped())
        return np.minimum(equities, np.maximum(taken, wager.after(-1)))
    return equities


def after_moving(outlook: Outlook, wager: Wager) -> Equities:
    """The equity of a side that has just moved."""
    theirs = outlook.flipped()
    return -on_roll(wager.flipped(), lambda settled: estimate(theirs, settled))


def _live(outlook: Outlook, wager: Wager, won: Equities, lost: Equities) -> Equities:
    """A line in three parts: the opponent is too good to double, nobody is, and this side is."""
    drop, at_drop = _drop_point(outlook, wager, _REDOUBLES_FOLLOWED)
    their_drop, at_theirs = _drop_point(outlook.flipped(), wager.flipped(), _REDOUBLES_FOLLOWED)
    cash, at_cash = np.maximum(1 - their_drop, drop), -at_theirs

    def covered(start: Equities | float, end: Equities | float) -> Equities:
        return np.asarray(np.clip((outlook.win - start) / np.maximum(end - start, 1e-12), 0, 1))

    return (
        lost
        + covered(0, drop) * (at_drop - lost)
        + covered(drop, cash) * (at_cash - at_drop)
        + covered(cash, 1) * (won - at_cash)
    )


def _drop_point(outlook: Outlook, wager: Wager, redoubles: int) -> tuple[Equities, Equities]:
    """The chance to win below which this side passes a live cube, and its equity there."""
    if redoubles < 0 or not (theirs := wager.flipped()).may_double:
        return np.zeros_like(outlook.win), outlook.if_lost(wager)
    taken = theirs.doubled()
    their_drop, at_theirs = _drop_point(outlook.flipped(), taken, redoubles - 1)
    lost, passed = outlook.if_lost(taken.flipped()), wager.after(-1)
    drop = (1 - their_drop) * (passed - lost) / np.maximum(-at_theirs - lost, 1e-12)
    return drop.clip(0, 1), np.full_like(drop, passed)


def _shares(chances: Equities) -> Equities:
    """Where there is no chance at all, any that there might be is of a plain result."""
    chances = chances.clip(min=[1e-12, 0, 0])
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))
