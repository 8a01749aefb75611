"""A server's one welcome."""

from bot.clock import DAY
from bot.service.club import welcome
from tests.support.asking import CAFE

HERE = CAFE.guild_id


async def test_it_is_owed_for_a_day_and_again_if_it_could_not_be_sent(world):
    ages = 0, DAY - 1, DAY, DAY + 1
    owed = [await world.do(welcome.is_owed, HERE, world.time - age) for age in ages]
    assert owed == [True, True, False, False]
    sent = []

    async def send(guild_id):
        await welcome.note_sending(world.service, guild_id)
        sent.append(guild_id)

    world.service.scheduler.handlers[welcome.JOB] = send
    for _ in range(2):
        await world.do(welcome.plan, HERE, world.time)
    assert sent == [HERE]
    await world.do(welcome.note_not_sent, HERE)
    await world.do(welcome.plan, HERE, world.time)
    assert sent == [HERE, HERE]
