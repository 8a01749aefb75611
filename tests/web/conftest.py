"""`engine` and `cafe` both serve the touch board here, on a free port of loopback."""

import aiohttp
import pytest

from bot.config import Config
from bot.service import links
from bot.web import Site
from tests.support.engine import CAFE, running
from tests.web.client import Clients, address_for, free_port, key_in


@pytest.fixture
def settings(tmp_path):
    port = free_port()
    return Config(
        database=tmp_path / "portes.db", url=f"http://127.0.0.1:{port}", listen=("127.0.0.1", port)
    )


@pytest.fixture
async def engine(settings, seeded, in_threads):
    async with running(settings.database) as started:
        started.site = Site(started.service, settings)
        await started.site.start()
        yield started
        await started.site.stop()


@pytest.fixture
async def clients(settings):
    async with aiohttp.ClientSession() as http:
        opened = Clients(http, settings.url)
        yield opened
        for client in opened.made:
            await client.leave()


@pytest.fixture
def visit(engine, clients):
    """Open a match of the `engine` with a new link."""

    async def with_new_link(person, match_id=1, venue=CAFE, **hello):
        key = await links.issue(engine.service, person.user_id, venue, match_id)
        return await clients.with_key(key, **hello)

    return with_new_link


@pytest.fixture
def open_board(cafe, clients):
    """Open a match of the `cafe` by its button."""

    async def by_the_button(member, match_id=1, **hello):
        return await clients.with_key(key_in(await address_for(cafe, member, match_id)), **hello)

    return by_the_button
