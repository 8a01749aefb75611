"""Forgetting a person at their request, and a server some time after it removes the bot."""

from collections.abc import Collection

from bot.service import challenges, finding, timing, turns
from bot.service.table import Service
from bot.store import guilds, players, schedule
from bot.store.matches import Match


async def open_matches(service: Service, user_id: int) -> list[Match]:
    """The person's challenges and running matches, in every server."""
    found = []
    for guild_id in await players.guilds_of(service.db, user_id):
        found += await finding.matches_of(service, guild_id, user_id, "offered")
        found += await finding.matches_of(service, guild_id, user_id, "playing")
    return found


async def forget(service: Service, user_id: int) -> None:
    """Resign or turn down all that the person has open, and then remove who they are."""
    ended = await open_matches(service, user_id)
    for match in ended:
        async with service.table(match.id) as table:
            if table.match.status == "offered":
                await challenges.decline(table, user_id)
            elif table.match.status == "playing":
                await turns.resign(table, user_id, game_number=None)
    async with service.db.transaction() as tx:
        await players.forget(tx, user_id)
        # Those endings are shown only now, so that they no longer carry the name.
        for match in ended:
            await schedule.set_due(tx, match.id, service.now())
    service.on_due(service.now())
    await service.db.scrub()


async def note_guilds(service: Service, present: Collection[int]) -> None:
    """Start the countdown for servers that the bot has left, and stop it for those it is in."""
    now = service.now()
    async with service.db.transaction() as tx:
        for guild_id, removed_at in (await guilds.removals(tx)).items():
            if (guild_id in present) != (removed_at is None):
                await guilds.set_removed(tx, guild_id, None if guild_id in present else now)
    service.on_due(now)


async def purge_guilds(service: Service) -> None:
    cutoff = service.now() - timing.KEPT_AFTER_REMOVAL
    earliest = await guilds.earliest_removal(service.db)
    if earliest is not None and earliest <= cutoff:
        async with service.db.transaction() as tx:
            await guilds.delete_removed(tx, cutoff)
        await service.db.scrub()
