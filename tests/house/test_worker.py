import os
from concurrent.futures import BrokenExecutor
from functools import partial

import pytest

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
