"""The hosting page's own nginx block, run on loopback with a throwaway certificate."""

import asyncio
import os
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import aiohttp
import pytest
from yarl import URL

from bot.service import links
from bot.web import session
from tests.activity.signing import APPLICATION, free_port
from tests.support.engine import ALICE, CAFE, until

PAGE = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
[BLOCK] = re.findall(r"```nginx\n(.*?)```", PAGE, re.S)
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
needs_nginx = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl"
)


def write_configuration(folder, public_port, port):
    """Only the addresses and the certificate's folder differ from the page."""
    block = BLOCK.replace("listen 443", f"listen 127.0.0.1:{public_port}")
    block, led_here = re.subn(r"(?<=proxy_pass http://127\.0\.0\.1:)8080", str(port), block)
    assert led_here == 1
    assert f"listen 127.0.0.1:{public_port}" in block
    block = block.replace("/etc/letsencrypt/live/example.org", str(folder))
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log access.log; {paths} {block} }}"
    )


def make_certificate(folder):
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
    command += " -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def public_port():
    return free_port()


@pytest.fixture
def url(public_port):
    return f"https://127.0.0.1:{public_port}/tavli"


@pytest.fixture
async def browser(site, tmp_path, public_port, port):
    write_configuration(tmp_path, public_port, port)
    connector = aiohttp.TCPConnector(ssl=make_certificate(tmp_path))
    arguments = "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"
    nginx = await asyncio.create_subprocess_exec(NGINX, *arguments)
    try:
        await until(lambda: is_listening(public_port))
        origin = {"Origin": f"https://127.0.0.1:{public_port}"}
        async with aiohttp.ClientSession(connector=connector, headers=origin) as client:
            yield client
    finally:
        nginx.terminate()
        await nginx.wait()


async def open_board(browser, address, key):
    """As the page does, with every address relative to its own."""
    async with browser.get(address, raise_for_status=True) as page:
        script = re.search(r'src="(static/(\w+)/main.js)"', await page.text())
    async with browser.get(page.url.join(URL(script[1]))) as file:
        assert file.content_type == "text/javascript"
    board = await browser.ws_connect(page.url.join(URL("socket")))
    await board.send_json({"type": "hello", "version": script[2], "key": key, "language": "en"})
    await hear(board, "state")
    return board


async def hear(board, kind):
    while (await board.receive_json(timeout=30))["type"] != kind:
        pass


def test_the_proxy_waits_longer_than_the_bot_does():
    assert int(re.search(r"proxy_read_timeout (\d+)s;", BLOCK)[1]) > session.SILENCE_HIDDEN


@needs_nginx
async def test_a_board_opens_and_no_key_is_logged(engine, site, discord, browser, url, tmp_path):
    key = await links.issue(engine.service, ALICE.user_id, CAFE, await engine.begin())
    await (await open_board(browser, site.address(key, 1, "en"), key)).close()

    code, instance = discord.launch(ALICE)
    asked = {"type": "sign-in", "code": code, "instance": instance}
    origin = {"Origin": f"https://{APPLICATION}.discordsays.com"}
    async with browser.post(f"{url}/activity", json=asked, headers=origin) as response:
        answer = await response.json()
    await (await open_board(browser, url, answer["key"])).close()

    log = tmp_path / "access.log"
    await until(lambda: log.read_text().count('/tavli/socket HTTP/1.1" 101') == 2)
    for secret in key, code, answer["key"], answer["token"]:
        assert secret not in log.read_text()


@needs_nginx
@pytest.mark.skipif(not os.environ.get("PORTES_WIRE"), reason="takes over a minute")
async def test_a_hidden_page_outlasts_nginxs_usual_patience(engine, browser, url):
    key = await links.issue(engine.service, ALICE.user_id, CAFE, await engine.begin(clock="none"))
    board = await open_board(browser, url, key)
    await board.send_json({"type": "ping"})
    await hear(board, "pulse")
    await asyncio.sleep(65)
    await board.send_json({"type": "replay", "match": 1})
    await hear(board, "refused")
    await board.close()
