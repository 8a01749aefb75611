"""Every call to Discord goes through this module, which gives up on it after a while."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine
from typing import Any, TypeVar
from weakref import WeakSet

import aiohttp
import discord

log = logging.getLogger(__name__)
T = TypeVar("T")

TIMEOUT = 35.0
"""Seconds. It leaves room for discord.py's own five attempts, which take 25."""

FAILURES = discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError
"""All the ways in which a call can fail. `TimeoutError` is an `OSError`."""

_rate_limited = WeakSet[asyncio.Task[Any]]()
"""Calls that are sitting out a 429. Cancelling one in a global limit would block all for good."""
_abandoned = WeakSet[asyncio.Task[Any]]()


async def call(request: Coroutine[Any, Any, T], seconds: float | None = None) -> T:
    """Raises `TimeoutError` after `TIMEOUT`, or `seconds`. Nothing more is sent for it then."""
    task = asyncio.create_task(request)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    try:
        async with asyncio.timeout(seconds or TIMEOUT):
            # Not `shield`, which from Python 3.14 logs a failure that comes after a cancellation.
            await asyncio.wait([task])
        return task.result()
    finally:
        if not task.done():
            _abandoned.add(task)
            if task not in _rate_limited:
                task.cancel()


async def call_by_token(request: Awaitable[T]) -> T:
    """The same without a task, for an interaction's token. No global limit holds up those calls."""
    async with asyncio.timeout(TIMEOUT):
        return await request


async def quietly(request: Awaitable[T]) -> T | None:
    """For a call that nothing depends on."""
    try:
        return await request
    except FAILURES as error:
        log.warning("Discord did not take a message: %s", describe(error))
        return None


def tracer() -> aiohttp.TraceConfig:
    """For the client's `http_trace`. It tells `call` which calls are safe to cancel."""

    async def before(*_: object) -> None:
        if task := asyncio.current_task():
            _rate_limited.discard(task)
            if task in _abandoned:
                raise TimeoutError

    async def after(_: object, __: object, sent: aiohttp.TraceRequestEndParams) -> None:
        if sent.response.status == 429 and (task := asyncio.current_task()):
            _rate_limited.add(task)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(before)
    trace.on_request_end.append(after)
    return trace


def is_final(error: Exception) -> bool:
    """Whether Discord refused outright, so that asking again would only be refused again."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def describe(error: Exception) -> str:
    """A failure for the log. A network error's own text can hold a URL with a token in it."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
