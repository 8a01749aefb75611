"""`portes demo`: the real cogs and a real database, in simcord's Discord-like page."""

import asyncio
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.client import create_bot
from bot.config import Config
from bot.locales import words_for
from bot.running import stop_signal
from bot.simulator import Locales, simulate

_POLL_SECONDS = 0.3


class DemoError(Exception):
    """The demo cannot start; the message says why."""


async def serve(language: str, port: int | None, *, open_browser: bool) -> None:
    locale = "en-US" if language == "en" else language
    with TemporaryDirectory(prefix="portes-demo-") as folder:
        bot = create_bot(Config(database=Path(folder, "demo.db")))
        async with simulate(bot, Locales(guild=locale, everyone=locale)) as env:
            channel, members = await _open_cafe(env)
            await bot.get_partial_messageable(channel.id).send(words_for(language)("demo-welcome"))
            try:
                async with env.preview(
                    channel, viewers=members, layout="channel", locale=locale, port=port
                ) as page:
                    print(f"The demo is at {page.url}", flush=True)
                    print("Ctrl-C stops it. Nothing is kept.", flush=True)
                    if open_browser:
                        await asyncio.to_thread(webbrowser.open, page.url)
                    await _until_closed(env, page)
            except (OSError, simcord.SetupError) as error:
                raise DemoError(
                    f"The demo cannot serve its page: {error}. Try another --port."
                ) from error


async def _open_cafe(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    env.backend.bot_user.name = "Portes"
    guild = env.create_guild("Kafeneio")
    managers = guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    members = [
        guild.add_member(env.create_user(name), roles=[managers]) for name in ("alice", "bob")
    ]
    # The page shows one channel and cannot open a thread.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("tavli", overwrites={guild.default_role: no_threads})
    await env.settle()
    return channel, members


async def _until_closed(env: simcord.Env, page: simcord.Preview) -> None:
    """Refresh only after the bot uses a channel route, as refreshing on a timer loses clicks."""
    endings = [asyncio.create_task(ending) for ending in (stop_signal(), page.wait_closed())]
    seen = 0
    while not (await asyncio.wait(endings, timeout=_POLL_SECONDS, return_when="FIRST_COMPLETED"))[
        0
    ]:
        requests = env.http_requests
        # While a click is being handled the refresh is refused, and the next poll tries again.
        with suppress(simcord.SetupError):
            if any(request.path.startswith("/channels/") for request in requests[seen:]):
                await page.refresh()
            seen = len(requests)
    for ending in endings:
        ending.cancel()
