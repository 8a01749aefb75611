"""Enabling Activities gives the app a command that a sync has to keep."""

import pytest
from discord.http import Route

from bot.client import create_bot
from bot.config import Config
from cogs.plumbing.interactions.syncing import sync_commands
from tests.wire.standin.api import HOST, TOKEN
from tests.wire.standin.application_routes import BY_A_PERSON, ENTRY_POINT

GREEK = {"el": "άνοιγμα"}


@pytest.fixture(autouse=True)
def _launch(api):
    launch = {"name": "launch", "description": "Open the board", "type": ENTRY_POINT, "handler": 2}
    launch |= {"name_localizations": GREEK, "integration_types": [0, 1], "contexts": [0, 1, 2]}
    api.application.commands = [launch | {"id": api.world.new_id()}]


@pytest.fixture
async def sync(api, tmp_path, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://{HOST}:{api.port}")
    async with create_bot(Config(tmp_path / "portes.db")) as bot:
        await bot.prepare()
        await bot.http.static_login(TOKEN)
        bot._connection.application_id = int(api.world.bot.id)

        async def sync():
            bot._application = await bot.application_info()
            return await sync_commands(bot)

        yield sync


async def test_launch_is_kept_with_its_translations(api, bot):
    await bot.start()
    assert {"launch", "play"} <= {command["name"] for command in api.application.commands}
    launch = api.application.command("launch")
    assert (launch["handler"], launch.get("name_localizations")) == (2, GREEK)


@pytest.mark.parametrize("must_stay", [True, False])
async def test_a_launch_that_outlives_activities_does_not_stop_the_sync(api, sync, must_stay):
    api.activity.enabled, api.application.always_keeps_launch = False, must_stay
    assert "play" in await sync()
    assert BY_A_PERSON in api.application.command("play")["integration_types"]


async def test_discord_launches_again_once_activities_are_back(api, sync):
    for api.activity.enabled in False, True:
        await sync()
    assert api.application.command("launch")["handler"] == 2


async def test_a_launch_that_outlives_peoples_installs_does_not_stop_the_sync(api, sync):
    api.application.installs.remove(BY_A_PERSON)
    assert "play" in await sync()
