"""Filling a new database with running matches, and a link for each player."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from bot import dice
from bot.rules.events import Played
from bot.service import Service, links, pairing
from bot.service.pairing import Offer, Person, Venue
from bot.store import Database
from tools.board.scripts import SALT, Script

VENUE = Venue(guild_id=1, channel_id=2, language="en")


class Seated(NamedTuple):
    match_id: int
    keys: list[str]
    """White's and Black's."""
    script: Script


async def seat(database: Path, scripts: Sequence[Script]) -> list[Seated]:
    """Everyone plays in one match only, on the live clock."""
    service = Service(Database(database), time.time)
    await service.db.open()
    try:
        return [await _seat(service, number, script) for number, script in enumerate(scripts)]
    finally:
        await service.close()


async def _seat(service: Service, number: int, script: Script) -> Seated:
    white, black = (Person(n, f"Player {n}") for n in (2 * number + 1, 2 * number + 2))
    async with service.change(durable=False) as change:
        with patch.object(dice, "new_secret", return_value=script.secret):
            match_id = await pairing.pair(change, VENUE, white, Offer(script.terms, "live", black))
    async with service.locked(match_id, durable=False) as locked:
        locked.begin(SALT)
        for line in script.lines[: script.start]:
            locked.record(Played(line.steps))
    keys = [await links.issue(service, each.user_id, VENUE, match_id) for each in (white, black)]
    return Seated(match_id, keys, script)
