"""/analyse: the house's best plays. It thinks in its spare time, so no move waits for long."""

from functools import partial
from typing import NamedTuple

from bot import house
from bot.house import Candidate, CubeAction, Score
from bot.house.engines import evaluator_for
from bot.house.equity import wager_at
from bot.house.evaluator import chances_of
from bot.rules import GAMES, Dice, Game, Play, Position
from bot.service.kernel.core import Kernel
from bot.service.kernel.locked import turn_key
from bot.service.kernel.refusal import Refusal
from bot.store import matches

MOST_PLAYS = 5
ENDLESS = 99
"""What both sides need in a score that only carries the cube of a game for money."""

_STARTS = {game.start for game in GAMES.values()}


class BeforeTheRoll(NamedTuple):
    standing: Candidate
    """The chances of the side on roll. It has no play."""
    action: CubeAction | None
    """If that side may double."""


def is_for_money(score: Score) -> bool:
    return score.my_need == ENDLESS


def for_plays(score: Score | None) -> Score | None:
    """The score to weigh plays at. For money, only who owns the cube matters."""
    if score and is_for_money(score):
        return None if score.owned is None else score._replace(cube=2)
    return score


async def analyse(
    service: Kernel,
    user_id: int,
    game: Game,
    position: Position,
    dice: Dice,
    score: Score | None = None,
) -> list[Candidate]:
    """The best plays. Raises `Refusal`, or `MalformedError` for the position."""
    await _admit(service, user_id, game, position, dice)
    think = partial(house.best_plays, game, position, dice, for_plays(score), count=MOST_PLAYS)
    return await service.house_worker.run_in_spare_time(think)


async def before_the_roll(
    service: Kernel, user_id: int, game: Game, position: Position, score: Score | None = None
) -> BeforeTheRoll:
    """Raises as `analyse` does."""
    await _admit(service, user_id, game, position, None)
    return await service.house_worker.run_in_spare_time(partial(_unrolled, game, position, score))


def _unrolled(game: Game, position: Position, score: Score | None) -> BeforeTheRoll:
    evaluator = evaluator_for(game)
    theirs = chances_of(game, evaluator, [position.flipped()], min(len(evaluator.stages), 1))[0]
    standing = Candidate(Play((), position), theirs[::-1], 0)
    score = score or Score(ENDLESS, ENDLESS)
    if not (game.has_cube and wager_at(for_plays(score) or score).may_double):
        return BeforeTheRoll(standing, None)
    at = None if is_for_money(score) else score
    action = house.cube_action(game, position, at, score.cube, bool(score.owned))
    return BeforeTheRoll(standing, action)


async def _admit(
    service: Kernel, user_id: int, game: Game, position: Position, dice: Dice | None
) -> None:
    game.check(position)
    if game.decided(position) or game.decided(position.flipped()):
        raise Refusal("position-over")
    service.limits.spend(user_id, "hint")
    await check_not_waiting(service, position, dice)


async def check_not_waiting(service: Kernel, position: Position, dice: Dice | None) -> None:
    """The start is nobody's secret, and on a busy day some match waits there with every roll."""
    if position in _STARTS:
        return
    if dice and await _is_waiting(service, turn_key(position, dice)):
        raise Refusal("position-in-play")
    # Whoever has been doubled sees the board from the other side.
    for seen in () if dice else (position, position.flipped()):
        if await _is_waiting(service, turn_key(seen, None)):
            raise Refusal("cube-in-play")


async def _is_waiting(service: Kernel, key: bytes) -> bool:
    """In any server or direct message, as it could be asked about from any other."""
    for match_id, is_noted in (await matches.maybe_waiting(service.db, key)).items():
        if is_noted:
            return True
        try:
            async with service.locked(match_id, durable=False) as locked:
                locked.note_waiting()
        except Refusal:
            continue
        if locked.match.waiting == key:
            return True
    return False
