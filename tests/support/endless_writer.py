"""Plays short matches into a database until it is killed, printing each commit once it is made."""

import asyncio
import sys
import time
from itertools import count
from pathlib import Path
from random import Random

from bot.rules.match import Terms
from bot.service import Service, challenges, turns, views
from bot.service.pairing import Offer, Person, Venue
from bot.store import Database


async def main(path, seed):
    service, random = Service(Database(Path(path)), time.time), Random(seed)
    await service.db.open()
    for number in count(1000 * int(seed) + 1, 2):
        white, black = Person(number, "white"), Person(number + 1, "black")
        offer = Offer(Terms(), "none", black)
        match_id = await challenges.make(service, Venue(1, 1, "en"), white, offer)
        await challenges.accept(service, match_id, black, salt=1)
        while (view := await views.of(service, match_id)).board.turn:
            match = view.match
            print(match_id, match.seq, flush=True)
            if random.random() < 0.5:
                play = str(random.choice(view.board.turn.plays()))
                mover = match.player_to_move.user_id
                await turns.play_text(service, match_id, mover, match.seq, play)
            else:
                loser = random.choice([white, black]).user_id
                await turns.resign(service, match_id, loser, game_number=None)


asyncio.run(main(*sys.argv[1:]))
