"""Looking back at the plays of a match that goes on."""

from bot.rules.match import GameResult
from bot.service import plays, turns
from tests.support.asking import ALICE, BOB


async def since(world, game_number):
    """The side of each turn, and the number of each game that ends."""
    _, happenings = await world.do(plays.since, 1, ALICE.user_id, game_number)
    return [f"end {e.number}" if isinstance(e, GameResult) else e.side for e in happenings]


async def test_they_reach_back_to_the_start_of_the_game_before(world, alice_starts):
    await world.begin(length=15)
    await world.play(turns_in_all=2)
    assert [await since(world, number) for number in (0, 1, 2)] == [[0, 1]] * 3
    for number, (loser, count) in enumerate([(ALICE, 1), (BOB, 3), (ALICE, 2)], start=1):
        await world.do(turns.resign, 1, loser.user_id, game_number=number)
        await world.play(turns_in_all=count)
        if number == 1:
            assert await since(world, 1) == [0, 1, "end 1", 1]
    assert await since(world, 1) == await since(world, 3) == [0, 1, 0, "end 3", 1, 0]
    assert await since(world, 4) == await since(world, 9) == [1, 0]
    now, happenings = await world.do(plays.since, 1, ALICE.user_id, 3)
    assert happenings == list(now.log[-6:])


async def test_they_include_the_cube_and_the_end_of_the_match(world, alice_starts):
    await world.begin(game="backgammon", length=3)
    await world.play()
    for person, act in (BOB, "double"), (ALICE, "take"):
        await world.do(turns.decide, 1, person.user_id, (await world.match()).seq, act)
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    assert await since(world, 1) == [0, 1, 0, "end 1"]
