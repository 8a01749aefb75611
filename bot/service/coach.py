"""The house's opinion of a position. It thinks in its spare time, so no move waits for long."""

from functools import partial

from bot import house
from bot.house import Candidate
from bot.house.reasons.ranking import reasons_for
from bot.house.reasons.reason import Reason
from bot.rules import Dice, Game, Play, Position
from bot.service.core import Service
from bot.service.locked import turn_key
from bot.service.refusal import Refusal
from bot.store import matches

MOST_PLAYS = 5


async def reasons(
    service: Service, game: Game, before: Position, played: Play, best: Play
) -> tuple[Reason, ...]:
    find = partial(reasons_for, game, before, played, best)
    key = game.key, before, played, best
    return await service.study.reasons.get(key, partial(service.player.run_in_spare_time, find))


async def analyse(
    service: Service, user_id: int, game: Game, position: Position, dice: Dice
) -> list[Candidate]:
    """The best plays, for points. Raises `Refusal`, or `MalformedError` for the position."""
    game.check(position)
    if game.decided(position) or game.decided(position.flipped()):
        raise Refusal("position-over")
    service.limits.spend(user_id, "hint")
    if await _is_waiting(service, turn_key(position, dice)):
        raise Refusal("position-in-play")
    think = partial(house.best_plays, game, position, dice, count=MOST_PLAYS)
    return await service.player.run_in_spare_time(think)


async def _is_waiting(service: Service, key: bytes) -> bool:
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
