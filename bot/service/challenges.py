"""Offering a match or a rematch, and accepting, declining or withdrawing it."""

from typing import NamedTuple

from bot.service import clocks, invitations, pairing, settings, views
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.locked import LockedMatch
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Offer, Person, Venue
from bot.service.ratings import rated
from bot.store import Reader, matches, players
from bot.store.matches import House, Match

MOST_OPEN = 10
"""Matches in play plus challenges made, for one person in one circle."""


class Rematch(NamedTuple):
    match_id: int
    outcome: str
    """`offered`; `accepted`, as the other player had offered it; or `exists`, and nothing new."""


async def make(
    service: Kernel, venue: Venue, challenger: Person, offer: Offer, *, announced: bool = False
) -> int:
    """Record a challenge and return the match's id. The house takes any, so that one is paired.

    The caller shows it, unless it is `announced` to the outboxes.
    """
    async with service.change() as change:
        await settings.check_may_start(change.tx, venue)
        match_id = await _make(service, change, venue, challenger, offer)
        if announced:
            change.announce(match_id)
        return match_id


async def accept(service: Kernel, match_id: int, person: Person, salt: int) -> None:
    """Start the match. `salt` must be a value that nobody knew when the dice hash was shown."""
    async with service.locked(match_id) as locked:
        await _take_seat(locked, person)
        locked.begin(salt)


async def decline(service: Kernel, match_id: int, user_id: int) -> None:
    """Decline a challenge, or withdraw it if it is one's own."""
    async with service.locked(match_id) as locked:
        if (side := _standing_offer(locked).side_of(user_id)) is None:
            raise Refusal("not-challenged")
        locked.close("declined" if side else "withdrawn")


async def withdraw(service: Kernel, match_id: int, user_id: int) -> None:
    async with service.locked(match_id) as locked:
        if locked.match.white.user_id != user_id:
            raise Refusal("not-your-challenge")
        _standing_offer(locked)
        locked.close("withdrawn")


async def rematch(
    service: Kernel, match_id: int, person: Person, venue: Venue | None = None
) -> Rematch:
    """Offer the same terms again; if the other player already has, accept, which pairs them.

    With a `venue`, the caller shows the new challenge there. Without, it is left to the outboxes,
    in the old match's place.
    """
    async with service.change() as change:
        if (old := await matches.get(change.tx, match_id)) is None:
            raise Refusal("no-such-match")
        offer = _same_again(old, person.user_id)._replace(
            rated=old.unrated != "chosen",
            by_link=old.origin == "invitation",
            quiet=views.is_here(service, old, 1 - (old.side_of(person.user_id) or 0)),
        )
        # A match that was started in somebody's thread does not know the channel above it.
        if venue or old.thread_id:
            await settings.check_may_start(change.tx, venue or _venue_after(old, None))
        standing = await matches.open_rematch(change.tx, match_id)
        if standing is None:
            new_id = await _make(service, change, _venue_after(old, venue), person, offer)
            if venue is None:
                change.announce(new_id)
            return Rematch(new_id, "offered")
        if standing.status != "offered" or standing.white.user_id == person.user_id:
            return Rematch(standing.id, "exists")
        async with service.within(change, standing.id) as locked:
            await _take_seat(locked, person)
            locked.agree()
        return Rematch(standing.id, "accepted")


async def _make(
    service: Kernel, change: Change, venue: Venue, challenger: Person, offer: Offer
) -> int:
    if isinstance(offer.opponent, Person) and offer.opponent.user_id == challenger.user_id:
        raise Refusal("yourself")
    clocks.check_playable(service, offer.clock)
    await check_room(change.tx, venue.circle.id, challenger)
    if offer.by_link:
        await invitations.check_one_more(service, change.tx, venue.circle.id, challenger.user_id)
    service.limits.spend(challenger.user_id, "challenge")
    agreed = isinstance(offer.opponent, House)
    return await pairing.create(change, venue, challenger, offer, agreed=agreed, present=True)


async def _take_seat(locked: LockedMatch, person: Person) -> None:
    match, tx = _standing_offer(locked), locked.change.tx
    if match.side_of(person.user_id) == 0:
        raise Refusal("own-challenge")
    if not (match.is_open_to_anyone or match.side_of(person.user_id)):
        raise Refusal("not-challenged")
    await check_room(tx, match.circle_id, person)
    locked.seat(await players.enrol(tx, match.circle_id, *person))
    locked.mark_unrated(await rated.objection_beforehand(tx, locked.match, locked.change.now))
    locked.note_agreed()


def _venue_after(old: Match, asked_in: Venue | None) -> Venue:
    if asked_in and asked_in.channel_id != old.place and asked_in.circle.id == old.circle_id:
        return asked_in
    language = asked_in.language if asked_in else old.language
    direct = old.server_id != old.circle_id
    return Venue(old.circle_id, old.channel_id, language, old.thread_id, direct)


def _same_again(match: Match, user_id: int) -> Offer:
    if (side := match.side_of(user_id)) is None:
        raise Refusal("not-playing")
    if match.status != "finished":
        raise Refusal("not-finished")
    if match.is_imported:
        raise Refusal("imported-is-private")
    if match.level:
        return Offer(match.terms, match.clock, House(match.level), match.id)
    other = match.players[1 - side]
    if other is None or other.user_id is None or other.name is None:
        raise Refusal("opponent-gone")
    return Offer(match.terms, match.clock, Person(other.user_id, other.name), match.id)


def _standing_offer(locked: LockedMatch) -> Match:
    if locked.match.status != "offered":
        raise Refusal("challenge-closed")
    return locked.match


async def check_room(db: Reader, guild_id: int, person: Person) -> None:
    player = await players.find(db, guild_id, person.user_id)
    if player and await matches.count_commitments(db, player.id) >= MOST_OPEN:
        raise Refusal("too-many", most=MOST_OPEN)
