"""Days off: while someone is away, their turns in slow matches do not run out."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.clock import DAY
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store import days_off, matches
from bot.store.days_off import DaysOff

DAYS_A_YEAR = 30


class Allowance(NamedTuple):
    left: int
    """In this calendar year."""
    until: float | None
    """None for someone who is not away."""


async def allowance(service: Kernel, user_id: int) -> Allowance:
    now = service.now()
    days = _this_year(await days_off.get(service.db, user_id), now)
    return Allowance(DAYS_A_YEAR - days.taken, days.until if days.until > now else None)


async def take(service: Kernel, user_id: int, count: int) -> None:
    """Be away for so many days from now, in place of any that remain; with 0, come back.

    Whole days that remained are given back, to the year in which they were taken.
    """
    service.limits.spend(user_id, "board")
    async with service.change() as change:
        now, old = change.now, await days_off.get(change.tx, user_id)
        remaining = max(old.until - now, 0)
        unused = int(remaining // DAY)
        days = _this_year(old._replace(taken=max(old.taken - unused, 0)), now)
        if days.taken + count > DAYS_A_YEAR:
            raise Refusal("no-days-left", count=DAYS_A_YEAR - days.taken)
        if count or remaining:
            until = now + count * DAY
            await days_off.save(change.tx, user_id, DaysOff(days.year, days.taken + count, until))
            await _put_back_turns(service, change, user_id, count * DAY - remaining)


async def _put_back_turns(service: Kernel, change: Change, user_id: int, seconds: float) -> None:
    for match_id in await matches.open_for(change.tx, user_id):
        async with service.within(change, match_id) as locked:
            mover = locked.match.player_to_move
            if mover and mover.user_id == user_id and locked.match.timer.allows_days_off:
                locked.put_back_deadline(seconds)


def _this_year(days: DaysOff, now: float) -> DaysOff:
    year = datetime.fromtimestamp(now, UTC).year
    return days if days.year == year else DaysOff(year, 0, days.until)
