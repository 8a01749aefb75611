"""Short ways to invite a guest, and to come to the page with no key."""

from bot.rules.match import Terms
from bot.service import challenges, invitations, pairing
from bot.service.pairing import Offer
from tests.support.engine import ALICE, CAFE

GUEST_KEY, OTHER_KEY = "a" * 64, "b" * 64


def salt_when_paired(engine):
    """As Discord's side does, once it has shown the dice hash."""
    deliver = engine.deliver

    async def and_salt(match_id):
        await deliver(match_id)
        if (await engine.match(match_id)).status == "paired":
            await pairing.begin(engine.service, match_id, salt=1)

    engine.deliver = and_salt


async def invite(engine, person=ALICE, clock="none", **terms):
    """Returns the link's token."""
    engine.service.listeners.presence.has_pages = True
    offer = Offer(Terms(**terms), clock, by_link=True)
    match_id = await challenges.make(engine.service, CAFE, person, offer)
    return await invitations.token_for(engine.service, match_id, person.user_id)


async def knock(clients, token, key=GUEST_KEY, **fields):
    return await clients.with_key(key, invitation=token, guest=True, **fields)


async def read(clients, token):
    return await clients.with_key("", replay=token)
