"""Ranking plays: all of them at a glance, then the closest few ever deeper."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.house.equity import Score, stakes, worth
from bot.house.evaluator import POINTS, POINTS_WITH_TRIPLES, Evaluator, chances_of
from bot.house.features import Floats
from bot.house.phases import is_race
from bot.rules import OFF, Game, Play

_DECIDED = 0.02
_HASTE = 0.002
"""The points that a checker borne off outweighs, in a race that is decided."""
_IN_CASE = 0.001
"""The weight of a play's worth without the cube. With it, all that allow a cash are worth -1."""


class Candidate(NamedTuple):
    """A play, the mover's chances of the endings in `POINTS` after it, and what they are worth.

    At backgammon the endings are those of `POINTS_WITH_TRIPLES`, and `value` counts the cube.
    """

    play: Play
    chances: Floats
    value: float

    @property
    def win(self) -> float:
        """The chance to win the game, gammons included."""
        return float(self.chances[self._points > 0].sum())

    @property
    def draw(self) -> float:
        """The chance that nobody wins the game."""
        return float(self.chances[self._points == 0].sum())

    @property
    def win_gammon(self) -> float:
        """The chance to win 2 points or more, before any cube."""
        return float(self.chances[self._points >= 2].sum())

    @property
    def lose_gammon(self) -> float:
        """The chance to lose 2 points or more, before any cube."""
        return float(self.chances[self._points <= -2].sum())

    @property
    def win_backgammon(self) -> float:
        """The chance to win a triple, which only backgammon has."""
        return float(self.chances[self._points == 3].sum())

    @property
    def lose_backgammon(self) -> float:
        """The chance to lose a triple."""
        return float(self.chances[self._points == -3].sum())

    @property
    def _points(self) -> Floats:
        return POINTS if len(self.chances) == len(POINTS) else POINTS_WITH_TRIPLES

    @property
    def is_decided(self) -> bool:
        """Whether it is all but certain who wins."""
        return not _DECIDED < self.win < 1 - _DECIDED


def rank(
    game: Game,
    evaluator: Evaluator,
    plays: Sequence[Play],
    score: Score | None = None,
    *,
    depth: int | None = None,
    include: Sequence[Play] = (),
    at_least: int = 1,
) -> list[Candidate]:
    """The plays that were searched deepest, best first, so that their values can be compared.

    `depth` caps the look-ahead. The plays of `include`, and `at_least` the best so many, stay in
    to the end however poor they look.
    """
    ranked = _judge(game, evaluator, plays, score, 0)
    for level, stage in enumerate(evaluator.stages[:depth], start=1):
        close = sum(candidate.value >= ranked[0].value - stage.window for candidate in ranked)
        kept = [candidate.play for candidate in ranked[: max(min(close, stage.keep), at_least)]]
        kept += [play for play in include if play not in kept]
        if len(kept) == 1:
            break
        ranked = _judge(game, evaluator, kept, score, level)
    return ranked


def _judge(
    game: Game, evaluator: Evaluator, plays: Sequence[Play], score: Score | None, depth: int
) -> list[Candidate]:
    results = [play.result for play in plays]
    chances = chances_of(game, evaluator, results, depth)
    candidates = list(map(Candidate, plays, chances, worth(game, score, results, chances).tolist()))
    top = max(candidates, key=lambda candidate: candidate.value)
    haste = _HASTE if top.is_decided and is_race(game, top.play.result) else _HASTE / 20
    points = stakes(game, score)

    def merit(candidate: Candidate) -> tuple[bool, float]:
        """A win on the spot comes first. In a tie, bear off as a person would."""
        result = candidate.play.result
        ending = game.decided(result)
        value = candidate.value + haste * result.mine[OFF]
        if game.has_cube:
            value += _IN_CASE * float((candidate.chances * points).sum())
        return bool(ending and ending.points > 0), value

    return sorted(candidates, key=merit, reverse=True)
