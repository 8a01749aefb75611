"""The `portes` command in a process of its own, with the stand-in for Discord."""

import asyncio
import os
import signal
import socket
from asyncio.subprocess import PIPE

import pytest

from tests.wire.standin.api import TOKEN, Api
from tests.wire.standin.calls import SYNC, WHO_AM_I
from tests.wire.standin.process import kill, launch
from tests.wire.standin.waiting import until


@pytest.fixture
async def api():
    async with Api().serving() as serving:
        yield serving


@pytest.fixture
async def portes(tmp_path, api):
    started = []

    async def start(*arguments, port=None, without=(), **settings):
        process = await launch(
            tmp_path, port or api.port, arguments, settings, PIPE, missing_modules=without
        )
        started.append(process)
        return process

    yield start
    for process in started:
        await kill(process)


async def connected(api):
    await until(lambda: api.gateway.shards[0].logins, seconds=60)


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


async def test_a_rate_limit_on_logging_in_says_how_long_to_wait(portes, api):
    api.faults.limit(900, route=WHO_AM_I)
    status, output = await finish(await portes("run", DISCORD_TOKEN=TOKEN))
    assert (status, "Traceback" in output) == (1, False)
    assert output.endswith("Start again in 900 seconds.\n")


async def test_a_failed_command_sync_does_not_keep_the_bot_from_its_matches(portes, api):
    api.faults.limit(900, route=SYNC)
    process = await portes("run", DISCORD_TOKEN=TOKEN)
    await connected(api)
    process.terminate()
    assert "The commands were not synced" in (await finish(process))[1]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGTERM")
async def test_it_connects_logs_an_invite_takes_a_backup_and_stops_on_sigterm(
    portes, api, tmp_path
):
    process = await portes("run", DISCORD_TOKEN=f"Bot {TOKEN}")
    await connected(api)
    assert await finish(await portes("backup", "copy.db")) == (0, "Copied portes.db to copy.db.\n")
    process.send_signal(signal.SIGTERM)
    status, output = await finish(process)
    assert status == 0
    invite = f"client_id={api.world.bot.id}&scope=bot+applications.commands"
    assert f"{invite}&permissions=309237746688" in output
    assert output.endswith("Stopped. Every match is saved.\n"), output
    assert "Traceback" not in output
    assert not (tmp_path / "portes.db-wal").exists()


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be moved")
async def test_it_stops_by_itself_when_its_database_is_moved(portes, api, tmp_path):
    process = await portes("run", DISCORD_TOKEN=TOKEN)
    await connected(api)
    (tmp_path / "portes.db").rename(tmp_path / "moved.db")
    status, output = await finish(process)
    assert (status, "Traceback" in output) == (78, False)
    assert f"portes restore {tmp_path / 'portes.db.rescued'}" in output.splitlines()[-1]


async def test_check_needs_no_token_and_asks_the_house_in_its_own_process(portes):
    status, output = await finish(await portes("check"))
    assert status == 0
    assert "opens 3-1 with 8/5 6/5" in output
    assert "/leaderboard" in output


async def test_without_simcord_the_demo_says_what_to_install(portes):
    status, output = await finish(await portes("demo", without=["simcord"]))
    assert (status, len(output.splitlines())) == (1, 1)
    assert ".[demo]" in output
