"""Friends' chats, guests and replay links, in a `World`."""

from bot.rules.match import Terms
from bot.service import challenges, guests, invitations, links, sharing, turns
from bot.service.pairing import Offer, Person, Venue
from tests.support.engine import ALICE, CAFE

CHAT = Venue.chat(700, "en")


def key_to(match_id):
    """As a guest's page would make one up."""
    return f"{match_id:064x}"


async def invite(world, inviter=ALICE, venue=CAFE, clock="daily"):
    """The match's id, and the token of its link."""
    world.service.listeners.presence.has_pages = True
    offer = Offer(Terms(), clock, by_link=True)
    match_id = await world.do(challenges.make, venue, inviter, offer)
    return match_id, await world.do(invitations.token_for, match_id, inviter.user_id)


async def with_a_guest(world, name="Yiayia", **options):
    """The id of a match that has begun, and its guest."""
    match_id, token = await invite(world, **options)
    await world.do(guests.join, token, name, key_to(match_id))
    link = await world.do(links.redeem, key_to(match_id))
    return match_id, Person(link.user_id, name)


async def give_up(world, match_id, loser):
    await world.do(turns.resign, match_id, loser.user_id, game_number=None)


async def share(world, match_id, sharer):
    """The token of their replay link."""
    return (await world.do(sharing.choose, match_id, sharer.user_id, linked=True)).own.token
