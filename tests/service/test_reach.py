"""Which circle a channel belongs to."""

from bot.service import reach
from bot.service.pairing import Venue
from tests.support.asking import ALICE, ALICES_DM, BOB, CAFE


async def test_a_channel_is_a_chat_unless_it_is_known_to_be_the_bots(world):
    await world.begin()
    await world.begin(venue=ALICES_DM)
    for person, server, channel, venue in [
        (ALICE, CAFE.guild_id, 7, Venue(CAFE.guild_id, 7, "")),
        (ALICE, None, 901, ALICES_DM._replace(language="")),
        (ALICE, None, 7, Venue.chat(7, "")),
        (BOB, None, 901, Venue.chat(901, "")),
        (ALICE, 55, 901, Venue.chat(901, "", 55)),
    ]:
        assert await world.do(reach.venue_at, person.user_id, server, channel) == venue
