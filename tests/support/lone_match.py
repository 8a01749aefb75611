"""Plays a match against the house in a process that cannot import discord, and prints its games.

The person plays the first game out, and then lets their clock run out.
"""

import asyncio
import sys
from pathlib import Path

from bot.clock import CLOCKS

sys.modules["discord"] = None

from bot.rules.match import Terms  # noqa: E402
from bot.service import pairing  # noqa: E402
from bot.store.matches import House  # noqa: E402
from tests.support.engine import ALICE, CAFE, running  # noqa: E402


async def main(path):
    async with running(Path(path)) as engine:
        offer = pairing.Offer(Terms(length=15), "live", House("beginner"))
        async with engine.service.change() as change:
            match_id = await pairing.pair(change, CAFE, ALICE, offer)
        await pairing.begin(engine.service, match_id, salt=1)
        while await engine.reaches(mover=0) and not (await engine.view()).board.state.results:
            await engine.play_any()
        CLOCKS["live"] = CLOCKS["live"]._replace(turn=0.2, reminder=0.1)
        await engine.play_any()
        await engine.reaches(status="finished")
        print(*(result.cause for result in (await engine.view()).board.state.results))
        print(sum(view.match.unseen == "reminder" for view in engine.shown), "reminders")


asyncio.run(main(sys.argv[1]))
