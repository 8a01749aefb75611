"""What a check finds at the public address, with each thing on the way broken in turn."""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import suppress

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.config import Config
from bot.web import Site
from bot.web.proof import reaches_us
from tests.activity.signing import free_port


@pytest.fixture
def database(tmp_path):
    return tmp_path / "portes.db"


@pytest.fixture
def front():
    return free_port()


@pytest.fixture
def url(front):
    return f"http://127.0.0.1:{front}"


@pytest.fixture
async def edits(engine, url, front, port, database):
    """Starts a site behind a proxy, which makes these replacements in what it is sent."""
    edits, tasks = {}, []

    async def pipe(reader, writer, edits):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                for old, new in edits.items():
                    data = data.replace(old, new)
                writer.write(data)
        writer.close()

    async def forward(reader, writer):
        tasks.append(asyncio.current_task())
        back, forth = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(reader, forth, edits), pipe(back, writer, {}))

    site = Site(engine.service, Config(database=database, url=url, listen=("127.0.0.1", port)))
    await site.start()
    async with await asyncio.start_server(forward, "127.0.0.1", front):
        yield edits
        await site.stop()
        await asyncio.gather(*tasks)


async def test_two_checks_at_once_reach_the_bot_and_leave_no_file(edits, url, database):
    found = await asyncio.gather(reaches_us(url, database), reaches_us(url, database))
    assert (found, list(database.parent.glob("*check*"))) == (["reached"] * 2, [])


async def test_a_faulty_proxy_is_found_out(edits, url, database):
    for header, finding in (b"Upgrade:", "no-socket"), (b"Origin:", "origin-changed"):
        edits.clear()
        edits[header] = b"Dropped:"
        assert await reaches_us(url, database) == finding


async def test_a_portes_with_other_settings_is_not_ours(edits, url, port, database):
    assert await reaches_us(url, database.with_name("other.db")) == "another-portes"
    assert await reaches_us(f"http://127.0.0.1:{port}", database) == "another-url"


async def test_a_stranger_learns_only_the_programs_name(edits, caller, database):
    database.with_name("portes.db.check-x").write_text("private")
    for question in "", "x", "0" * 32, "\0":
        async with caller.session.get("/proof", params={"question": question}) as response:
            assert await response.json() == {"program": "portes", "answer": None}


async def test_nothing_there_is_unreachable(url, database):
    assert await reaches_us(url, database) == "unreachable"


@pytest.mark.parametrize(
    ("response", "finding"),
    [
        ({"text": "Welcome"}, "another-program"),
        ({"text": "[]", "content_type": "application/json"}, "another-program"),
        ({"text": "{", "content_type": "application/json"}, "another-program"),
        ({"status": 404}, "another-program"),
        ({"status": 502}, "nothing-behind-proxy"),
        ({"status": 308, "headers": {"Location": "/elsewhere"}}, "redirected"),
    ],
)
async def test_another_server_is_told_by_its_answer(database, response, finding):
    async def answer(request):
        return web.Response(**response)

    app = web.Application()
    app.router.add_get("/proof", answer)
    async with TestServer(app) as server:
        assert await reaches_us(f"http://127.0.0.1:{server.port}", database) == finding


async def test_a_port_with_no_tls_is_told(edits, port, database):
    assert await reaches_us(f"https://127.0.0.1:{port}", database) == "no-tls"


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
async def test_a_self_signed_certificate_is_told(tmp_path, database):
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=x -keyout key -out certificate"
    await asyncio.to_thread(subprocess.check_call, make.split(), cwd=tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    async with await asyncio.start_server(print, "127.0.0.1", 0, ssl=context) as server:
        _, port = server.sockets[0].getsockname()
        assert await reaches_us(f"https://127.0.0.1:{port}", database) == "bad-certificate"
