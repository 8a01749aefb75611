"""Forgetting a person at their request, and a server some time after it removes the bot."""

from bot.rules.events import Forfeited
from bot.service import timing
from bot.service.core import Service
from bot.service.locked import LockedMatch
from bot.service.refusal import Refusal
from bot.service.tournaments import entering
from bot.store import guilds, matches, players, results

SCRUB_JOB = "scrub"


async def count_open(service: Service, user_id: int) -> int:
    """The person's challenges and running matches, in every server."""
    return len(await matches.open_for(service.db, user_id))


async def is_restricted(service: Service, user_id: int) -> bool:
    """In any server. That is the one thing which outlasts `forget`."""
    player_ids = (await players.everywhere(service.db, user_id)).values()
    return any([any(await players.restrictions(service.db, each)) for each in player_ids])


async def forget(service: Service, user_id: int) -> None:
    """Give up all that the person has open and remove who they are, in one transaction."""
    while True:
        try:
            async with service.change() as change:
                for match_id in await matches.open_for(change.tx, user_id):
                    async with service.within(change, match_id) as locked:
                        _give_up(locked, user_id)
                await entering.leave_all(change, user_id)
                for guild_id, player_id in (await players.everywhere(change.tx, user_id)).items():
                    season = (await guilds.get(change.tx, guild_id)).season
                    await results.note_forgotten(change.tx, guild_id, season, player_id)
                await players.forget(change.tx, user_id)
                change.plan(SCRUB_JOB, 0, change.now)
            for forgetter in service.listeners.forgetters:
                forgetter(user_id)
            return
        except Refusal as refusal:
            # A damaged match has now been set aside, so the next attempt gets past it.
            if refusal.reason != "match-damaged":
                raise


async def purge(service: Service, guild_id: int) -> None:
    """The job that is planned at a removal. A server that took the bot back is left alone."""
    async with service.change() as change:
        if (await guilds.get(change.tx, guild_id)).removed_at is not None:
            await guilds.delete(change.tx, guild_id)
            change.plan(SCRUB_JOB, 0, change.now)


async def scrub(service: Service, _: int) -> None:
    """The job that clears what was deleted from the write-ahead log, once no backup reads it."""
    if not await service.db.scrub():
        async with service.change(durable=False) as change:
            change.plan(SCRUB_JOB, 0, change.now + timing.FIRST_RETRY)


def _give_up(locked: LockedMatch, user_id: int) -> None:
    side = locked.match.side_of(user_id) or 0
    if locked.match.status == "playing":
        locked.record(Forfeited(side, "resigned-match"))
    else:
        locked.close("declined" if side else "withdrawn")
