"""Enabling Activities gives the app a command that a sync has to keep."""

from tests.wire.standin.application_routes import ENTRY_POINT


async def test_the_commands_are_synced_beside_an_entry_point(api, bot):
    launch = {"name": "launch", "description": "Open the board", "type": ENTRY_POINT, "handler": 2}
    api.application.commands = [launch | {"id": api.world.new_id()}]
    await bot.start()
    assert {"launch", "play"} <= {command["name"] for command in api.application.commands}
    assert api.application.command("launch")["handler"] == 2
