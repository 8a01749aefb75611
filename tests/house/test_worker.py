import asyncio
import os
import signal
from concurrent.futures import BrokenExecutor
from functools import partial

import pytest

from bot.house import worker as workers
from bot.house.worker import Worker


async def test_thinking_happens_in_another_process_that_is_replaced_if_it_dies():
    worker = Worker()
    try:
        first = await worker.run(os.getpid)
        with pytest.raises(BrokenExecutor):
            await worker.run(partial(os._exit, 1))
        assert len({os.getpid(), first, await worker.run(os.getpid)}) == 3
        assert worker.waiting == 0
    finally:
        await worker.close()


@pytest.mark.skipif(os.name != "posix", reason="needs nice")
async def test_reviews_give_way_to_everything_else():
    worker = Worker(yielding=True)
    try:
        assert await worker.run(partial(os.nice, 0)) == 19
    finally:
        await worker.close()


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
async def test_a_frozen_process_is_logged_and_replaced_and_the_job_is_done(monkeypatch, caplog):
    worker = Worker("house")
    try:
        frozen = await worker.run(os.getpid)
        os.kill(frozen, signal.SIGSTOP)
        monkeypatch.setattr(workers, "TIMEOUT", 4)
        assert await worker.run(os.getpid) != frozen
        assert "The house's process gave no answer in 4 seconds" in caplog.text
        with pytest.raises(ProcessLookupError):
            os.kill(frozen, 0)
    finally:
        await worker.close()


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
async def test_closing_does_not_wait_for_a_frozen_process():
    worker = Worker()
    os.kill(await worker.run(os.getpid), signal.SIGSTOP)
    stuck = asyncio.create_task(worker.run(os.getpid))
    await asyncio.sleep(0.05)
    stuck.cancel()
    await asyncio.wait_for(worker.close(), 20)
    assert stuck.cancelled()


async def test_a_move_waits_for_one_hint_at_most(in_threads):
    worker, done = Worker(), []
    hints = [worker.run_in_spare_time(partial(done.append, "hint")) for _ in range(3)]
    await asyncio.gather(*hints, worker.run(partial(done.append, "move")))
    await worker.close()
    assert done == ["hint", "move", "hint", "hint"]
