"""Judging a finished match, once, turn by turn, in the review worker."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from bot import house
from bot.house.phases import phase_of
from bot.house.stock import CLEARLY_BEST
from bot.rules.events import SIDES, WHITE
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.study import Unfinished
from bot.service.opponent import score_of
from bot.service.reviews import assessing, replays
from bot.service.reviews.verdicts import AnyMoment, Moment, Review, from_frames
from bot.store import decisions, matches, reviews
from bot.store.decisions import Decision
from bot.store.matches import Match

Progress = Callable[[float], None]
"""Is told the share that is done. If it raises, the work so far is kept for the next attempt."""


async def judge(service: Kernel, match: Match, progress: Progress) -> None:
    """Store the review, or for an older one just its decisions. Hold the match in `study`."""
    frames = await replays.frames(service, match)
    questions = assessing.questions(frames)
    stored = await reviews.get(service.db, match.id)
    verdicts, puzzles = service.study.unfinished.setdefault(match.id, Unfinished(stored or [], {}))
    for question in questions[len(verdicts) :]:
        progress(len(verdicts) / len(questions))
        verdicts.append(await service.review_worker.run(question))
    entries = ((frame.state, frame.entry) for frame in frames)
    review = from_frames(replays.framed(entries, verdicts), match.winner)
    for moment in review.moments:
        is_candidate = match.players[moment.side] and moment.verdict.loss >= CLEARLY_BEST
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
                errors = review.errors(side)
                if (player := match.players[side]) and errors.decisions and not match.assisted:
                    await reviews.add_errors(change.tx, player.id, errors, review.cube_errors(side))
        rows = [*_plays(match, review, puzzles), *_cube_decisions(match, review)]
        await decisions.save(change.tx, match.id, rows)
    service.study.unfinished.pop(match.id, None)


def _plays(match: Match, review: Review, puzzles: dict[int, bool]) -> Iterator[Decision]:
    taken = Counter[tuple[int, int]]()
    for moment in review.moments:
        state, turn, _ = moment
        taken[state.game_number, turn.side] += 1
        if (player := match.players[turn.side]) and not turn.forced:
            yield _row(match.id, player.id, moment)._replace(
                phase=phase_of(turn.game, turn.before, taken[state.game_number, turn.side] - 1),
                dice="{}-{}".format(*sorted(turn.dice, reverse=True)),
                played=str(turn.play),
                is_puzzle=puzzles.get(state.seq, False),
            )


def _cube_decisions(match: Match, review: Review) -> Iterator[Decision]:
    for moment in review.cubes:
        if (player := match.players[moment.side]) and moment.verdict.is_close:
            yield _row(match.id, player.id, moment)._replace(
                played=moment.act, is_puzzle=moment.verdict.loss >= CLEARLY_BEST
            )


def _row(match_id: int, player_id: int, moment: AnyMoment) -> Decision:
    """What a play and a decision about the cube have in common."""
    state = assessing.on_roll(moment.state)
    row = Decision(
        match_id=match_id,
        seq=state.seq,
        player_id=player_id,
        game=state.game.key,
        phase=decisions.CUBE,
        position=str(state.position),
        dice="",
        played="",
        best=moment.verdict.best,
        loss=moment.verdict.loss,
        is_puzzle=False,
    )
    if not state.game.has_cube:
        return row
    score = score_of(state)
    return row._replace(
        side=state.mover or WHITE,
        my_need=score.my_need,
        their_need=score.their_need,
        cube=score.cube,
        owned=score.owned,
        crawford=score.crawford,
    )


def _has_one_answer(moment: Moment) -> bool:
    """A puzzle at tavli is played for points, so its best play must not hang on the score."""
    turn = moment.turn
    score = score_of(moment.state) if turn.game.has_cube else None
    first, second = house.best_plays(turn.game, turn.before, turn.dice, score, count=2)
    return first.play == moment.best and first.value - second.value >= CLEARLY_BEST
