"""Running the bot outside simcord's watch, whose work on each task would swamp a crowd's timing."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context, ContextVar, copy_context
from typing import Any
from unittest.mock import patch

import simcord

from bot.simulator import as_bot

_handed_over = ContextVar("handed_over", default=False)


@asynccontextmanager
async def steady_clocks(env: simcord.Env) -> AsyncIterator[None]:
    """Use this around `hand_over`, or the bot will take the host's clock to have jumped.

    The simulated time of day stands still, so the bot's steady clock must too. Timers do run.
    """
    monotonic, skew = time.monotonic, 0.0

    async def measure_skew() -> None:
        nonlocal skew
        skew = monotonic() - env.now().timestamp()

    def bots_clock() -> float:
        return env.now().timestamp() + skew if _handed_over.get() else monotonic()

    def loops_clock() -> float:
        return Context().run(monotonic)

    await as_bot(env, measure_skew())
    loop = asyncio.get_running_loop()
    with patch("time.monotonic", bots_clock), patch.object(loop, "time", loops_clock):
        yield


def hand_over(env: simcord.Env, payloads: list[Any]) -> None:
    """Give the bot held interactions, all at once."""

    def parse() -> None:
        _handed_over.set(True)
        with env.time_context():
            for payload in payloads:
                env.bot._connection.parsers["INTERACTION_CREATE"](payload)

    copy_context().run(parse)


async def all_done_but(others: set[asyncio.Task[Any]]) -> None:
    """Wait for every other task, and for those that they start."""
    while tasks := asyncio.all_tasks() - others:
        await asyncio.wait(tasks)


async def deliver(env: simcord.Env, payloads: list[Any]) -> None:
    """Hand interactions over, and wait for them and for any job that they start."""
    others = asyncio.all_tasks()
    hand_over(env, payloads)
    await all_done_but(others)
