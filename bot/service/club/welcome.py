"""The one welcome that a server gets, soon after the bot joins it."""

from bot.clock import DAY
from bot.service.kernel.core import Kernel
from bot.store import circles, welcomes

JOB = "welcome"
"""A front end supplies its handler."""
FRESH_FOR = DAY
"""A server that has had the bot for longer gets none, even from a database that is new."""


async def is_owed(service: Kernel, guild_id: int, joined_at: float) -> bool:
    is_fresh = service.now() - joined_at < FRESH_FOR
    return is_fresh and not await welcomes.is_given(service.db, guild_id)


async def plan(service: Kernel, guild_id: int, joined_at: float) -> None:
    """Call this whenever a server is seen, as it may have added the bot while that was down."""
    if await is_owed(service, guild_id, joined_at):
        async with service.change() as change:
            await circles.add(change.tx, circles.Circle(guild_id))
            change.plan(JOB, guild_id, change.now)


async def note_sending(service: Kernel, guild_id: int) -> None:
    """Call this first, so that a crash can lose the welcome but never repeat it."""
    async with service.change() as change:
        await welcomes.add(change.tx, guild_id)


async def note_not_sent(service: Kernel, guild_id: int) -> None:
    async with service.change() as change:
        await welcomes.delete(change.tx, guild_id)
