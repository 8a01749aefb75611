"""Timing the event loop and the bot's answers while it runs by itself, in real time."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

import simcord

from bot import simulator


@contextmanager
def stalls() -> Iterator[list[float]]:
    """By how many milliseconds the event loop was late for each of a row of short sleeps."""
    late: list[float] = []

    async def watch(before: float) -> None:
        while True:
            await asyncio.sleep(0.002)
            now = time.perf_counter()
            late.append(1000 * (now - before - 0.002))
            before = now

    watching = asyncio.create_task(watch(time.perf_counter()))
    try:
        yield late
    finally:
        watching.cancel()


@contextmanager
def first_responses() -> Iterator[dict[str, float]]:
    """By each interaction's id, the `perf_counter` at which it was answered or deferred."""
    times: dict[str, float] = {}

    def note(request: simcord.HttpLogEntry) -> None:
        if request.path.endswith("/callback"):
            times[request.path.split("/")[-3]] = time.perf_counter()

    with simulator.screening(note):
        yield times
