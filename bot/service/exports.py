"""A finished match as a record, and the check of that record. Both replay it in the clerk."""

import logging
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot import records
from bot.service.core import Service
from bot.store.matches import Match

log = logging.getLogger(__name__)


class DiceCheck(NamedTuple):
    rolls: int
    problem: str | None = None
    """The first thing that does not hold, in English, for the host's log."""


async def record_of(service: Service, match: Match, user_id: int, names: tuple[str, str]) -> str:
    """The match must be finished, as only then does it come with its secret."""
    service.limits.spend(user_id, "record")
    return await service.clerk.run(await _writer(service, match, names))


async def check(service: Service, match: Match, user_id: int) -> DiceCheck:
    """The same replay that `portes verify` makes."""
    service.limits.spend(user_id, "record")
    checked = await service.clerk.run(partial(_check, await _writer(service, match, ("", ""))))
    if checked.problem:
        log.warning("Match %s fails the dice check, at %s", match.id, checked.problem)
    return checked


async def _writer(service: Service, match: Match, names: tuple[str, str]) -> Callable[[], str]:
    happened = await service.events_of(match)
    return partial(records.write, match.terms, happened, names, match.secret, match.salt)


def _check(write: Callable[[], str]) -> DiceCheck:
    try:
        return DiceCheck(sum(records.verify(write()).state.rolls))
    except records.RecordError as error:
        return DiceCheck(0, str(error))
