"""Studying one turn: its best few plays, and what any other costs. A review's figures stand."""

from functools import partial
from typing import NamedTuple

from bot import house
from bot.house import Candidate, Score
from bot.house.levels import weigh
from bot.house.reasons.reason import Reason
from bot.rules import Dice, Game, Play, Position, Turn
from bot.rules.events import WHITE
from bot.rules.match import TurnTaken
from bot.service import turns
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.study import Weighed
from bot.service.opponent import score_of
from bot.service.practice import analysis
from bot.service.reviews import replays, verdicts
from bot.service.reviews.reasons import why_better


class Question(NamedTuple):
    """With no score, it is played for points."""

    game: Game
    position: Position
    dice: Dice
    side: int = WHITE
    score: Score | None = None
    played: Play | None = None
    reviewed: tuple[Play, float] | None = None
    """The stored review's best play, and what the one that was played lost."""

    def turn(self) -> Turn:
        return Turn(self.game, self.position, self.dice)


class Tried(NamedTuple):
    own: Weighed
    best: Play
    reasons: tuple[Reason, ...]


async def at_step(service: Kernel, match_id: int, user_id: int, step: int) -> Question:
    """A turn of a finished match that the person has been let in to, at the score as it stood."""
    frames = await replays.step_on(service, match_id, user_id)
    if step >= len(frames) or not isinstance(taken := frames[step].entry, TurnTaken):
        raise Refusal("no-such-match")
    moment, score = verdicts.moment_in(frames[step]), score_of(frames[step].state)
    reviewed = (moment.best, moment.verdict.loss) if moment else None
    return Question(taken.game, taken.before, taken.dice, taken.side, score, taken.play, reviewed)


async def best(service: Kernel, user_id: int, question: Question) -> list[Weighed]:
    """The best first. The play that was made is always among them."""
    service.limits.spend(user_id, "study")
    await analysis.check_not_waiting(service, question.position, question.dice)
    think = partial(service.house_worker.run_in_spare_time, partial(_ranking, question))
    return await service.study.rankings.get(question, think)


async def cost(service: Kernel, user_id: int, question: Question, moves: turns.Moves) -> Tried:
    """Raises `IllegalPlayError` for an illegal play."""
    game, position, turn = question.game, question.position, question.turn()
    play = turn.play(turns.steps_of(turn, moves))
    ranking, score = await best(service, user_id, question), analysis.for_plays(question.score)
    top = ranking[0].candidate.play
    if (own := next((each for each in ranking if each.candidate.play == play), None)) is None:
        think = partial(weigh, game, position, question.dice, [top, play], score)
        better, worse = await service.house_worker.run_in_spare_time(think)
        own = Weighed(worse, max(better.value - worse.value, 0))
    is_mistake = own.loss >= verdicts.WORTH_SHOWING
    reasons = await why_better(service, game, position, play, top, score) if is_mistake else ()
    return Tried(own._replace(candidate=own.candidate._replace(play=play)), top, reasons)


def _ranking(question: Question) -> list[Weighed]:
    """This search is wider than a review's, so a play that it likes better only costs nothing."""
    game, position, dice, _, score, played, reviewed = question
    score = analysis.for_plays(score)
    found = house.best_plays(game, position, dice, score, count=analysis.MOST_PLAYS)
    if played and score and not reviewed:
        verdict = house.judge_turn(game, position, dice, played, score)
        reviewed = verdict.best, verdict.loss
    top, lost = reviewed or (found[0].play, 0)
    needed = list(dict.fromkeys([top, played or top]))
    by_play: dict[Play, Candidate] = {candidate.play: candidate for candidate in found}
    if missing := [play for play in needed if play not in by_play]:
        more = weigh(game, position, dice, [found[0].play, *missing], score)[1:]
        by_play |= zip(missing, more, strict=True)
    kept = [*needed, *(play for play in by_play if play not in needed)][: analysis.MOST_PLAYS]
    ranking = []
    for play in kept:
        loss = lost if play == played else max(by_play[top].value - by_play[play].value, 0)
        ranking.append(Weighed(by_play[play]._replace(play=play), loss))
    return sorted(ranking, key=lambda weighed: weighed.loss)
