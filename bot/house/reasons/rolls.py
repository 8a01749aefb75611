"""What each of the next 36 rolls could do."""

from collections.abc import Callable

from bot.house.engines import evaluator_for
from bot.house.evaluator import chances_of, values_of
from bot.house.features import Floats
from bot.house.reasons.board import caught
from bot.rules import ROLLS, Game, Position, Turn

THROWS = 36
_WAYS = tuple(1 + (high != low) for high, low in ROLLS)
"""How many of the 36 throws give each of the 21 rolls."""


class NextRolls:
    """Every legal result of every roll, for the side whose view `position` is in."""

    def __init__(self, game: Game, position: Position) -> None:
        self._game = game
        self._position = position
        self._turns = [Turn(game, position, roll) for roll in ROLLS]

    def that_can(self, test: Callable[[Position], object]) -> int:
        """How many of the 36 rolls have a play whose result passes the test."""
        rolls = zip(_WAYS, self._turns, strict=True)
        return sum(ways for ways, turn in rolls if any(map(test, turn.results)))

    def that_win(self) -> int:
        return self.that_can(lambda result: (end := self._game.decided(result)) and end.points > 0)

    def that_catch(self, point: int | None = None) -> int:
        """The rolls that can hit or pin: anywhere, or on one point in the other side's numbers."""
        if point is None:
            return self.that_can(self._catches)
        target = self._game.facing(point)
        return self.that_can(
            lambda result: (
                self._catches(result) and target in caught(self._game, self._position, result)
            )
        )

    def cut_short(self) -> int:
        """The rolls that cannot be played in full."""
        return sum(
            ways
            for ways, turn in zip(_WAYS, self._turns, strict=True)
            if not any((result, ()) in turn.edges for result in turn.results)
        )

    def worth_of_catching(self, stakes: Floats) -> float:
        """The points of equity that the chance to hit or pin adds to the average roll.

        A roll that can catch is compared with its own best quiet play or, if it has none, with
        the average of the other rolls' best quiet plays.
        """
        bold: list[float] = []
        quiet: list[float | None] = []
        results = [result for turn in self._turns for result in turn.results]
        chances = chances_of(self._game, evaluator_for(self._game), results, 0)
        values = iter(values_of(chances, stakes))
        for turn in self._turns:
            judged = [(float(next(values)), self._catches(result)) for result in turn.results]
            bold.append(max(value for value, _ in judged))
            quiet.append(max((value for value, catches in judged if not catches), default=None))
        known = [value for value in quiet if value is not None]
        usual = sum(known) / len(known) if known else min(bold)
        gains = (
            ways * max(value - (usual if calm is None else calm), 0)
            for ways, value, calm in zip(_WAYS, bold, quiet, strict=True)
        )
        return sum(gains) / THROWS

    def _catches(self, result: Position) -> bool:
        start = self._position
        return result.theirs != start.theirs or bool(result.their_pins & ~start.their_pins)
