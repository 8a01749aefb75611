"""Plays short matches into a database until it is killed, printing each commit once it is made."""

import asyncio
import sys
import time
from pathlib import Path
from random import Random

from bot.rules.match import Terms
from bot.service import Service, challenges, turns
from bot.service.challenges import Offer, Person, Venue
from bot.store import Database


async def main(path, seed):
    service, random = Service(Database(Path(path)), time.time), Random(seed)
    await service.db.open()
    white, black = Person(int(seed) + 1, "white"), Person(int(seed) + 1001, "black")
    while True:
        match_id = await challenges.make(
            service, Venue(1, 1, "en"), white, Offer(Terms(), "none", black)
        )
        async with service.table(match_id) as table:
            await challenges.accept(table, black, salt=1)
            while table.state.winner is None:
                print(match_id, table.state.seq, flush=True)
                if random.random() < 0.5:
                    await turns.play(table, random.choice(table.state.turn().plays()))
                else:
                    await turns.resign(
                        table, random.choice([white, black]).user_id, game_number=None
                    )


asyncio.run(main(*sys.argv[1:]))
