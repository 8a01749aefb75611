"""Ranking plays: all of them at a glance, then the closest few ever deeper."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.house.evaluator import POINTS, Evaluator, chances_of, values_of
from bot.house.features import Floats
from bot.house.phases import is_race
from bot.rules import OFF, Game, Play

_DECIDED = 0.02
_HASTE = 0.002
"""The points that a checker borne off outweighs, in a race that is decided."""


class Candidate(NamedTuple):
    """A play, the mover's chances of the endings in `POINTS` after it, and what they are worth."""

    play: Play
    chances: Floats
    value: float

    @property
    def win(self) -> float:
        """The chance to win the game, gammons included."""
        return float(self.chances[POINTS > 0].sum())

    @property
    def draw(self) -> float:
        """The chance that nobody wins the game."""
        return float(self.chances[POINTS == 0].sum())

    @property
    def win_gammon(self) -> float:
        """The chance to win 2 points."""
        return float(self.chances[POINTS == 2].sum())

    @property
    def lose_gammon(self) -> float:
        """The chance to lose 2 points."""
        return float(self.chances[POINTS == -2].sum())

    @property
    def is_decided(self) -> bool:
        """Whether it is all but certain who wins."""
        return not _DECIDED < self.win < 1 - _DECIDED


def rank(
    game: Game,
    evaluator: Evaluator,
    plays: Sequence[Play],
    stakes: Floats = POINTS,
    *,
    depth: int | None = None,
    include: Sequence[Play] = (),
    at_least: int = 1,
) -> list[Candidate]:
    """The plays that were searched deepest, best first, so that their values can be compared.

    `depth` caps the look-ahead. The plays of `include`, and `at_least` the best so many, stay in
    to the end however poor they look.
    """
    ranked = _judge(game, evaluator, plays, stakes, 0)
    for level, stage in enumerate(evaluator.stages[:depth], start=1):
        close = sum(candidate.value >= ranked[0].value - stage.window for candidate in ranked)
        kept = [candidate.play for candidate in ranked[: max(min(close, stage.keep), at_least)]]
        kept += [play for play in include if play not in kept]
        if len(kept) == 1:
            break
        ranked = _judge(game, evaluator, kept, stakes, level)
    return ranked


def _judge(
    game: Game, evaluator: Evaluator, plays: Sequence[Play], stakes: Floats, depth: int
) -> list[Candidate]:
    chances = chances_of(game, evaluator, [play.result for play in plays], depth)
    candidates = list(map(Candidate, plays, chances, values_of(chances, stakes).tolist()))
    top = max(candidates, key=lambda candidate: candidate.value)
    haste = _HASTE if top.is_decided and is_race(game, top.play.result) else _HASTE / 20

    def merit(candidate: Candidate) -> tuple[bool, float]:
        """A win on the spot comes first. In a tie, bear off as a person would."""
        result = candidate.play.result
        ending = game.decided(result)
        return bool(ending and ending.points > 0), candidate.value + haste * result.mine[OFF]

    return sorted(candidates, key=merit, reverse=True)
