"""Private practice: a match with the house that nobody else sees, and that counts for nothing."""

from bot.rules.match import Terms
from bot.service import challenges, pairing
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.timing import DOUBLE_TAP
from bot.service.pairing import Offer, Person, Venue
from bot.store import matches
from bot.store.matches import House


async def make(
    service: Kernel,
    venue: Venue,
    person: Person,
    terms: Terms,
    level: str,
    rematch_of: int | None = None,
) -> int:
    """In any channel, as it posts nothing there. The caller shows its dice hash, then begins it."""
    async with service.change() as change:
        if rematch_of and await matches.open_rematch(change.tx, rematch_of):
            raise Refusal("practice-exists")
        if await _has_just_made(change, venue, person, terms, level):
            raise Refusal("practice-just-made")
        await challenges.check_room(change.tx, venue.circle.id, person)
        service.limits.spend(person.user_id, "challenge")
        offer = Offer(terms, opponent=House(level), rematch_of=rematch_of, private=True)
        return await pairing.create(change, venue, person, offer, agreed=True, present=True)


async def _has_just_made(
    change: Change, venue: Venue, person: Person, terms: Terms, level: str
) -> bool:
    for match_id in await matches.open_for(change.tx, person.user_id):
        match = await matches.get(change.tx, match_id)
        if match and match.private and match.offered_at > change.now - DOUBLE_TAP:
            return (match.circle_id, match.terms, match.level) == (venue.circle.id, terms, level)
    return False
