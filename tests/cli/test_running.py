"""The `portes` command in a process of its own, with Discord's address moved to loopback."""

import asyncio
import json
import os
import signal
import socket
import sys
from asyncio.subprocess import PIPE, STDOUT
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

TOKEN = "the.secret.token"
USER = {"id": "7", "username": "portes", "discriminator": "0", "avatar": None}
IDENTIFIED = web.AppKey("identified", asyncio.Event)
LIMITED = web.AppKey("limited", set)
LAUNCHER = """
import sys, discord, yarl
address = sys.argv.pop(1)
discord.http.Route.BASE = f"http://{address}"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/socket")
for name in sys.argv.pop(1).split():
    sys.modules[name] = None
from bot.cli import main
sys.exit(main())
"""


def reply(body, status=200):
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


async def fake_discord(request):
    if request.path == "/socket":
        connection = web.WebSocketResponse()
        await connection.prepare(request)
        await connection.send_json({"op": 10, "d": {"heartbeat_interval": 60_000}})
        async for message in connection:
            if message.json()["op"] == 2:
                request.app[IDENTIFIED].set()
        return connection
    if request.headers["Authorization"] != f"Bot {TOKEN}":
        return reply({"message": "401: Unauthorized", "code": 0}, 401)
    if request.path in request.app[LIMITED]:
        limited = reply({"message": "Slow down", "retry_after": 900}, 429)
        limited.headers["Via"] = "1.1 google"  # without it, discord.py assumes an IP ban
        return limited
    application = {"id": "7", "name": "", "description": "", "icon": None, "owner": USER}
    application |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    gateway = {"url": f"ws://{request.host}/socket", "shards": 1, "session_start_limit": limit}
    known = {"/users/@me": USER, "/oauth2/applications/@me": application, "/gateway/bot": gateway}
    return reply(known.get(request.path, []))


@pytest.fixture
async def server():
    app = web.Application()
    app[IDENTIFIED], app[LIMITED] = asyncio.Event(), set()
    app.router.add_route("*", "/{path:.*}", fake_discord)
    async with TestServer(app, host="127.0.0.1") as running:
        yield running


@pytest.fixture
def portes(tmp_path, server):
    async def start(*arguments, port=None, without="", **settings):
        inherited = {k: v for k, v in os.environ.items() if k not in ("DISCORD_TOKEN", "PORTES_DB")}
        return await asyncio.create_subprocess_exec(
            *(
                sys.executable,
                "-c",
                LAUNCHER,
                f"127.0.0.1:{port or server.port}",
                without,
                *arguments,
            ),
            cwd=tmp_path,
            env={**inherited, "PYTHONPATH": str(Path(__file__).parents[2]), **settings},
            stdout=PIPE,
            stderr=STDOUT,
        )

    return start


async def finish(process):
    output, _ = await asyncio.wait_for(process.communicate(), 120)
    assert TOKEN not in output.decode()
    return process.returncode, output.decode()


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": f"{TOKEN}2"}, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": TOKEN, "PORTES_DB": f"{__file__}/portes.db"}, "cannot be written"),
        ({"DISCORD_TOKEN": TOKEN, "PORTES_DB": "."}, "cannot be written"),
    ],
)
async def test_what_the_host_must_fix_gets_one_line(portes, settings, said):
    status, output = await finish(await portes("run", **settings))
    assert (status, len(output.splitlines())) == (78, 1), output
    assert said in output


async def test_no_network_gets_one_line(portes):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        process = await portes("run", port=unanswered.getsockname()[1], DISCORD_TOKEN=TOKEN)
        status, output = await finish(process)
    assert (status, len(output.splitlines())) == (1, 1), output
    assert "cannot be reached" in output


async def test_a_rate_limit_on_logging_in_says_how_long_to_wait(portes, server):
    server.app[LIMITED].add("/users/@me")
    status, output = await finish(await portes("run", DISCORD_TOKEN=TOKEN))
    assert (status, "Traceback" in output) == (1, False)
    assert output.endswith("Start again in 900 seconds.\n")


async def test_a_failed_command_sync_does_not_keep_the_bot_from_its_matches(portes, server):
    server.app[LIMITED].add("/applications/7/commands")
    process = await portes("run", DISCORD_TOKEN=TOKEN)
    await asyncio.wait_for(server.app[IDENTIFIED].wait(), 60)
    process.terminate()
    assert "The commands were not synced" in (await finish(process))[1]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGTERM")
async def test_it_connects_logs_an_invite_takes_a_backup_and_stops_on_sigterm(
    portes, server, tmp_path
):
    process = await portes("run", DISCORD_TOKEN=f"Bot {TOKEN}")
    await asyncio.wait_for(server.app[IDENTIFIED].wait(), 60)
    assert await finish(await portes("backup", "copy.db")) == (0, "Copied portes.db to copy.db.\n")
    process.send_signal(signal.SIGTERM)
    status, output = await finish(process)
    assert status == 0
    assert "client_id=7&scope=bot+applications.commands&permissions=309237681152" in output
    assert output.endswith("Stopped. Every match is saved.\n"), output
    assert "Traceback" not in output
    assert not (tmp_path / "portes.db-wal").exists()


async def test_check_needs_no_token_and_asks_the_house_in_its_own_process(portes):
    status, output = await finish(await portes("check"))
    assert status == 0
    assert "opens 3-1 with 8/5 6/5" in output
    assert "/leaderboard" in output


async def test_without_simcord_the_demo_says_what_to_install(portes):
    status, output = await finish(await portes("demo", without="simcord"))
    assert (status, len(output.splitlines())) == (1, 1)
    assert ".[demo]" in output
