"""What a server and a player choose."""

from bot.service import settings
from bot.store.players import Preferences
from tests.support.asking import ALICE, CAFE, LOUNGE, refused


async def test_matches_start_only_in_the_chosen_channels_and_their_threads(world):
    await world.do(settings.change_circle, CAFE.guild_id, {}, toggled=LOUNGE.channel_id)
    with refused("wrong-channel", channels=(LOUNGE.channel_id,)):
        await world.begin()
    assert await world.begin(venue=LOUNGE)
    assert await world.begin(venue=CAFE._replace(parent_id=LOUNGE.channel_id))
    for deleted in 999, LOUNGE.channel_id:
        await world.do(settings.note_channel_deleted, CAFE.guild_id, deleted)
    assert await world.begin()


async def test_there_may_be_twenty_five_such_channels(world):
    await world.do(settings.change_circle, CAFE.guild_id, {"channels": tuple(range(24))})
    await world.do(settings.change_circle, CAFE.guild_id, {}, toggled=24)
    with refused("too-many-channels", most=25):
        await world.do(settings.change_circle, CAFE.guild_id, {}, toggled=25)


async def test_a_choice_leaves_the_others_as_they_were(world):
    await world.do(settings.change_circle, CAFE.guild_id, {"language": "el"})
    await world.do(settings.change_circle, CAFE.guild_id, {"length": 7})
    for choice in {"style": "text"}, {"mirror": True}, {"confirm": False}, {"pings": False}, {}:
        await world.do(settings.change_player, ALICE.user_id, **choice)
    chosen = await world.do(settings.for_board, CAFE.guild_id, ALICE.user_id)
    assert chosen == ("el", Preferences("text", mirror=True, confirm=False, pings=False))
