"""The `portes` command in this process, aimed at the stand-in, for tests of setup and check."""

import asyncio
import io
import os
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from discord.http import Route

from bot import cli
from tests.wire.standin.activity_routes import CLIENT_SECRET
from tests.wire.standin.api import HOST, TOKEN


def command_in(folder, api, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(Route, "BASE", f"http://{HOST}:{api.port}")
    for name in [*os.environ]:
        if name.startswith(("DISCORD_", "PORTES_")) or name == "PORT":
            monkeypatch.delenv(name)

    async def portes(*arguments, piped=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(piped))
        status = await asyncio.to_thread(cli.main, arguments)
        output = "".join(capsys.readouterr())
        for secret in TOKEN, CLIENT_SECRET, *api.activity.handed_out:
            assert secret not in output
        assert api.problems() == []
        return status, output

    return portes


@asynccontextmanager
async def serving(handler, tls=None):
    """Yields the address."""
    runner = web.ServerRunner(web.Server(handler), shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0, ssl_context=tls).start()
        yield f"{'https' if tls else 'http'}://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


def self_signed(folder):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    make = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    files = "-keyout", "key.pem", "-out", "certificate.pem"
    subprocess.run([*make.split(), *files], cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    return context
