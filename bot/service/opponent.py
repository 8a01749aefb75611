"""The house as an opponent: its replies, and the hints that it gives in its own matches."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bot import house
from bot.house import Candidate, CubeAction, Score, engines
from bot.house.worker import WorkerError
from bot.rules.events import WHITE, CubeChoice, Played
from bot.rules.match import MatchState
from bot.service import turns, views
from bot.service.kernel import timing
from bot.service.kernel.core import Kernel
from bot.service.kernel.locked import HOUSE_JOB
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.scheduler import NotYetError
from bot.store.jobs import Job

log = logging.getLogger(__name__)
T = TypeVar("T")


async def warm_up(service: Kernel) -> None:
    """Start the house's process and load its engines, so that no reply has to wait for that."""
    try:
        await service.house_worker.run_in_spare_time(engines.load_all)
    except Exception:
        log.exception("The house could not get ready. It tries again at its first turn.")


async def take_turn(service: Kernel, match_id: int) -> None:
    """The house job. It thinks with nothing locked, so its opponent can resign meanwhile."""
    match, state = await service.read(match_id)
    if not (match.house_to_move and match.level):
        return
    worker = service.house_worker
    think = partial(_choose, state._replace(log=(), results=()), score_of(state), match.level)
    try:
        chosen = await worker.run(partial(think, depth_under_load(worker.waiting)))
    except WorkerError as error:
        log.error("%s The house will try again in match %s.", error, match_id)
        raise NotYetError from error
    async with service.locked(match_id) as locked:
        if not (locked.match.house_to_move and locked.state.seq == state.seq):
            return
        if isinstance(chosen, Played):
            locked.record(chosen)
        else:
            locked.decide(chosen)
    if chosen == "roll":  # In the same job, as a tap is waiting for its whole turn.
        await take_turn(service, match_id)


def _choose(state: MatchState, score: Score, level: str, depth: int | None) -> Played | CubeChoice:
    if state.dice:
        play = house.choose(state.game, state.position, state.dice, level, score, depth=depth)
        return Played(play.steps)
    action = cube_question(state)(level=level, depth=depth)
    if state.doubled:
        return "take" if action.take else "pass"
    return "double" if action.double else "roll"


def cube_question(state: MatchState) -> Callable[..., CubeAction]:
    """`house.cube_action` for the waiting cube decision, which it sees from the doubler's side."""
    doubler = 1 - (state.mover or WHITE) if state.doubled else state.mover or WHITE
    score = score_of(state._replace(mover=doubler))
    position = state.seen_by(doubler)
    return partial(house.cube_action, state.game, position, score, score.cube, bool(score.owned))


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
    view = await _hintable(service, match_id, user_id, seq)
    state = view.board.state
    turn = turns.turn_for(view.match, state, user_id, seq)
    think = partial(house.best_plays, turn.game, turn.position, turn.dice, score_of(state))
    return await _assist(service, match_id, user_id, seq, think)


async def cube_hint(service: Kernel, match_id: int, user_id: int, seq: int) -> CubeAction:
    """The same for a cube decision."""
    state = (await _hintable(service, match_id, user_id, seq)).board.state
    if not state.cube_choices:
        raise Refusal("old-board")
    return await _assist(service, match_id, user_id, seq, cube_question(state))


async def _assist(
    service: Kernel, match_id: int, user_id: int, seq: int, think: Callable[[], T]
) -> T:
    service.limits.spend(user_id, "hint")
    advice = await service.house_worker.run_in_spare_time(think)
    async with service.locked(match_id) as locked:
        turns.check_to_move(locked.match, locked.state, user_id, seq)
        locked.mark_assisted()
    return advice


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
    turns.check_to_move(view.match, view.board.state, user_id, seq)
    return view
