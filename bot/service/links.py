"""Links to the touch board. A link is a key: whoever holds it acts as its person."""

import math
import secrets
from functools import partial
from hashlib import sha256

from bot.service import access
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Person, Venue
from bot.store import circles, links, matches, players
from bot.store.links import Link
from bot.store.matches import Match

EXPIRY_JOB = "link"
LIFE = links.LIFE
MOST_EACH = 30
"""A person's older links die when they have this many newer ones."""


async def issue(
    service: Kernel, user_id: int, venue: Venue, match_id: int | None, name: str = ""
) -> str:
    """A new key, for someone who is known to be in `venue`. Only its hash is saved."""
    async with service.change(durable=False) as change:
        link = _link(user_id, venue, match_id)._replace(name=name)
        if match_id is not None:
            access.check_may_open(link, await matches.get(change.tx, match_id))
        return await _issue(service, change, venue, link)


async def issue_for_exercise(
    service: Kernel, person: Person, venue: Venue, code: str, rotation: str = ""
) -> str:
    async with service.change(durable=False) as change:
        link = _link(person.user_id, venue, None)._replace(exercise=code, rotation=rotation)
        key = await _issue(service, change, venue, link)
        await players.enrol(change.tx, link.circle_id, *person)
        return key


async def issue_for_a_guest(change: Change, user_id: int, match: Match, key: str) -> None:
    """It lasts for as long as the guest is known."""
    link = Link(user_id, match.circle_id, match.channel_id, None, expires_at=math.inf)
    await links.add(change.tx, _hashed(key), link)


async def move_on(service: Kernel, key: str, code: str) -> None:
    """The link opens another exercise from now on, so that a reload stays with that one."""
    async with service.change(durable=False) as change:
        await links.set_exercise(change.tx, _hashed(key), code)


async def keep_answer(service: Kernel, key: str, code: str, answer: str) -> None:
    async with service.change(durable=False) as change:
        await links.set_answer(change.tx, _hashed(key), code, answer)


async def redeem(service: Kernel, key: str) -> Link:
    """Raises `Refusal` for a key that is altered, expired or forgotten, without saying which."""
    link = await links.get(service.db, _hashed(key))
    if link is None or link.expires_at <= service.now():
        raise Refusal("link-dead")
    return link


def may_issue(user_id: int, venue: Venue, match: Match) -> bool:
    """Whether `issue` would give this person a key to this match."""
    return access.may_open(_link(user_id, venue, match.id), match)


async def expire(service: Kernel, link_id: int) -> None:
    """The job that deletes a link, which names a person, once it is of no more use."""
    async with service.change(durable=False) as change:
        await _revoke(change, link_id)


def _link(user_id: int, venue: Venue, match_id: int | None) -> Link:
    return Link(user_id, venue.circle.id, venue.channel_id, match_id, 0, parent_id=venue.parent_id)


async def _issue(service: Kernel, change: Change, venue: Venue, link: Link) -> str:
    service.limits.spend(link.user_id, "link")
    key, expires_at = secrets.token_urlsafe(32), change.now + LIFE
    await circles.add(change.tx, venue.circle)
    link_id = await links.add(change.tx, _hashed(key), link._replace(expires_at=expires_at))
    change.plan(EXPIRY_JOB, link_id, expires_at)
    for displaced in await links.beyond_the_latest(change.tx, link.user_id, MOST_EACH):
        await _revoke(change, displaced)
    return key


async def _revoke(change: Change, link_id: int) -> None:
    await links.delete(change.tx, link_id)
    change.plan(EXPIRY_JOB, link_id, None)
    change.after_commit += [partial(revoker, link_id) for revoker in change.listeners.revokers]


def _hashed(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
