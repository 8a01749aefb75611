"""Whether a challenge pings."""

from bot.clock import HOUR, MINUTE
from bot.rules.match import Terms
from bot.service import challenges, settings
from bot.service.pairing import Offer
from bot.store.matches import Anyone
from tests.support.asking import ALICE, BOB, CAFE, CAROL, CROWD, DAVE


async def pings(world, by, to=BOB):
    match_id = await world.do(challenges.make, CAFE, by, Offer(Terms(), "daily", to))
    return (await world.match(match_id)).pings


async def test_each_challenger_pings_a_person_once_an_hour(world):
    assert await pings(world, ALICE, CAROL) == "invited"
    assert await pings(world, ALICE) == "invited"
    await world.wait(HOUR - 1)
    assert await pings(world, ALICE) is None
    assert await pings(world, ALICE, DAVE) == "invited"
    await world.wait(1)
    assert await pings(world, ALICE) == "invited"


async def test_a_crowd_pings_one_person_five_times_an_hour(world):
    assert [await pings(world, person) for person in CROWD[:6]] == ["invited"] * 5 + [None]


async def test_a_person_can_turn_them_off(world):
    await world.do(settings.change_player, BOB.user_id, pings=False)
    assert await pings(world, ALICE) is None


async def test_the_role_is_pinged_every_ten_minutes_and_once_an_hour_by_each(world):
    assert await pings(world, ALICE, Anyone()) is None
    await world.do(settings.change_circle, CAFE.guild_id, {"role_id": 9})
    assert await pings(world, BOB, Anyone()) == "role"
    await world.wait(10 * MINUTE - 1)
    assert await pings(world, ALICE, Anyone()) is None
    await world.wait(1)
    assert await pings(world, BOB, Anyone()) is None
    assert await pings(world, ALICE, Anyone()) == "role"
    await world.wait(50 * MINUTE)
    assert await pings(world, BOB, Anyone()) == "role"
