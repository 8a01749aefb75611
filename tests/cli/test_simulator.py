"""The simulator on a slow machine."""

import asyncio

from bot import demo, simulator
from bot.client import create_bot
from bot.service import opponent
from bot.service.reviews import judging
from tests.support.cafe import Cafe, answer
from tests.support.coached import slips


async def test_the_demo_waits_neither_for_the_house_nor_for_an_unasked_review(
    settings, seeded, in_threads, rig, monkeypatch
):
    begun = []

    async def for_ever(*arguments):
        begun.append(arguments)
        await asyncio.Event().wait()

    monkeypatch.setattr(opponent, "warm_up", for_ever)
    monkeypatch.setattr(judging, "judge", for_ever)
    with demo._long_work_in_the_background():
        async with asyncio.timeout(60), simulator.simulate(create_bot(settings)) as env:
            cafe = Cafe(env, settings.database, None)
            await slips(cafe, rig)
            await env.advance_time(120)
            assert "alice" in answer(await cafe.command(cafe.alice, "stats")).content
            assert len(begun) == 2
