"""Stock phrases between two players."""

from bot.service import banter
from tests.support.asking import ALICE, BOB, CAROL, refused


async def test_a_player_says_a_stock_phrase_to_an_opponent_whose_page_is_in_view(world):
    match, service = await world.match(await world.begin()), world.service
    for side, (speaker, hearer) in enumerate([(ALICE, BOB), (BOB, ALICE)]):
        with refused("nobody-hears"):
            banter.say(service, match, speaker.user_id, "ouch")
        service.listeners.presence.arrive(hearer.user_id, match)
        assert banter.say(service, match, speaker.user_id, "ouch") == side
        service.listeners.presence.leave(hearer.user_id, match)
    with refused("not-playing"):
        banter.say(service, match, CAROL.user_id, "ouch")
    with refused("unknown-button"):
        banter.say(service, match, ALICE.user_id, "my own words")
