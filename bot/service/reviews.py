"""Reviewing a finished match: judged once, turn by turn, and then read from the database."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from bot import house
from bot.house import Score
from bot.rules.events import SIDES, WHITE, Event
from bot.rules.match import FORFEITS, GameResult, MatchState, Terms, TurnTaken, history
from bot.service.core import Service
from bot.service.opponent import score_of
from bot.service.refusal import Refusal
from bot.store import matches, reviews
from bot.store.matches import Match
from bot.store.reviews import Errors, JudgedTurn

T = TypeVar("T")

WORST_SHOWN = 5
WORTH_SHOWING = 0.02
"""The smallest loss, in points, that is called a mistake."""
GRADES = {"expert": 5, "strong": 15, "good": 25, "casual": 50}
"""The highest error rate for each word. Above them all is a beginner's."""


class Moment(NamedTuple):
    """A turn, the match just before it, and the verdict on it."""

    state: MatchState
    turn: TurnTaken
    verdict: JudgedTurn


class Review(NamedTuple):
    moments: list[Moment]
    winner: int
    played_out: bool
    """Whether no game was resigned or lost on time."""

    def errors(self, side: int) -> Errors:
        return _errors(((moment.turn, moment.verdict) for moment in self.moments), side)

    def luck(self, side: int) -> float:
        return sum(moment.verdict.luck for moment in self._of(side))

    def given_away(self, side: int) -> float:
        return sum(moment.verdict.cost for moment in self._of(side))

    def verdict(self) -> str:
        """What the winner owes the match to."""
        winner, loser = self.winner, 1 - self.winner
        luck = self.luck(winner) - self.luck(loser)
        skill = self.given_away(loser) - self.given_away(winner)
        # Luck, skill and forfeits together took the winner from an even chance to certainty.
        if not self.played_out and 0.5 - luck - skill > max(luck, skill):
            return "forfeit"
        if skill >= 0:
            return "both" if luck > 0 else "skill"
        return "dice" if luck > 0 else "neither"

    def whites_chances(self) -> list[float]:
        """At the start, after each turn, and at the end."""
        after_turns = (v.chance if t.side == WHITE else 1 - v.chance for _, t, v in self.moments)
        return [0.5, *after_turns, float(self.winner == WHITE)]

    def worst(self, sides: list[int]) -> list[Moment]:
        mistakes = [m for side in sides for m in self._of(side) if m.verdict.loss >= WORTH_SHOWING]
        return sorted(mistakes, key=lambda moment: -moment.verdict.loss)[:WORST_SHOWN]

    def _of(self, side: int) -> list[Moment]:
        return [moment for moment in self.moments if moment.turn.side == side]


def grade(errors: Errors) -> str:
    return next((word for word, limit in GRADES.items() if errors.rate <= limit), "beginner")


async def is_stored(service: Service, match_id: int) -> bool:
    return await reviews.exists(service.db, match_id)


async def present(service: Service, match: Match, show: Callable[[Review], T]) -> T:
    """What `show` makes of a stored review. It runs in the clerk's process, with the replay."""
    verdicts = await reviews.get(service.db, match.id) or []
    happened = await service.events_of(match)
    return await service.clerk.run(partial(_present, match.terms, happened, verdicts, show))


async def judge(service: Service, match: Match, progress: Callable[[float], None]) -> None:
    """Judge and store a finished match, telling `progress` the share done after each turn."""
    happened = await service.events_of(match)
    decisions = await service.reviewer.run(partial(_decisions, match.terms, happened))
    verdicts = []
    for turn, score in decisions:
        job = partial(house.judge_turn, turn.game, turn.before, turn.dice, turn.play, score)
        best, *figures = await service.reviewer.run(job)
        verdicts.append(JudgedTurn._make([str(best), *figures]))
        progress(len(verdicts) / len(decisions))

    judged = [(turn, verdict) for (turn, _), verdict in zip(decisions, verdicts, strict=True)]
    async with service.change() as change:
        if await matches.get(change.tx, match.id) is None:
            raise Refusal("no-such-match")
        await reviews.save(change.tx, match.id, verdicts)
        for side in SIDES:
            errors = _errors(judged, side)
            if (player := match.players[side]) and errors.decisions and not match.assisted:
                await reviews.add_errors(change.tx, player.id, errors)


def _errors(judged: Iterable[tuple[TurnTaken, JudgedTurn]], side: int) -> Errors:
    losses = [verdict.loss for turn, verdict in judged if turn.side == side and not turn.forced]
    return Errors(1, len(losses), sum(losses))


def _decisions(terms: Terms, happened: list[Event]) -> list[tuple[TurnTaken, Score]]:
    entries = history(terms, happened)
    return [(entry, score_of(state)) for state, entry in entries if isinstance(entry, TurnTaken)]


def _present(
    terms: Terms, happened: list[Event], verdicts: list[JudgedTurn], show: Callable[[Review], T]
) -> T:
    entries = list(history(terms, happened))
    turns = [(state, entry) for state, entry in entries if isinstance(entry, TurnTaken)]
    results = [entry for _, entry in entries if isinstance(entry, GameResult)]
    moments = [Moment(*turn, verdict) for turn, verdict in zip(turns, verdicts, strict=True)]
    played_out = all(result.cause not in FORFEITS for result in results)
    return show(Review(moments, results[-1].winner or WHITE, played_out))
