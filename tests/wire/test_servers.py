"""Servers that are out of reach, and servers that are gone."""

import pytest

from tests.wire.playing import SHORT_CLOCK, challenge, let_a_turn_run_out, play_the_house
from tests.wire.standin.waiting import until


def is_removed(bot, server):
    (removed_at,) = bot.sql("SELECT removed_at FROM guilds WHERE id = ?", int(server.id))
    return removed_at is not None


async def wait_for_the_session_to_settle(api, bot, channel):
    """discord.py takes seconds to be sure that it knows every server. Clocks wait for that."""
    match = await challenge(api, bot, channel, clock="live")
    await until(lambda: match.reminder)


async def test_an_unavailable_server_stops_its_own_clocks_and_no_others(api, bot, channel):
    elsewhere = api.admin.add_channel()
    await bot.start(SHORT_CLOCK)
    match = await challenge(api, bot, channel, clock="live")
    await until(lambda: match.reminder)

    api.admin.set_available(channel.server, False)
    await let_a_turn_run_out(api, bot, elsewhere)
    assert not match.lost_on_time
    assert not is_removed(bot, channel.server)

    api.admin.set_available(channel.server, True)
    await until(lambda: match.lost_on_time)


async def test_a_server_that_is_unavailable_at_the_start_keeps_its_clocks_stopped(
    api, bot, channel
):
    elsewhere = api.admin.add_channel()
    await bot.start(SHORT_CLOCK)
    match = await challenge(api, bot, channel, clock="live")
    await bot.stop()

    api.admin.set_available(channel.server, False)
    await bot.start(SHORT_CLOCK)
    await let_a_turn_run_out(api, bot, elsewhere)
    assert not match.lost_on_time
    assert not is_removed(bot, channel.server)

    api.admin.set_available(channel.server, True)
    await until(lambda: match.lost_on_time)


@pytest.mark.parametrize("resumable", [True, False], ids=["resumed", "lost session"])
async def test_a_lost_shard_stops_its_own_clocks_and_no_others(api, bot, resumable):
    api.gateway.shard_count = 2
    elsewhere, here = (api.admin.add_channel(api.admin.add_server(shard=n)) for n in (0, 1))
    await bot.start(SHORT_CLOCK)
    match = await challenge(api, bot, here, clock="live")
    await until(lambda: match.reminder)

    shard = api.gateway.shard_of(here.server)
    shard.drop(resumable=resumable)
    await let_a_turn_run_out(api, bot, elsewhere)
    assert not match.lost_on_time

    shard.restore()
    await until(lambda: match.lost_on_time)
    assert not is_removed(bot, here.server)


async def test_a_server_with_the_app_but_not_its_bot_is_not_taken_as_removed(api, bot, channel):
    without_bot, second = api.admin.add_server(has_bot=False), api.admin.add_channel()
    await bot.start(SHORT_CLOCK)
    match = await play_the_house(api, bot, api.admin.add_channel(without_bot))
    await challenge(api, bot, channel)
    await wait_for_the_session_to_settle(api, bot, second)

    api.admin.remove_bot(channel.server)
    await until(lambda: is_removed(bot, channel.server))
    assert not is_removed(bot, without_bot)

    await bot.stop()
    api.admin.remove_bot(second.server)
    await bot.start()
    await until(lambda: is_removed(bot, second.server))
    assert not is_removed(bot, without_bot)
    await match.take_turn()


async def test_a_removal_during_a_lost_session_is_noticed(api, bot, channel):
    staying = api.admin.add_channel()
    await bot.start(SHORT_CLOCK)
    await challenge(api, bot, channel)
    await wait_for_the_session_to_settle(api, bot, staying)

    shard = api.gateway.shard_of(channel.server)
    shard.drop(resumable=False)
    api.admin.remove_bot(channel.server)
    shard.restore()
    await until(lambda: is_removed(bot, channel.server))
    assert not is_removed(bot, staying.server)
