import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from bot.service import Service, ratings
from bot.store import Database, StorageError, matches


def writer(path, seed):
    command = [sys.executable, "-m", "tests.support.endless_writer", str(path), str(seed)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
    )


def kill_many_times(path):
    """Returns the last event that each match had acknowledged."""
    random, acknowledged = Random(8), {}
    for seed in range(20):
        with writer(path, seed) as process:
            first = process.stdout.readline()
            time.sleep(random.uniform(0, 0.05))
            process.kill()
            assert first
            lines = [first, *process.stdout]
        acknowledged |= dict(map(int, line.split()) for line in lines if line.endswith("\n"))
    return acknowledged


@pytest.mark.slow
async def test_a_process_killed_in_mid_write_loses_nothing_and_leaves_no_halves(tmp_path):
    acknowledged = kill_many_times(tmp_path / "portes.db")
    service = Service(Database(tmp_path / "portes.db"), time.time)
    db = service.db
    await db.open()
    try:
        assert (await db.row("PRAGMA integrity_check"))[0] == "ok"
        for (match_id,) in await db.rows("SELECT id FROM matches"):
            match = await matches.get(db, match_id)
            state = await service.state_of(match)
            results = await db.rows("SELECT 1 FROM results WHERE match_id = ?", [match_id])
            assert state.seq >= acknowledged.get(match_id, 0)
            assert (match.status == "finished") == (state.winner is not None) == (len(results) == 2)
            assert (match.status == "playing") == (state.dice is not None)
        before = [tuple(row) for row in await db.rows("SELECT * FROM standings")]
        async with db.transaction() as tx:
            await ratings.rebuild(tx)
        assert [tuple(row) for row in await db.rows("SELECT * FROM standings")] == before != []
    finally:
        await service.close()


async def test_a_second_process_on_the_same_file_is_refused(tmp_path):
    with writer(tmp_path / "portes.db", 0) as process:
        process.stdout.readline()
        try:
            with pytest.raises(StorageError, match="Another Portes process"):
                await Database(tmp_path / "portes.db").open()
        finally:
            process.kill()
