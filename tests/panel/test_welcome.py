"""A server is welcomed once, where its members will see it."""

import discord
import pytest

from bot import simulator
from bot.clock import DAY, MINUTE
from tests.support.cafe import labels
from tests.support.panel import posts_in

Rights = discord.PermissionOverwrite


async def join(cafe, *, system=None, locale=None, **channels):
    """A new server, with a channel of each name in which @everyone has those overwrites."""
    guild = cafe.env.create_guild("New", preferred_locale=locale)
    made = {
        name: guild.create_text_channel(name, overwrites={guild.default_role: rights})
        for name, rights in channels.items()
    }
    if system:
        cafe.env.backend.get_guild(guild.id).system_channel_id = made[system].id
        simulator.rejoin(cafe.env, guild.id)
    await cafe.env.settle()
    return guild, made


def welcomed(cafe, channels):
    return [name for name, channel in channels.items() for _ in posts_in(cafe, channel)]


async def test_one_welcome_goes_to_the_system_channel_whatever_happens_next(cafe):
    guild, channels = await join(cafe, system="hall", chat=Rights(), hall=Rights())
    [welcome] = posts_in(cafe, channels["hall"])
    assert labels(welcome) == ["Play", "Find an opponent", "Learn", "Puzzle", "My panel", "Set up"]
    await cafe.restart(down_for=20 * MINUTE, crash=True)
    for gone in ({"unavailable": True}, {}):
        cafe.env.backend.emit("GUILD_DELETE", {"id": str(guild.id), **gone})
        await cafe.env.settle()
        simulator.rejoin(cafe.env, guild.id)
        await cafe.env.settle()
    assert welcomed(cafe, channels) == ["hall"]


async def test_else_it_goes_where_the_bot_may_write_in_the_servers_language(cafe):
    closed, hidden = Rights(send_messages=False), Rights(view_channel=False)
    _, channels = await join(
        cafe, system="hall", locale="el", hall=closed, mods=hidden, chat=Rights()
    )
    assert welcomed(cafe, channels) == ["chat"]
    assert "Έφερα τα τάβλια" in posts_in(cafe, channels["chat"])[0].content


@pytest.mark.parametrize(("after", "expected"), [(30 * MINUTE, ["chat"]), (DAY + 1, [])])
@pytest.mark.slow
async def test_with_nowhere_to_write_it_waits_for_a_day(cafe, after, expected):
    guild, _ = await join(cafe)
    await cafe.restart(down_for=after)
    channels = {"chat": guild.create_text_channel("chat")}
    await cafe.env.advance_time(10 * MINUTE)
    assert welcomed(cafe, channels) == expected
    assert cafe.job_due("welcome", guild.id) is None


@pytest.mark.slow
async def test_a_welcome_that_discord_did_not_take_is_sent_later(cafe):
    cafe.env.inject_error("POST", "/channels/*/messages", status=503)
    _, channels = await join(cafe, chat=Rights(), other=Rights())
    assert welcomed(cafe, channels) == []
    await cafe.env.advance_time(MINUTE)
    assert welcomed(cafe, channels) == ["chat"]
