"""The site on the bare service, with a Discord that the test speaks for."""

import aiohttp
import pytest

from bot.config import Config
from bot.web import Site
from tests.activity.signing import APPLICATION, Caller, FakeDiscord, free_port
from tests.support.engine import running


@pytest.fixture
async def engine(tmp_path, seeded, in_threads):
    async with running(tmp_path / "portes.db") as started:
        yield started


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def url(port):
    """Named as Discord's proxy names it, by the application's id. Browsers keep it on loopback."""
    return f"http://{APPLICATION}.localhost:{port}"


@pytest.fixture
async def site(engine, url, port):
    site = Site(engine.service, Config(url=url, listen=("127.0.0.1", port)))
    await site.start()
    yield site
    await site.stop()


@pytest.fixture
def discord(site):
    """Asking for it turns the Activity on."""
    fake = FakeDiscord()
    site.offer_activity(APPLICATION, fake)
    return fake


@pytest.fixture
async def caller(port):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        yield Caller(session)
