"""Days off: while someone is away, their turns in slow matches do not run out."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.clock import DAY, HOUR, MINUTE
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store import Reader, days_off, matches
from bot.store.days_off import DaysOff

DAYS_A_YEAR = 30
TO_CORRECT = 10 * MINUTE
"""A day that is ended so soon after it began is given back."""
MOST_FORGIVEN = 2 * HOUR
"""Of such beginnings, added up over a year. Or else they could stop a clock for ever."""
EXPIRY_JOB = "kept-days-off"


class Allowance(NamedTuple):
    left: int
    """In this calendar year."""
    until: float | None
    """None for someone who is not away."""


async def allowance(service: Kernel, user_id: int) -> Allowance:
    now = service.now()
    days = _this_year(await _read(service.db, user_id, now), now)
    return Allowance(DAYS_A_YEAR - days.taken, days.until if days.until > now else None)


async def take(service: Kernel, user_id: int, count: int) -> None:
    """Be away for so many days from now, in place of any that remain; with 0, come back.

    Days that were not used are given back, to the year in which they were taken.
    """
    service.limits.spend(user_id, "board")
    async with service.change() as change:
        now, old = change.now, await _read(change.tx, user_id, change.now)
        remaining = max(old.until - now, 0)
        days = _ended(old, now)
        if days.taken + count > DAYS_A_YEAR:
            raise Refusal("no-days-left", count=DAYS_A_YEAR - days.taken)
        if count or remaining:
            days = days._replace(taken=days.taken + count, until=now + count * DAY)
            await days_off.save(change.tx, user_id, days)
            await _put_back_turns(service, change, user_id, count * DAY - remaining)


async def used(service: Kernel, user_id: int) -> int:
    """How many of this year's days would be spent, if the person came back now."""
    now = service.now()
    return _ended(await _read(service.db, user_id, now), now).taken


async def keep_count(change: Change, user_id: int) -> None:
    """For someone who is about to be forgotten: only that number stays, until the year ends."""
    days = _ended(await _read(change.tx, user_id, change.now), change.now)
    await days_off.keep(change.tx, user_id, days.year, days.taken)
    if days.taken:
        change.plan(EXPIRY_JOB, days.year, datetime(days.year + 1, 1, 1, tzinfo=UTC).timestamp())


async def expire(service: Kernel, year: int) -> None:
    """The job that deletes what `keep_count` kept."""
    async with service.change() as change:
        await days_off.delete_kept(change.tx, year)


async def _read(db: Reader, user_id: int, now: float) -> DaysOff:
    days, year = await days_off.get(db, user_id), _year(now)
    return days if days.year else DaysOff(year, await days_off.kept(db, user_id, year))


def _ended(days: DaysOff, now: float) -> DaysOff:
    """This year's account, once the days that were not used are given back."""
    unused, rest_of_today = divmod(max(days.until - now, 0), DAY)
    begun, forgiven = DAY - rest_of_today, days.forgiven
    if begun <= min(TO_CORRECT, MOST_FORGIVEN - forgiven):
        unused, forgiven = unused + 1, forgiven + begun
    return _this_year(DaysOff(days.year, max(days.taken - int(unused), 0), now, forgiven), now)


async def _put_back_turns(service: Kernel, change: Change, user_id: int, seconds: float) -> None:
    for match_id in await matches.open_for(change.tx, user_id):
        async with service.within(change, match_id) as locked:
            mover = locked.match.player_to_move
            if mover and mover.user_id == user_id and locked.match.timer.allows_days_off:
                locked.put_back_deadline(seconds)


def _this_year(days: DaysOff, now: float) -> DaysOff:
    return days if days.year == _year(now) else DaysOff(_year(now), 0, days.until)


def _year(now: float) -> int:
    return datetime.fromtimestamp(now, UTC).year
