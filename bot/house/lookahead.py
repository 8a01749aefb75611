"""Our own networks as evaluators, with look-ahead over the replies that their scouts pick."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.house.evaluator import CERTAIN, Evaluator, Stage, chances_of, points_of, values_of
from bot.house.features import ROLL_ODDS, Boards, Floats, to_boards
from bot.house.network import Network
from bot.house.phases import is_race
from bot.house.replies import GOES_ON, Ints, endings, likely_replies
from bot.house.triples import Triples, with_triples
from bot.rules import CHECKERS, OFF, ROLLS, Game, Position, Turn

NEXT_ROLL = 6, 4.0
"""How many replies to a roll are judged at most, and within how many marks of the first."""
LATER_ROLL = 2, 1.0
"""The same for the roll after, of which there are 21 times as many."""
LAST_CHECKERS = 4
"""Against so few, the mover's own next roll decides the gammon, so look-ahead takes it in too."""


class Lookahead:
    name = "network"

    def __init__(self, game: Game, network: Network, triples: Triples | None = None) -> None:
        self._game = game
        self._network = network
        self._triples = triples
        self.stages: tuple[Stage, ...] = (Stage(keep=5, window=0.05),)
        # A game of Plakoto or Fevga is much longer, and its review cannot afford a second roll.
        if game.has_bar:
            self.stages += (Stage(keep=3, window=0.025),)

    def chances(self, results: Sequence[Position], depth: int) -> Floats:
        if depth == 1 and all(result.theirs[OFF] >= CHECKERS - LAST_CHECKERS for result in results):
            depth = 2
        return self._chances(to_boards(results), depth, NEXT_ROLL)

    def by_roll(self, position: Position, stakes: Floats) -> Floats:
        """As `best_by_roll`, over the plays that the scout picks."""
        return self._best_replies(to_boards([position.flipped()]), stakes, NEXT_ROLL)[1]

    def _chances(self, boards: Boards, depth: int, breadth: tuple[int, float]) -> Floats:
        if not depth:
            return self._completed(boards, self._network.board_chances(boards))
        replies, chances = self._best_replies(boards, points_of(self._game), breadth)
        going_on = endings(replies) == GOES_ON
        if depth > 1 and going_on.any():
            chances[going_on] = self._chances(replies[going_on], depth - 1, LATER_ROLL)
        return (ROLL_ODDS @ chances.reshape(len(boards), len(ROLLS), -1))[:, ::-1]

    def _best_replies(
        self, boards: Boards, stakes: Floats, breadth: tuple[int, float]
    ) -> tuple[Boards, Floats]:
        """For each board and roll, the best reply at a glance, and its chances."""
        results, rolls = likely_replies(self._game, boards, self._network.marks(boards), *breadth)
        chances, ended = self._network.board_chances(results), endings(results)
        over = ended != GOES_ON
        chances[over] = CERTAIN[ended[over]]
        chances = self._completed(results, chances)
        best = best_of_each_roll(values_of(chances, stakes), rolls)
        return results[best], chances[best]

    def _completed(self, boards: Boards, chances: Floats) -> Floats:
        return with_triples(chances, self._triples.shares(boards)) if self._triples else chances


def best_of_each_roll(values: NDArray[np.floating[Any]], rolls: Ints) -> Ints:
    """The place of the highest value for each of the `rolls` of `Replies`."""
    return np.lexsort((-values, rolls))[np.searchsorted(rolls, np.arange(rolls[-1] + 1))]


def best_by_roll(game: Game, evaluator: Evaluator, position: Position, stakes: Floats) -> Floats:
    """The mover's chances after the best play of each of the 21 rolls, with no look-ahead."""
    if isinstance(evaluator, Lookahead) and not is_race(game, position):
        return evaluator.by_roll(position, stakes)
    results = [Turn(game, position, roll).results for roll in ROLLS]
    chances = chances_of(game, evaluator, [result for roll in results for result in roll], 0)
    values = values_of(chances, stakes)
    bounds = pairwise(accumulate(map(len, results), initial=0))
    return chances[[first + int(values[first:last].argmax()) for first, last in bounds]]
