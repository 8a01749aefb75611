"""What a stored review says: errors, luck, a verdict, and each side's mistakes."""

from collections.abc import Collection
from typing import NamedTuple

from bot.house.reasons.reason import Reason
from bot.rules import Play
from bot.rules.events import SIDES, WHITE
from bot.rules.match import GameResult, MatchState, TurnTaken
from bot.service import finding
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.reviews import reasons, replays
from bot.store import reviews
from bot.store.matches import Match
from bot.store.reviews import Errors, JudgedTurn

WORTH_SHOWING = 0.02
"""The smallest loss, in points, that is called a mistake."""
SEVERITIES = WORTH_SHOWING, 0.08, 0.16
"""The least losses of a small mistake, a mistake and a blunder."""
CLEARLY_LUCKIER, CLEARLY_BETTER = 0.10, 0.05
"""The least differences, in chance to win the match, that a verdict rests on."""
_SHARE_OF_ERRORS = 0.2
"""Where both sides err a great deal, the difference must also be this share of the greater."""
GRADES = {"expert": 5, "strong": 15, "good": 25, "casual": 50}
"""The highest error rate for each word. Above them all is a beginner's."""


class Moment(NamedTuple):
    """A turn, the match just before it, and the verdict on it."""

    state: MatchState
    turn: TurnTaken
    verdict: JudgedTurn

    @property
    def best(self) -> Play:
        return self.turn.game.parse_play(self.turn.before, self.turn.dice, self.verdict.best)

    @property
    def is_mistake(self) -> bool:
        return self.verdict.loss >= WORTH_SHOWING


class Review(NamedTuple):
    moments: list[Moment]
    winner: int
    forfeit: GameResult | None = None
    """The last game that the match's loser did not play out."""
    ended_by_forfeit: bool = False

    def errors(self, side: int) -> Errors:
        return errors_of(self.moments, side)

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
        if self.forfeit and 0.5 - luck - skill > max(luck, skill):
            return "forfeit"
        margin = max(CLEARLY_BETTER, _SHARE_OF_ERRORS * max(map(self.given_away, SIDES)))
        if skill >= margin:
            if abs(luck) < CLEARLY_LUCKIER:
                return "skill-alone"
            return "both" if luck > 0 else "skill"
        if luck >= CLEARLY_LUCKIER:
            return "dice" if skill <= -margin else "dice-alone"
        return "neither"

    def whites_chances(self) -> list[float]:
        """At the start, after each turn, and at the end."""
        after_turns = (v.chance if t.side == WHITE else 1 - v.chance for _, t, v in self.moments)
        return [0.5, *after_turns, float(self.winner == WHITE)]

    def mistakes(self, sides: Collection[int]) -> list[Moment]:
        """The worst first."""
        found = [moment for side in sides for moment in self._of(side) if moment.is_mistake]
        return sorted(found, key=lambda moment: -moment.verdict.loss)

    def at(self, seq: int) -> Moment:
        """The turn that was played when the match had so many events."""
        for moment in self.moments:
            if moment.state.seq == seq:
                return moment
        raise Refusal("no-such-match")

    def _of(self, side: int) -> list[Moment]:
        return [moment for moment in self.moments if moment.turn.side == side]


def errors_of(moments: list[Moment], side: int) -> Errors:
    losses = [m.verdict.loss for m in moments if m.turn.side == side and not m.turn.forced]
    return Errors(1, len(losses), sum(losses))


def severity(loss: float) -> int:
    """From 0, for no mistake, to 3."""
    return sum(loss >= least for least in SEVERITIES)


def grade(errors: Errors) -> str:
    return next((word for word, limit in GRADES.items() if errors.rate <= limit), "beginner")


async def is_stored(service: Kernel, match_id: int) -> bool:
    return await reviews.exists(service.db, match_id)


async def admit(service: Kernel, circle_id: int, match_id: int, user_id: int) -> Match:
    """The finished match, for someone who asks for a page of its review."""
    service.limits.spend(user_id, "review")
    return await finding.finished_for(service, circle_id, match_id, user_id)


async def of(service: Kernel, match: Match) -> Review:
    """It has no moments unless it `is_stored`."""
    return from_frames(await replays.frames(service, match))


def moment_in(frame: replays.Frame) -> Moment | None:
    state, entry, verdict = frame
    return Moment(state, entry, verdict) if verdict and isinstance(entry, TurnTaken) else None


def mistake_in(frame: replays.Frame) -> Moment | None:
    moment = moment_in(frame)
    return moment if moment and moment.is_mistake else None


def sides_for(match: Match, user_id: int) -> list[int]:
    """Whose mistakes someone is shown unasked: their own; or, for a spectator, the people's."""
    own = match.side_of(user_id)
    return [side for side in SIDES if match.players[side]] if own is None else [own]


async def why(service: Kernel, moment: Moment) -> tuple[Reason, ...]:
    turn = moment.turn
    return await reasons.why_better(service, turn.game, turn.before, turn.play, moment.best)


def from_frames(frames: list[replays.Frame]) -> Review:
    moments = [moment for frame in frames if (moment := moment_in(frame))]
    results = [entry for _, entry, _ in frames if isinstance(entry, GameResult)]
    winner = results[-1].winner or WHITE
    forfeits = (r for r in reversed(results) if r.winner == winner and not r.is_played_out)
    return Review(moments, winner, next(forfeits, None), not results[-1].is_played_out)
