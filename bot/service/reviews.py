"""Reviewing a finished match: judged once, turn by turn, and then read from the database."""

from collections.abc import AsyncIterator
from functools import partial
from typing import NamedTuple

from bot import house
from bot.rules.events import SIDES, WHITE
from bot.rules.match import FORFEITS, MatchState, TurnTaken, history
from bot.service.table import Service
from bot.service.turns import score_of
from bot.store import events, reviews
from bot.store.matches import Match
from bot.store.reviews import Errors, JudgedTurn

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
        losses = [m.verdict.loss for m in self._of(side) if not m.turn.forced]
        return Errors(1, len(losses), sum(losses))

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


async def stored(service: Service, match: Match) -> Review | None:
    verdicts = await reviews.get(service.db, match.id)
    return None if verdicts is None else await _review(service, match, verdicts)


async def judge(service: Service, match: Match) -> AsyncIterator[float]:
    """Judge and store a finished match, yielding the share done after each turn."""
    turns = await _turns(service, match)
    verdicts = []
    for state, turn in turns:
        job = partial(
            house.judge_turn, turn.game, turn.before, turn.dice, turn.play, score_of(state)
        )
        best, *figures = await service.reviewer.run(job)
        verdicts.append(JudgedTurn._make([str(best), *figures]))
        yield len(verdicts) / len(turns)

    review = await _review(service, match, verdicts)
    async with service.db.transaction() as tx:
        await reviews.save(tx, match.id, verdicts)
        for side in SIDES:
            if (player := match.players[side]) and not match.assisted:
                await reviews.add_errors(tx, player.id, review.errors(side))


async def _turns(service: Service, match: Match) -> list[tuple[MatchState, TurnTaken]]:
    entries = history(match.terms, await events.since(service.db, match.id))
    return [(state, entry) for state, entry in entries if isinstance(entry, TurnTaken)]


async def _review(service: Service, match: Match, verdicts: list[JudgedTurn]) -> Review:
    judged = zip(await _turns(service, match), verdicts, strict=True)
    moments = [Moment(*turn, verdict) for turn, verdict in judged]
    end = await service.state_of(match)
    played_out = all(result.cause not in FORFEITS for result in end.results)
    return Review(moments, end.winner or WHITE, played_out)
