import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.rules.match import Terms
from bot.service import challenges, privacy, turns
from bot.service.pairing import Offer, Person
from tests.support.engine import ALICE, CAFE, until

LEAVER = Person(77, "Persephone")


def on_disk(engine):
    return b"".join(file.read_bytes() for file in engine.path.parent.iterdir())


async def test_a_name_leaves_the_log_as_soon_as_a_backup_has_ended(engine, quick_clock):
    await engine.begin(LEAVER, ALICE, clock="daily")
    with closing(sqlite3.connect(engine.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM players").fetchall()
        await privacy.forget(engine.service, LEAVER.user_id)
        await asyncio.sleep(0.2)
        assert engine.sql("SELECT * FROM jobs WHERE kind = 'scrub'")
    await until(lambda: not engine.sql("SELECT * FROM jobs WHERE kind = 'scrub'"))
    assert b"Persephone" not in on_disk(engine)
    assert b"alice" in on_disk(engine)


@pytest.mark.parametrize("head_start", range(-3, 4))
@pytest.mark.parametrize("rival", ["accept", "rematch"])
async def test_nothing_is_left_open_by_a_race_with_forget(engine, rival, head_start):
    service = engine.service
    await engine.begin(LEAVER, ALICE)
    await turns.resign(service, 1, ALICE.user_id, game_number=None)
    await challenges.make(service, CAFE, LEAVER, Offer(Terms(), "daily", ALICE))

    async def after(reads, action):
        for _ in range(reads):
            await service.db.rows("SELECT 1")
        await action

    racing = (
        challenges.accept(service, 2, ALICE, 1)
        if rival == "accept"
        else challenges.rematch(service, 1, ALICE)
    )
    forgotten, _ = await asyncio.gather(
        after(-head_start, privacy.forget(service, LEAVER.user_id)),
        after(head_start, racing),
        return_exceptions=True,
    )
    assert forgotten is None
    assert (
        engine.sql("SELECT * FROM matches WHERE status IN ('offered', 'paired', 'playing')") == []
    )
    assert engine.sql("SELECT name FROM players WHERE name IS NOT NULL") == [("alice",)]
