"""Why one play is better than another. The house works it out in its spare time, once."""

from functools import partial

from bot.house import Score
from bot.house.reasons.ranking import reasons_for
from bot.house.reasons.reason import Reason
from bot.rules import Game, Play, Position
from bot.service.kernel.core import Kernel


async def why_better(
    service: Kernel,
    game: Game,
    before: Position,
    played: Play,
    best: Play,
    score: Score | None = None,
) -> tuple[Reason, ...]:
    find = partial(reasons_for, game, before, played, best, score)
    key = game.key, before, played, best, score
    return await service.study.reasons.get(
        key, partial(service.house_worker.run_in_spare_time, find)
    )
