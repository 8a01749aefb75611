"""Private practice with the house."""

from bot.rules.match import Terms
from bot.service import pairing, turns
from bot.service.practice import private
from tests.support.asking import ALICE, CAFE, TAVERN, refused


async def make(world, venue=CAFE, length=3, level="casual", **options):
    return await world.do(private.make, venue, ALICE, Terms(length=length), level, **options)


async def test_only_the_same_one_within_five_seconds_is_a_double_tap(world):
    await world.begin()
    match = await world.match(await make(world))
    assert (match.private, match.status, match.white_acted_at) == (True, "paired", world.time)
    await world.wait(4)
    with refused("practice-just-made"):
        await make(world)
    await world.wait(1)
    for other in {"length": 1}, {"length": 5}, {"level": "expert"}, {"venue": TAVERN}:
        assert await make(world) < await make(world, **other)
        await world.wait(5)


async def test_it_has_one_rematch_at_a_time(world, alice_starts):
    await world.do(pairing.begin, await make(world), 1)
    await world.do(turns.resign, 1, ALICE.user_id, game_number=None)
    assert (await world.match(await make(world, rematch_of=1))).rematch_of == 1
    with refused("practice-exists"):
        await make(world, rematch_of=1)
