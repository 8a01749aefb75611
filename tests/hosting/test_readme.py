"""The README's steps for a real server, read from it and followed against the stand-in.

Only the addresses differ. The install is left out, as `.ci/run` makes that from a wheel.
"""

import asyncio
import os
import re
import shlex
import shutil
from pathlib import Path

import aiohttp
import pytest

from bot.web.pages import RATE
from bot.web.proof import EXPLANATIONS
from tests.web.client import Clients, key_in
from tests.wire import conftest as wire
from tests.wire.playing import answer_to, challenge, newcomer
from tests.wire.standin.api import TOKEN
from tests.wire.standin.process import kill, launch
from tests.wire.standin.waiting import until

api, bot, channel = wire.api, wire.bot, wire.channel
ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text("utf-8")
STEPS = README.partition("\n## On a real server\n")[2].partition("\n## ")[0]
FRAMES_A_TURN = 3
"""A play, and the two pings with which the test's page waits for it."""


def commands(domain):
    blocks = re.findall(r"```sh\n(.*?)\n *```", STEPS.replace("tavli.example.org", domain), re.S)
    return [shlex.split(command) for block in blocks for command in re.split("&&|\n", block)]


async def portes(api, bot, folder, arguments, typed=""):
    """What a command that must succeed prints."""
    pipe = asyncio.subprocess.PIPE
    process = await launch(folder, api.port, arguments, bot.settings, pipe, stdin=pipe)
    try:
        said, _ = await asyncio.wait_for(process.communicate(typed.encode()), 120)
    finally:
        await kill(process)
    assert process.returncode == 0, said.decode()
    return said.decode()


async def follow_the_steps(api, bot, caddy, folder):
    """Returns what each `portes` command printed."""
    said = {}
    for command in commands(f"127.0.0.1:{caddy.port}"):
        match command:
            case ["python3", "-m", "venv", ".venv"] | [".venv/bin/pip", "install", "."]:
                pass
            case [".venv/bin/portes", "run"]:
                await bot.start()
            case [".venv/bin/portes", "setup"]:
                said["setup"] = await portes(api, bot, folder, ["setup"], typed=f"{TOKEN}\n\n")
            case [".venv/bin/portes", *arguments]:
                said[" ".join(arguments)] = await portes(api, bot, folder, arguments)
            case ["echo", line, ">>", name]:
                with (folder / name).open("a") as file:
                    print(line, file=file)
            case ["sudo", setting, "caddy", "start", "--config", caddyfile]:
                await caddy.start(ROOT / caddyfile, dict([setting.split("=")]))
            case _:
                pytest.fail(f"This test does not know how to run {command}.")
    return said


async def play_out(pages):
    while not any(page.state["ending"] for page in pages):
        seq = max(page.state["seq"] for page in pages)
        for page in pages:
            await page.sent("state", lambda state, seq=seq: state["seq"] >= seq)
        for page in pages:
            if page.state["turn"] and page.state["turn"].get("choices"):
                await page.play()
                assert page.is_open
                assert page.all("refused") == []
                break
        # Any faster, and the bot would take the page for a flood.
        await asyncio.sleep(FRAMES_A_TURN * RATE.every)


def test_the_readme_has_at_most_five_steps():
    assert 0 < len(re.findall(r"^\d+\. ", STEPS, re.M)) <= 5


@pytest.mark.skipif(
    not (os.environ.get("PORTES_WIRE") and shutil.which("caddy")),
    reason="needs caddy and PORTES_WIRE=1",
)
async def test_the_steps_lead_to_a_finished_match_through_caddy(api, bot, channel, caddy, tmp_path):
    url = f"https://127.0.0.1:{caddy.port}"
    bot.settings = {
        "PORTES_LISTEN": f"127.0.0.1:{caddy.upstream}",
        "SSL_CERT_FILE": str(caddy.root_certificate),
        "STAND_IN_OWN_PORTS": str(caddy.port),
    }
    said = await follow_the_steps(api, bot, caddy, tmp_path)
    assert f"client_id={api.world.bot.id}" in said["setup"]
    assert EXPLANATIONS["reached"] in said["check --online"]
    assert TOKEN not in str(said)
    assert (await answer_to(newcomer(api).slash(channel, "portes"))).buttons

    match = await challenge(api, bot, channel)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=caddy.trust())) as http:
        clients, links = Clients(http, url), []
        for player in match.players:
            offer = await answer_to(player.tap(match.board, "Open board"))
            links.append(offer.components[0]["components"][0]["url"])
        assert all(link.startswith(f"{url}/") for link in links)
        pages = [await clients.with_key(key_in(link)) for link in links]
        for page in pages:
            await page.sent("state")
        await asyncio.wait_for(play_out(pages), 300)
        for page in pages:
            await page.leave()

    await until(lambda: match.final_board)
    assert match.results == [0, 1]
    assert "forfeited" not in match.events
    assert await bot.stop() == 0
