"""Replaying a finished match, in the replay worker: as a record, or to check its dice."""

import logging
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from bot import records
from bot.rules.events import Event
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store.matches import Match

log = logging.getLogger(__name__)
T = TypeVar("T")


class DiceCheck(NamedTuple):
    rolls: int
    problem: str | None = None
    """The first thing that does not hold, in English, for the host's log."""


async def replayed(
    service: Kernel, match: Match, user_id: int, make: Callable[[list[Event]], T]
) -> T:
    """What `make` makes of the match's events. It counts towards the person's limit."""
    service.limits.spend(user_id, "record")
    return await service.replay_worker.run(partial(make, await service.events_of(match)))


async def record_of(service: Kernel, match: Match, user_id: int, names: tuple[str, str]) -> str:
    """The match must be finished, as only then does it come with its secret."""
    check_rolled_here(match)
    return await replayed(service, match, user_id, partial(_write, match, names))


async def check(service: Kernel, match: Match, user_id: int) -> DiceCheck:
    """The same replay that `portes verify` makes."""
    check_rolled_here(match)
    checked = await replayed(service, match, user_id, partial(_check, match))
    if checked.problem:
        log.warning("Match %s fails the dice check, at %s", match.id, checked.problem)
    return checked


def check_rolled_here(match: Match) -> None:
    if match.is_imported:
        raise Refusal("imported-no-record")


def _write(match: Match, names: tuple[str, str], events: list[Event]) -> str:
    return records.write(match.terms, events, names, match.secret, match.salt)


def _check(match: Match, events: list[Event]) -> DiceCheck:
    try:
        return DiceCheck(sum(records.verify(_write(match, ("", ""), events)).state.rolls))
    except records.RecordError as error:
        return DiceCheck(0, str(error))
