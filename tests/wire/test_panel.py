"""The welcome, and menus, over real HTTP and a real gateway."""

import asyncio

from tests.wire.playing import answer_to, newcomer
from tests.wire.standin.calls import SEND
from tests.wire.standin.waiting import until


def server_without_the_bot(api):
    """It has two channels, and the second is its system channel."""
    server = api.admin.add_server(has_bot=False)
    _, hall = api.admin.add_channel(server), api.admin.add_channel(server)
    server.system_channel_id = hall.id
    return server, hall


async def test_each_server_is_welcomed_once_though_it_joins_while_the_bot_is_down(
    api, bot, channel
):
    (early, early_hall), (late, late_hall) = (server_without_the_bot(api) for _ in range(2))
    api.admin.add_bot(early)
    await bot.start()
    await until(lambda: api.world.messages_in(early_hall))
    api.faults.fail(503, after_taking_effect=True, route=SEND, times=1)
    api.admin.add_bot(late)
    await until(lambda: len([call for call in api.calls if call.route == SEND]) == 3)

    await bot.stop()
    await bot.start()
    for available in False, True:
        api.admin.set_available(late, available)
    await asyncio.sleep(3)  # discord.py waits two seconds for more servers.
    assert [message.channel for message in api.world.messages.values()] == [early_hall, late_hall]
    assert len([call for call in api.calls if call.route == SEND]) == 3
    [welcome] = api.world.messages_in(late_hall)
    assert "</portes:" in welcome.content
    assert (await answer_to(newcomer(api).tap(welcome, "My panel"))).private


async def test_a_manager_sets_the_server_up_by_menus(api, bot, channel):
    await bot.start()
    manager = newcomer(api)
    manager.rights.update(manage_guild=True)
    panel = await answer_to(manager.slash(channel, "settings"))
    channels, organisers = "1. Channels for matches", "4. Organisers' role"
    manager.pick(panel, channels, channel.id)
    await until(lambda: f"start in: <#{channel.id}>" in panel.content)
    [default] = panel.menus[channels]["default_values"]
    assert (str(default["id"]), default["type"]) == (channel.id, "channel")
    manager.pick(panel, channels)
    await until(lambda: "any channel" in panel.content)
    role = api.admin.add_role(channel.server)
    manager.pick(panel, organisers, role)
    await until(lambda: f"<@&{role}>" in panel.content)
    [default] = panel.menus[organisers]["default_values"]
    assert (str(default["id"]), default["type"]) == (role, "role")

    manager.tap(panel, "Game, clock…")
    await until(lambda: "Points to win" in panel.menus)
    manager.pick(panel, "Points to win", "7")
    await until(lambda: bot.sql("SELECT length FROM guilds") == [7])
