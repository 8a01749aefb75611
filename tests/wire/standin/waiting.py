"""Waiting for an outcome, since nothing says when a real process has finished its work."""

import asyncio
import time


async def until(outcome, seconds=30):
    """Return the first true value of `outcome()`. The limit is generous, for a busy machine."""
    __tracebackhide__ = True
    limit = time.monotonic() + seconds
    while not (value := outcome()):
        assert time.monotonic() < limit, f"It did not happen in {seconds} seconds."
        await asyncio.sleep(0.02)
    return value
