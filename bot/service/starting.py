"""Starting a match from the touch board.

The match is paired and left to the outboxes: Discord shows its dice hash, and only then salts it.
Where the bot can post nothing unasked, the page is sent the hash, and answers with the salt.
"""

import asyncio
from contextlib import suppress

from bot.house import LEVELS
from bot.rules import ROTATIONS
from bot.rules.match import LONGEST_MATCH, Terms
from bot.service import challenges, pairing, settings
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Offer, Person, Venue
from bot.store import circles, jobs, matches, players
from bot.store.jobs import Job
from bot.store.links import Link
from bot.store.matches import House, Match

PATIENCE = 40
"""Seconds. It is a little more than Discord is given for one call."""
_LOOK_AGAIN = 0.25


async def venue_for(service: Kernel, link: Link, language: str) -> Venue:
    """Where the link was asked for; or, if that is its match's own thread, the channel above.

    Raises `Refusal` if the server lets no match start there.
    """
    circle = await circles.get(service.db, link.circle_id)
    venue = Venue(circle.id, link.channel_id, language, None, circle.direct, link.parent_id)
    if match := await matches.get(service.db, link.match_id or 0):
        venue = venue._replace(language=match.language)
        if match.thread_id == link.channel_id:
            venue = venue._replace(channel_id=match.channel_id, parent_id=None)
    try:
        await settings.check_may_start(service.db, venue)
    except Refusal:
        raise Refusal("not-from-here") from None
    return venue


async def with_the_house(
    service: Kernel, link: Link, language: str, terms: Terms, level: str
) -> int:
    """Pair the link's person with the house, and return the match's id. `begun` comes next."""
    if link.is_guest or not (
        level in LEVELS and terms.game in ROTATIONS and 1 <= terms.length <= LONGEST_MATCH
    ):
        raise Refusal("unknown-button")
    player = await players.find(service.db, link.circle_id, link.user_id)
    if not (name := (player and player.name) or link.name):
        raise Refusal("see-discord")
    venue, person = await venue_for(service, link, language), Person(link.user_id, name)
    opened = await matches.get(service.db, link.match_id or 0)
    offer = Offer(terms, opponent=House(level), private=bool(opened and opened.private))
    return await challenges.make(service, venue, person, offer, announced=True)


def is_salted_by_a_page(match: Match) -> bool:
    return match.status == "paired" and (match.private or match.in_chat)


async def salt(service: Kernel, match_id: int, user_id: int, value: int) -> None:
    """Roll for a match of the person's. Nothing happens if it has been salted already."""
    async with service.locked(match_id) as locked:
        if is_salted_by_a_page(locked.match) and locked.match.side_of(user_id) is not None:
            locked.begin(value)


async def begun(service: Kernel, match_id: int) -> None:
    """Wait for a paired match's dice. If its hash cannot be shown, call it off and refuse."""
    deliveries = [Job(kind, match_id) for kind in service.listeners.outboxes]
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while True:
                for job in deliveries:
                    await service.scheduler.wait_for(job, PATIENCE)
                if (await service.read(match_id))[0].status != "paired":
                    break
                if any([await jobs.failures(service.db, job) for job in deliveries]):
                    break
                await asyncio.sleep(_LOOK_AGAIN)
    await pairing.call_off(service, match_id)
    if not (await service.read(match_id))[0].seq:
        raise Refusal("cannot-post")
