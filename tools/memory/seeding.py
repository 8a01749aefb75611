"""Make the benchmark's database, with whichever release is on the path. It is run as a file.

It reads its job as JSON, stores one finished match, and writes positions for the house to study.
"""

import asyncio
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from bot.house import choose
from bot.rules import GAMES, Game
from bot.rules.events import Played
from bot.rules.match import Terms
from bot.service import Service, challenges
from bot.service.pairing import Offer, Person, Venue
from bot.store import Database


async def store_match(job: dict[str, Any]) -> None:
    """Between two people who play as the casual house does, with the same dice in every run."""
    service = Service(Database(Path("portes.db")), time.time)
    white, black = (Person(int(user_id), name) for user_id, name in job["people"])
    venue = Venue(int(job["server"]), int(job["channel"]), "en")
    await service.db.open()
    try:
        with patch("bot.dice.new_secret", return_value="0" * 64):
            offer = Offer(Terms("tavli", job["length"]), "none", black)
            match_id = await challenges.make(service, venue, white, offer)
        await challenges.accept(service, match_id, black, salt=1)
        async with service.table(match_id) as table:
            while table.state.winner is None:
                turn = table.state.turn()
                play = choose(turn.game, turn.position, turn.dice, "casual")
                await table.commit(Played(play.steps))
    finally:
        await service.close()


def decisions(game: Game) -> Iterator[dict[str, str]]:
    """The unforced turns of one game, as options for /analyse."""
    random, position = Random(1), game.start
    while True:
        dice = random.randint(1, 6), random.randint(1, 6)
        if len(game.legal_plays(position, dice)) > 1:
            yield {"position": str(position), "dice": "{}-{}".format(*dice), "game": game.key}
        result = choose(game, position, dice, "casual").result
        if game.ending(result):
            return
        position = result.flipped()


def main() -> None:
    job = json.load(sys.stdin)
    asyncio.run(store_match(job))
    # From the end, so that a race is among them however few they are.
    studied = {key: list(decisions(game))[:: -job["every"]] for key, game in GAMES.items()}
    json.dump(studied, sys.stdout)


if __name__ == "__main__":
    main()
