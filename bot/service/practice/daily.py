"""A server's daily puzzle: when the next is due, which it is, and each player's streak."""

from typing import NamedTuple

from bot.clock import DAY, HOUR
from bot.rules import ROTATIONS
from bot.service.kernel.core import Kernel
from bot.service.pairing import Person, Venue
from bot.service.practice.exercises import DAILY, Exercise
from bot.service.practice.puzzles import enrol, from_stock
from bot.store import circles, jobs, puzzles
from bot.store.puzzles import DailyPuzzle, Streak

JOB = "daily-puzzle"
"""A front end supplies its handler."""


class Counted(NamedTuple):
    streak: Streak
    counts: bool
    """False for a second answer, and for an answer to an earlier day's."""


async def of_guild(service: Kernel, guild_id: int) -> DailyPuzzle:
    return await puzzles.daily(service.db, guild_id)


async def set_channel(
    service: Kernel, guild_id: int, channel_id: int | None, language: str
) -> None:
    """The next is posted at once, unless one was within a day. `next_due` says which.

    None turns it off, and streaks wait.
    """
    async with service.change() as change:
        await circles.add(change.tx, circles.Circle(guild_id))
        old = await puzzles.daily(change.tx, guild_id)
        await puzzles.save_daily(change.tx, old._replace(channel_id=channel_id, language=language))
        due_at = max(change.now, old.posted_at + DAY)
        change.plan(JOB, guild_id, due_at if channel_id else None)


async def next_due(service: Kernel, guild_id: int) -> float | None:
    """None while it is turned off, or being posted."""
    due_at = await jobs.due_at(service.db, jobs.Job(JOB, guild_id))
    return due_at if due_at and due_at > service.now() else None


async def note_channel_deleted(service: Kernel, guild_id: int, channel_id: int) -> None:
    """That turns it off, unless it has been moved since."""
    async with service.change() as change:
        setting = await puzzles.daily(change.tx, guild_id)
        if setting.channel_id == channel_id:
            await puzzles.save_daily(change.tx, setting._replace(channel_id=None))
            change.plan(JOB, guild_id, None)


async def upcoming(service: Kernel, setting: DailyPuzzle) -> Exercise:
    """None comes twice until the stock has been gone through."""
    games = ROTATIONS[(await circles.get(service.db, setting.guild_id)).game]
    in_order = list(from_stock(DAILY, setting.number + 1, games, seed=setting.guild_id))
    return in_order[setting.number % len(in_order)]


async def note_day(
    service: Kernel, guild_id: int, channel_id: int, posted: Exercise | None
) -> None:
    """That one was posted there; or, with None, it was refused. Tomorrow's is planned.

    But one that was refused, and has been moved meanwhile, goes to its new channel at once.
    """
    async with service.change() as change:
        setting, now = await puzzles.daily(change.tx, guild_id), change.now
        # A post that is a little late does not move the time of day.
        on_time = setting.posted_at + DAY
        day_began = on_time if 0 <= now - on_time < HOUR else now
        if posted:
            await puzzles.save_daily(
                change.tx,
                setting._replace(number=posted.number, code=posted.code, posted_at=day_began),
            )
        if setting.channel_id:
            is_owed = not posted and setting.channel_id != channel_id
            change.plan(JOB, guild_id, now if is_owed else day_began + DAY)


async def note(
    service: Kernel, venue: Venue, person: Person, number: int, *, solved: bool
) -> Counted:
    """Only the first answer to the latest puzzle counts."""
    async with service.change() as change:
        player = await enrol(change, venue, person)
        old = await puzzles.streak(change.tx, player.id)
        if number <= old.number or number < (await puzzles.daily(change.tx, venue.guild_id)).number:
            return Counted(old, counts=False)
        before = old.length if old.number == number - 1 else 0
        length = before + 1 if solved else 0
        new = Streak(number, length, max(length, old.longest))
        await puzzles.save_streak(change.tx, player.id, new)
        return Counted(new, counts=True)
