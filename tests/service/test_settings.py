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


async def test_everyone_is_no_role_and_a_deleted_role_is_dropped(world):
    here = CAFE.guild_id
    for field, reason in ("role_id", "role-everyone"), ("organiser_role_id", "organisers-everyone"):
        with refused(reason):
            await world.do(settings.change_circle, here, {field: here})
    await world.do(settings.change_circle, here, {"role_id": 2000, "organiser_role_id": 4000})
    for deleted, left in [
        (1000, (2000, 4000)),
        (5000, (2000, 4000)),
        (4000, (2000, None)),
        (2000, (None, None)),
    ]:
        await world.do(settings.note_role_deleted, here, deleted)
        circle = await world.do(settings.of_circle, here)
        assert (circle.role_id, circle.organiser_role_id) == left


async def test_blitz_is_on_offer_only_with_the_touch_board(world):
    assert settings.playable_clocks(world.service) == ["live", "daily", "none", "rapid"]
    world.service.listeners.presence.has_pages = True
    assert settings.playable_clocks(world.service)[4:] == ["blitz"]


async def test_front_ends_hear_of_each_change_of_preferences(world):
    heard = []
    world.service.listeners.preferrers.append(lambda *told: heard.append(told))
    for choice in {"turn_dms": True}, {"auto_roll": True}:
        await world.do(settings.change_player, ALICE.user_id, **choice)
    first = Preferences(turn_dms=True)
    assert heard == [(ALICE.user_id, first), (ALICE.user_id, first._replace(auto_roll=True))]
