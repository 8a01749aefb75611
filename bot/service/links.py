"""Links to the touch board. A link is a key: whoever holds it acts as its person, in one server."""

import secrets
from hashlib import sha256

from bot.service import timing
from bot.service.core import Service
from bot.service.pairing import Person, Venue
from bot.service.refusal import Refusal
from bot.store import guilds, links, matches, players
from bot.store.guilds import Guild
from bot.store.links import Link
from bot.store.matches import Match

EXPIRY_JOB = "link"
LIFE = timing.DAY
MOST_EACH = 30
"""A person's older links die when they have this many newer ones."""


async def issue(service: Service, user_id: int, venue: Venue, match_id: int | None) -> str:
    """A new key, for someone who is known to be in `venue`. Only its hash is saved."""
    service.limits.spend(user_id, "link")
    key = secrets.token_urlsafe(32)
    async with service.change(durable=False) as change:
        link = Link(user_id, venue.guild_id, venue.channel_id, match_id, change.now + LIFE)
        if match_id is not None:
            check_may_open(link, await matches.get(change.tx, match_id))
        await guilds.add(change.tx, Guild(venue.guild_id, direct=venue.direct))
        link_id = await links.add(change.tx, _hashed(key), link, MOST_EACH)
        change.plan(EXPIRY_JOB, link_id, link.expires_at)
    return key


async def issue_for_exercise(service: Service, person: Person, venue: Venue, code: str) -> str:
    key = await issue(service, person.user_id, venue, None)
    async with service.change(durable=False) as change:
        await players.enrol(change.tx, venue.guild_id, *person)
        await links.set_exercise(change.tx, _hashed(key), code)
    return key


async def move_on(service: Service, key: str, code: str) -> None:
    """The link opens another exercise from now on, so that a reload stays with that one."""
    async with service.change(durable=False) as change:
        await links.set_exercise(change.tx, _hashed(key), code)


async def redeem(service: Service, key: str) -> Link:
    """Raises `Refusal` for a key that is altered, expired or forgotten, without saying which."""
    link = await links.get(service.db, _hashed(key))
    if link is None or link.expires_at <= service.now():
        raise Refusal("link-dead")
    return link


def may_issue(user_id: int, venue: Venue, match: Match) -> bool:
    """Whether `issue` would give this person a key to this match."""
    try:
        check_may_open(Link(user_id, venue.guild_id, venue.channel_id, match.id, 0), match)
    except Refusal:
        return False
    return True


def check_may_open(link: Link, match: Match | None) -> None:
    """A link opens its person's own matches in its server, and the one that they were looking at.

    That one stays open to a watcher only while it is played where they saw it, or once it is
    finished, when anyone in the server may replay it.
    """
    if match and match.guild_id == link.guild_id:
        if match.side_of(link.user_id) is not None:
            return
        in_view = link.channel_id in (match.place, match.channel_id) or match.status == "finished"
        if match.id == link.match_id and in_view:
            return
    raise Refusal("not-yours-to-open")


async def expire(service: Service, link_id: int) -> None:
    """The job that deletes a link, which names a person, once it is of no more use."""
    async with service.change(durable=False) as change:
        await links.delete(change.tx, link_id)
        change.plan(EXPIRY_JOB, link_id, None)


def _hashed(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
