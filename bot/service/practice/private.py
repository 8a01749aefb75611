"""Private practice: a match with the house that nobody else sees, and that counts for nothing."""

from bot.rules.match import MatchState, Terms
from bot.service import challenges, pairing
from bot.service.kernel.change import Change, Finisher
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Offer, Person, Venue
from bot.store import matches
from bot.store.matches import House, Match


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
        await challenges.check_room(change.tx, venue.circle.id, person)
        service.limits.spend(person.user_id, "challenge")
        offer = Offer(terms, opponent=House(level), rematch_of=rematch_of, private=True)
        return await pairing.create(change, venue, person, offer, agreed=True, present=True)


def left_out_of(finisher: Finisher) -> Finisher:
    """The same finisher, for every match but a private one."""

    async def finish(change: Change, match: Match, state: MatchState) -> None:
        if not match.private:
            await finisher(change, match, state)

    return finish
