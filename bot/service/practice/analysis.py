"""/analyse: the house's best plays. It thinks in its spare time, so no move waits for long."""

from functools import partial

from bot import house
from bot.house import Candidate
from bot.rules import Dice, Game, Position
from bot.service.kernel.core import Kernel
from bot.service.kernel.locked import turn_key
from bot.service.kernel.refusal import Refusal
from bot.store import matches

MOST_PLAYS = 5


async def analyse(
    service: Kernel, user_id: int, game: Game, position: Position, dice: Dice
) -> list[Candidate]:
    """The best plays, for points. Raises `Refusal`, or `MalformedError` for the position."""
    game.check(position)
    if game.decided(position) or game.decided(position.flipped()):
        raise Refusal("position-over")
    service.limits.spend(user_id, "hint")
    await check_not_waiting(service, position, dice)
    think = partial(house.best_plays, game, position, dice, count=MOST_PLAYS)
    return await service.house_worker.run_in_spare_time(think)


async def check_not_waiting(service: Kernel, position: Position, dice: Dice) -> None:
    if await _is_waiting(service, turn_key(position, dice)):
        raise Refusal("position-in-play")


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
