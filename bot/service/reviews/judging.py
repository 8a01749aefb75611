"""Judging a finished match, once, turn by turn, in the review worker."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bot import house
from bot.house.phases import phase_of
from bot.house.stock import CLEARLY_BEST
from bot.rules.events import SIDES
from bot.rules.match import TurnTaken
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.study import Unfinished
from bot.service.opponent import score_of
from bot.service.reviews import replays
from bot.service.reviews.verdicts import Moment, errors_of
from bot.store import decisions, matches, reviews
from bot.store.decisions import Decision
from bot.store.matches import Match
from bot.store.reviews import JudgedTurn

Progress = Callable[[float], None]
"""Is told the share that is done. If it raises, the work so far is kept for the next attempt."""


async def judge(service: Kernel, match: Match, progress: Progress) -> None:
    """Store the review, or for an older one just its decisions. Hold the match in `study`."""
    frames = await replays.frames(service, match)
    turns = [(state, entry) for state, entry, _ in frames if isinstance(entry, TurnTaken)]
    stored = await reviews.get(service.db, match.id)
    verdicts, puzzles = service.study.unfinished.setdefault(match.id, Unfinished(stored or [], {}))
    for state, turn in turns[len(verdicts) :]:
        progress(len(verdicts) / len(turns))
        job = partial(
            house.judge_turn, turn.game, turn.before, turn.dice, turn.play, score_of(state)
        )
        best, *figures = await service.review_worker.run(job)
        verdicts.append(JudgedTurn._make([str(best), *figures]))
    moments = [Moment(*turn, verdict) for turn, verdict in zip(turns, verdicts, strict=True)]
    for moment in moments:
        is_candidate = match.players[moment.turn.side] and moment.verdict.loss >= CLEARLY_BEST
        if is_candidate and moment.state.seq not in puzzles:
            progress(1)
            puzzles[moment.state.seq] = await service.review_worker.run(
                partial(_has_one_answer, moment)
            )

    async with service.change() as change:
        if await matches.get(change.tx, match.id) is None:
            raise Refusal("no-such-match")
        if stored is None:
            await reviews.save(change.tx, match.id, verdicts)
            for side in SIDES:
                errors = errors_of(moments, side)
                if (player := match.players[side]) and errors.decisions and not match.assisted:
                    await reviews.add_errors(change.tx, player.id, errors)
        await decisions.save(change.tx, match.id, _decisions(match, moments, puzzles))
    service.study.unfinished.pop(match.id, None)


def _decisions(match: Match, moments: list[Moment], puzzles: dict[int, bool]) -> list[Decision]:
    rows, taken = [], Counter[tuple[int, int]]()
    for state, turn, verdict in moments:
        taken[state.game_number, turn.side] += 1
        if (player := match.players[turn.side]) is None or turn.forced:
            continue
        rows.append(
            Decision(
                match_id=match.id,
                seq=state.seq,
                player_id=player.id,
                game=turn.game.key,
                phase=phase_of(turn.game, turn.before, taken[state.game_number, turn.side] - 1),
                position=str(turn.before),
                dice="{}-{}".format(*sorted(turn.dice, reverse=True)),
                played=str(turn.play),
                best=verdict.best,
                loss=verdict.loss,
                is_puzzle=puzzles.get(state.seq, False),
            )
        )
    return rows


def _has_one_answer(moment: Moment) -> bool:
    """A puzzle is played for points, so the best play must not hang on the score."""
    first, second = house.best_plays(
        moment.turn.game, moment.turn.before, moment.turn.dice, count=2
    )
    return first.play == moment.best and first.value - second.value >= CLEARLY_BEST
