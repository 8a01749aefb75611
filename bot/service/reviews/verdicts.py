"""What a stored review says: errors, luck, a verdict, and each side's mistakes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.house import CubeAction
from bot.house.reasons.reason import Reason
from bot.rules import Play
from bot.rules.events import SIDES, WHITE, CubeChoice
from bot.rules.match import CubeTurned, GameResult, MatchState, TurnTaken
from bot.service import finding
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.opponent import score_of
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
    def side(self) -> int:
        return self.turn.side

    @property
    def best(self) -> Play:
        return self.turn.game.parse_play(self.turn.before, self.turn.dice, self.verdict.best)

    @property
    def is_mistake(self) -> bool:
        return self.verdict.loss >= WORTH_SHOWING


class CubeMoment(NamedTuple):
    """A roll in place of a double, a double or an answer; the match before it; and the verdict."""

    state: MatchState
    act: CubeChoice
    verdict: JudgedTurn

    @property
    def side(self) -> int:
        return self.state.mover or WHITE

    @property
    def action(self) -> CubeAction:
        return CubeAction(*self.verdict.action)

    @property
    def is_mistake(self) -> bool:
        return self.verdict.loss >= WORTH_SHOWING


AnyMoment = Moment | CubeMoment


class Review(NamedTuple):
    moments: list[Moment]
    winner: int | None
    """None if the record stops before the end of the match."""
    forfeit: GameResult | None = None
    """The last game that the match's loser did not play out."""
    ended_by_forfeit: bool = False
    cubes: Sequence[CubeMoment] = ()

    @property
    def decisions(self) -> list[AnyMoment]:
        """With the checkers and with the cube, in the order of play."""
        both: list[AnyMoment] = [*self.moments, *self.cubes]
        return sorted(both, key=lambda moment: moment.state.seq)

    def errors(self, side: int) -> Errors:
        return errors_of(self.moments, side)

    def cube_errors(self, side: int) -> Errors:
        """A roll counts only if a double was worth a thought."""
        losses = [m.verdict.loss for m in self.cubes if m.side == side and m.verdict.is_close]
        return Errors(1, len(losses), sum(losses)) if losses else Errors()

    def luck(self, side: int) -> float:
        return sum(moment.verdict.luck for moment in self._of(side))

    def given_away(self, side: int) -> float:
        return sum(moment.verdict.cost for moment in self._of(side))

    def verdict(self) -> str:
        """What the winner owes the match to."""
        if self.winner is None:
            return "unfinished"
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
        """At the start, after each turn, and at the end if there is one."""
        after_turns = (v.chance if t.side == WHITE else 1 - v.chance for _, t, v in self.moments)
        return [0.5, *after_turns, *([] if self.winner is None else [float(self.winner == WHITE)])]

    def mistakes(self, sides: Collection[int]) -> list[AnyMoment]:
        """The worst first."""
        found = [moment for side in sides for moment in self._of(side) if moment.is_mistake]
        return sorted(found, key=lambda moment: -moment.verdict.loss)

    def at(self, seq: int) -> Moment:
        """The turn that was played when the match had so many events."""
        for moment in self.moments:
            if moment.state.seq == seq:
                return moment
        raise Refusal("no-such-match")

    def decision_at(self, seq: int) -> AnyMoment:
        """The same, be it a turn or a decision about the cube."""
        return next((each for each in self.cubes if each.state.seq == seq), None) or self.at(seq)

    def _of(self, side: int) -> list[AnyMoment]:
        return [moment for moment in self.decisions if moment.side == side]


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
    return from_frames(await replays.frames(service, match), match.winner)


def moment_in(frame: replays.Frame) -> Moment | None:
    state, entry, verdict, _ = frame
    return Moment(state, entry, verdict) if verdict and isinstance(entry, TurnTaken) else None


def mistake_in(frame: replays.Frame) -> Moment | None:
    moment = moment_in(frame)
    return moment if moment and moment.is_mistake else None


def cube_moment_in(frame: replays.Frame) -> CubeMoment | None:
    state, entry, verdict, on_the_roll = frame
    if verdict and isinstance(entry, CubeTurned):
        return CubeMoment(state, entry.act, verdict)
    return CubeMoment(frame.before_the_roll, "roll", on_the_roll) if on_the_roll else None


def mistakes_in(frame: replays.Frame) -> list[AnyMoment]:
    """One turn can hold two: a missed double, and then the play."""
    return [m for m in (cube_moment_in(frame), moment_in(frame)) if m and m.is_mistake]


def sides_for(match: Match, user_id: int) -> list[int]:
    """Whose mistakes someone is shown unasked: their own; or, for a spectator, the people's."""
    own = match.side_of(user_id)
    return [side for side in SIDES if match.players[side]] if own is None else [own]


async def why(service: Kernel, moment: Moment) -> tuple[Reason, ...]:
    turn = moment.turn
    score = score_of(moment.state)
    return await reasons.why_better(service, turn.game, turn.before, turn.play, moment.best, score)


def from_frames(frames: list[replays.Frame], winner: int | None) -> Review:
    moments = [moment for frame in frames if (moment := moment_in(frame))]
    cubes = [cube for frame in frames if (cube := cube_moment_in(frame))]
    if winner is None:
        return Review(moments, None, cubes=cubes)
    results = [frame.entry for frame in frames if isinstance(frame.entry, GameResult)]
    forfeits = (r for r in reversed(results) if r.winner == winner and not r.is_played_out)
    return Review(moments, winner, next(forfeits, None), not results[-1].is_played_out, cubes)
