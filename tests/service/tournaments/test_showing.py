"""Finding a tournament, and when its card is owed."""

from dataclasses import replace

from bot.clock import HOUR, MINUTE
from bot.service.tournaments import organising, showing
from bot.store.tournaments import TournamentPosting
from tests.support.asking import CAFE, refused
from tests.support.world import NEW_YEAR

HERE = CAFE.guild_id


async def test_one_is_meant_by_its_number_or_name_and_those_not_over_come_first(world, cup):
    async def meant(typed):
        return [entry.id for entry in await world.do(showing.meant, HERE, typed)]

    for ask in meant(None), world.do(showing.latest, HERE, 1):
        with refused("no-tournaments"):
            await ask
    for name in "Cup", "Cup 1", "Big Cup", "Old", "Older":
        await cup.create(name=name)
        if "Old" in name:
            await cup.do(organising.cancel)
    assert await meant(None) == await meant("u") == [3, 2, 1]
    assert await meant(" cUP ") == await meant("#1") == await meant("1") == [1]
    assert (await meant("ol"), await meant("old")) == ([5], [4])
    with refused("no-such-tournament"):
        await meant("shield")
    assert [each.id for each in await world.do(showing.latest, HERE, 1)] == [3, 2, 1, 5, 4]


async def test_news_is_gathered_but_a_new_stage_is_shown_at_once(world, cup):
    await cup.create()
    await world.wait(61)
    for seed in 1, 2:
        await cup.join(seed)
        await world.wait(1)
    await world.wait(HOUR)
    await cup.join(3)
    await world.wait(MINUTE)
    await cup.join(3)
    await world.wait(MINUTE)
    await cup.do(organising.cancel)
    assert [at - NEW_YEAR for at in cup.shown_at] == [60, 65, HOUR + 120, HOUR + 183]


async def test_a_deleted_card_is_owed_again(world, cup):
    await cup.create()
    await world.do(showing.note_posting, 1, TournamentPosting(CAFE.channel_id, card_id=50))
    await world.do(showing.note_deleted, [49])
    assert (cup.shown_at, (await world.do(showing.posting, 1)).card_id) == ([], 50)
    await world.do(showing.note_deleted, [49, 50])
    assert cup.shown_at == [world.time]


async def test_a_missed_start_is_owed_until_that_very_one_has_been_told(world, cup):
    await cup.create(players=1, starts_in=100)
    await world.wait(100)
    told = await cup.now()
    assert (told.missed_at, cup.shown_at[-1]) == (world.time, world.time)
    for other in -1, 1:
        await world.do(showing.note_miss_told, replace(told, missed_at=world.time + other))
    assert await cup.now() == told
    await world.do(showing.note_miss_told, told)
    assert (await cup.now()).missed_at is None


async def test_the_latest_ten_are_listed(world, cup):
    for _ in range(11):
        await cup.create()
        await cup.do(organising.cancel)
    assert [each.id for each in await world.do(showing.latest, HERE, 1)] == list(range(11, 1, -1))
