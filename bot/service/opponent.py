"""The house as an opponent: its replies, and the hints that it gives in its own matches."""

import logging
from functools import partial

from bot import house
from bot.house import Candidate, Score, engines
from bot.house.worker import WorkerError
from bot.rules.events import WHITE, Played
from bot.rules.match import MatchState
from bot.service import turns, views
from bot.service.kernel import timing
from bot.service.kernel.core import Kernel
from bot.service.kernel.locked import HOUSE_JOB
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.scheduler import NotYetError
from bot.store.jobs import Job

log = logging.getLogger(__name__)


async def warm_up(service: Kernel) -> None:
    """Start the house's process and load its engines, so that no reply has to wait for that."""
    try:
        await service.house_worker.run_in_spare_time(engines.load_all)
    except Exception:
        log.exception("The house could not get ready. It tries again at its first turn.")


async def take_turn(service: Kernel, match_id: int) -> None:
    """The house job. It thinks with nothing locked, so its opponent can resign meanwhile."""
    view = await views.of(service, match_id)
    state, level, worker = view.board.state, view.match.level, service.house_worker
    if not (view.match.house_to_move and level):
        return
    turn, depth = state.turn(), depth_under_load(worker.waiting)
    think = partial(house.choose, turn.game, turn.position, turn.dice, level, score_of(state))
    try:
        chosen = await worker.run(partial(think, depth=depth))
    except WorkerError as error:
        log.error("%s The house will try again in match %s.", error, match_id)
        raise NotYetError from error
    async with service.locked(match_id) as locked:
        if locked.match.house_to_move and locked.state.seq == state.seq:
            locked.record(Played(chosen.steps))


async def replied(service: Kernel, match_id: int) -> None:
    """Wait until the house has played whatever it is thinking about, but only for a moment."""
    await service.scheduler.wait_for(Job(HOUSE_JOB, match_id), timing.HOUSE_PATIENCE)


async def nudge(service: Kernel, match_id: int) -> None:
    """Have the house try its turn now, if it is waiting to try again after a failure."""
    async with service.locked(match_id, durable=False) as locked:
        if locked.match.house_to_move:
            locked.change.plan(HOUSE_JOB, match_id, locked.change.now)


def depth_under_load(waiting: int) -> int | None:
    """With a queue of moves, the expert looks less far ahead instead of making people wait."""
    if waiting < 2:
        return None
    return 1 if waiting < 6 else 0


async def hint_is_free(service: Kernel, match_id: int, user_id: int, seq: int) -> bool:
    """Whether a win would not count anyway. Raises `Refusal` if no hint can be had."""
    match = (await _hintable(service, match_id, user_id, seq)).match
    return match.assisted or match.private


async def hint(service: Kernel, match_id: int, user_id: int, seq: int) -> list[Candidate]:
    """The best plays. Against the house only, and the match is marked as assisted first."""
    state = (await _hintable(service, match_id, user_id, seq)).board.state
    turn = state.turn()
    service.limits.spend(user_id, "hint")
    think = partial(house.best_plays, turn.game, turn.position, turn.dice, score_of(state))
    candidates = await service.house_worker.run_in_spare_time(think)
    async with service.locked(match_id) as locked:
        turns.turn_for(locked.match, locked.state, user_id, seq)
        locked.mark_assisted()
    return candidates


def score_of(state: MatchState) -> Score:
    """The score and the cube as the mover sees them."""
    side, length, cube = state.mover or WHITE, state.terms.length, state.cube
    needs = length - state.score[side], length - state.score[1 - side]
    owned = None if cube.owner is None else cube.owner == side
    return Score(*needs, state.upcoming, cube.value, owned, state.crawford)


async def _hintable(service: Kernel, match_id: int, user_id: int, seq: int) -> views.MatchView:
    view = await views.of(service, match_id)
    turns.seat(view.match, user_id)
    if view.match.level is None:
        raise Refusal("no-hints")
    turns.turn_for(view.match, view.board.state, user_id, seq)
    return view
