"""Time-outs on calls to Discord. `tests/wire` holds the same over real HTTP."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from cogs.plumbing.calls import call, tracer


async def test_a_call_that_hangs_is_given_up_and_cancelled():
    ended = asyncio.Event()

    async def hang():
        try:
            await asyncio.Future()
        finally:
            ended.set()

    with pytest.raises(TimeoutError):
        await call(hang(), 0.01)
    await asyncio.wait_for(ended.wait(), 5)


async def test_one_that_sits_out_a_429_is_left_to_finish_that_but_sends_nothing_more():
    requests, limited, limit_over, resumed = [], asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def refuse(request):
        requests.append(request.path)
        return web.Response(status=429)

    async def as_discord_py_does():
        await session.get(server.make_url("/first"))
        limited.set()
        await limit_over.wait()
        resumed.set()
        await session.get(server.make_url("/again"))

    app = web.Application()
    app.router.add_get("/{path}", refuse)
    async with (
        TestServer(app, host="127.0.0.1") as server,
        aiohttp.ClientSession(trace_configs=[tracer()]) as session,
    ):
        waiting = asyncio.create_task(call(as_discord_py_does()))
        await limited.wait()
        waiting.cancel()
        await asyncio.sleep(0.01)
        limit_over.set()
        await asyncio.wait_for(resumed.wait(), 5)
        await asyncio.sleep(0.05)
    assert requests == ["/first"]
