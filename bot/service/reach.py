"""Where people can play just now, and which servers have removed the bot. A front end says so."""

from collections.abc import Collection

from bot.service.kernel import timing, uptime
from bot.service.kernel.core import Kernel
from bot.service.pairing import Venue
from bot.store import circles, downtime, matches
from bot.store.circles import Circle

PURGE_JOB = "purge"


async def known(service: Kernel) -> list[Circle]:
    return await circles.everything(service.db)


async def venue_at(service: Kernel, user_id: int, server_id: int | None, channel_id: int) -> Venue:
    """For a front end that is told only a channel. One not known to be the bot's is a chat."""
    if server_id and await circles.is_known(service.db, server_id):
        return Venue(server_id, channel_id, "")
    if not server_id and await matches.has_been_played_in(service.db, user_id, channel_id):
        return Venue(user_id, channel_id, "", direct=True)
    return Venue.chat(channel_id, "", server_id)


async def note_unreachable(
    service: Kernel, guild_ids: Collection[int], seconds_ago: float = 0
) -> None:
    """Stop these servers' clocks, and no others."""
    async with service.change() as change:
        await downtime.pause(change.tx, guild_ids, change.now - seconds_ago)


async def note_reachable(service: Kernel, guild_ids: Collection[int]) -> None:
    async with service.change() as change:
        await uptime.resume(change, guild_ids)
    service.scheduler.wake_in(0)


async def note_joined(service: Kernel, guild_ids: Collection[int]) -> None:
    """The bot is a member of these servers, so their data stays."""
    async with service.change() as change:
        await circles.set_joined(change.tx, guild_ids)


async def note_removed(service: Kernel, guild_id: int) -> None:
    """Start the countdown for a server's data. Call this only on evidence of a removal."""
    async with service.change() as change:
        if (await circles.get(change.tx, guild_id)).removed_at is None:
            await circles.set_removed(change.tx, guild_id, change.now)
            await downtime.pause(change.tx, [guild_id], change.now)
            change.plan(PURGE_JOB, guild_id, change.now + timing.KEPT_AFTER_REMOVAL)


async def note_in_use(service: Kernel, guild_id: int) -> None:
    """People still use the app in a server that removed its bot user, so the countdown stops."""
    async with service.change() as change:
        if (await circles.get(change.tx, guild_id)).removed_at is not None:
            await circles.set_removed(change.tx, guild_id, None)
    await note_reachable(service, [guild_id])
