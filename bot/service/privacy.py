"""Forgetting a person at their request, and a server some time after it removes the bot."""

from collections.abc import Callable
from typing import NamedTuple

from bot.rules.events import Forfeited
from bot.service import sharing
from bot.service.club import days_off
from bot.service.kernel import timing
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.locked import LockedMatch
from bot.service.kernel.refusal import Refusal
from bot.service.ratings import recounting
from bot.service.tournaments import entering
from bot.store import circles, imports, matches, players, results, tournaments
from bot.store.circles import Circle

SCRUB_JOB = "scrub"


class Consequences(NamedTuple):
    """Of forgetting someone now: what they would give up, and what would be kept."""

    matches: int
    tournaments: int
    is_restricted: bool
    days_off: int
    imports: int = 0


async def consequences(service: Kernel, user_id: int) -> Consequences:
    entered = 0
    for tournament_id in await tournaments.entered_by(service.db, user_id):
        tournament = await tournaments.get(service.db, tournament_id)
        if tournament and (entrant := tournament.entry_of(user_id)):
            entered += entrant.out != "left"
    return Consequences(
        matches=await count_open(service, user_id),
        tournaments=entered,
        is_restricted=await is_restricted(service, user_id),
        days_off=await days_off.used(service, user_id),
        imports=len(await imports.of_person(service.db, user_id)),
    )


async def count_open(service: Kernel, user_id: int) -> int:
    """The person's challenges and running matches, in every server."""
    return len(await matches.open_for(service.db, user_id))


async def is_restricted(service: Kernel, user_id: int) -> bool:
    """By a manager in any circle, or by removal from a tournament. That outlasts `forget`."""
    for circle_id, player_id in (await players.everywhere(service.db, user_id)).items():
        is_removed = await tournaments.any_has_removed(service.db, circle_id, user_id)
        if is_removed or any(await players.restrictions(service.db, player_id)):
            return True
    return False


async def forget(service: Kernel, user_id: int, *, unshare: bool = True) -> None:
    """Give up all that the person has open and remove who they are, in one transaction.

    Their direct messages' matches are deleted before that, in steps, as they may be many. The
    guests of those go with them, and so does a chat in which nobody else is known.
    """
    async with service.change() as change:
        # Days off go with a person's last circle, which may be that of their direct messages.
        await days_off.keep_count(change, user_id)
        if unshare:
            await sharing.forget(change, user_id)
    await _delete_circle(service, user_id, lambda circle: circle.direct and circle.id > 0)
    while True:
        try:
            async with service.change() as change:
                played_in = await _forget(service, change, user_id)
            break
        except Refusal as refusal:
            # A damaged match has now been set aside, so the next attempt gets past it.
            if refusal.reason != "match-damaged":
                raise
    for forgetter in service.listeners.forgetters:
        forgetter(user_id)
    for circle_id in played_in:
        if circles.is_chat(circle_id) and not await players.known_in(service.db, circle_id):
            await _delete_circle(service, circle_id, lambda circle: circle.direct)
        await recounting.finished(service, circle_id)


async def purge(service: Kernel, guild_id: int) -> None:
    """The job that is planned at a removal. A server that takes the bot back keeps what is left."""
    await _delete_circle(service, guild_id, lambda circle: circle.removed_at is not None)


async def scrub(service: Kernel, _: int) -> None:
    """The job that clears what was deleted from the write-ahead log, once no backup reads it."""
    if not await service.db.scrub():
        async with service.change(durable=False) as change:
            change.plan(SCRUB_JOB, 0, change.now + timing.FIRST_RETRY)


async def _forget(service: Kernel, change: Change, user_id: int) -> list[int]:
    """Returns the circles in which the person has played."""
    for match_id in await matches.open_for(change.tx, user_id):
        async with service.within(change, match_id) as locked:
            _give_up(locked, user_id)
    await entering.leave_all(change, user_id)
    player_ids = await players.everywhere(change.tx, user_id)
    for circle_id, player_id in player_ids.items():
        season = (await circles.get(change.tx, circle_id)).season
        if await results.note_forgotten(change.tx, season, player_id):
            await recounting.request(change, circle_id, season)
    await days_off.keep_count(change, user_id)
    await players.forget(change.tx, user_id)
    change.plan(SCRUB_JOB, 0, change.now)
    return list(player_ids)


async def _delete_circle(service: Kernel, circle_id: int, is_due: Callable[[Circle], bool]) -> None:
    """A step at a time, so that everyone else's moves are saved in between."""
    if is_due(await circles.get(service.db, circle_id)):
        for guest_id in filter(players.is_guest, await players.known_in(service.db, circle_id)):
            await forget(service, guest_id)
    while True:
        async with service.change(durable=False) as change:
            if not is_due(await circles.get(change.tx, circle_id)):
                return
            if not await circles.delete_some(change.tx, circle_id):
                change.plan(SCRUB_JOB, 0, change.now)


def _give_up(locked: LockedMatch, user_id: int) -> None:
    side = locked.match.side_of(user_id) or 0
    if locked.match.status == "playing":
        locked.record(Forfeited(side, "resigned-match"))
    else:
        locked.close("declined" if side else "withdrawn")
