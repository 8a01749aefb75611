"""What a host sees of the real process: health, metrics, the daily copy, and a clean stop."""

import asyncio

import aiohttp

from tests.support.engine import until as until_awaited
from tests.web.client import free_port
from tests.wire.playing import play_the_house
from tests.wire.standin.calls import RESPOND
from tests.wire.standin.waiting import until


async def get(port, path):
    try:
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as answer:
            return answer.status, await answer.text()
    except aiohttp.ClientConnectorError:
        return None, ""


async def test_a_host_sees_the_bot_connect_play_and_back_up(api, bot, channel, tmp_path):
    port = free_port()
    bot.settings |= {"PORTES_STATUS": f"127.0.0.1:{port}", "PORTES_BACKUPS": "kept"}

    async def shows(path, status, text):
        async def holds():
            answer = await get(port, path)
            return answer[0] == status and text in answer[1]

        await until_awaited(holds, seconds=90)

    shard = api.gateway.shards[0]
    shard.admitting.clear()
    starting = asyncio.create_task(bot.start())
    await shows("/healthz", 503, "gateway: not connected yet")
    shard.restore()
    await starting
    await shows("/healthz", 200, "gateway: ok\ndatabase: ok\nscheduler: ok\n")

    api.faults.fail(502, route=RESPOND, times=1)
    await play_the_house(api, bot, channel)
    await shows("/metrics", 200, 'portes_discord_errors_total{status="502"} 1.0')
    await shows("/metrics", 200, 'portes_tap_seconds_count{front_end="discord"} 1.0')
    await shows("/metrics", 200, "portes_matches_playing 1.0")
    await until(lambda: list((tmp_path / "kept").glob("portes.db.daily-*.bak")))
    assert await bot.stop() == 0


async def test_with_no_pgrep_the_bot_stops_cleanly_and_leaves_no_worker(
    api, bot, channel, tmp_path
):
    bot.settings["PATH"] = str(tmp_path)
    await bot.start()
    await play_the_house(api, bot, channel)
    await until(bot.workers)
    assert await bot.stop() == 0
    await until(lambda: not bot.workers())
    assert "Warning" not in bot.log
