"""`portes demo`: the real cogs and a real database, in simcord's Discord-like page."""

import asyncio
import socket
import time
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import discord
import simcord

from bot import regulars
from bot.client import create_bot
from bot.config import Config
from bot.locales import Words, words_for
from bot.running import stop_signal
from bot.service import opponent
from bot.service.pairing import Person, Venue
from bot.service.reviews import backlog, queueing
from bot.simulator import Locales, as_bot, in_the_background, is_acting, screening, simulate
from cogs.screens.post import Button, Post

_POLL_SECONDS = 0.3


class DemoError(Exception):
    """The demo cannot start; the message says why."""


async def serve(language: str, port: int | None, *, open_browser: bool) -> None:
    locale = "en-US" if language == "en" else language
    with TemporaryDirectory(prefix="portes-demo-") as folder, _long_work_in_the_background():
        listen = "127.0.0.1", _free_port()
        url = "http://{}:{}".format(*listen)
        bot = create_bot(Config(database=Path(folder, "demo.db"), url=url, listen=listen))
        async with simulate(
            bot, Locales(guild=locale, everyone=locale), timer_patience=0.05
        ) as env:
            channel, members, others = await _open_cafe(env, locale)
            venue = Venue(members[0].guild.id, channel.id, locale)
            words = words_for(language)
            opening = regulars.open_tournament(bot.service, venue, words, others)
            guide = _guide(words, await as_bot(env, opening))
            await env.settle()
            await bot.get_partial_messageable(channel.id).send(**guide.to_send())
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


@contextmanager
def _long_work_in_the_background() -> Iterator[None]:
    """simcord answers a click only once the bot is idle, and these can take minutes."""
    with ExitStack() as patches:
        for module, name in ((opponent, "warm_up"), (backlog, "review_next"), (queueing, "judged")):
            patches.enter_context(
                patch.object(module, name, in_the_background(getattr(module, name)))
            )
        yield


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _guide(words: Words, tournament_id: int) -> Post:
    """It follows the bot's own welcome, with what only the demo has."""
    match = "casual", "portes"
    rows = [
        [Button(words("button-demo-touch"), "play-open", match, discord.ButtonStyle.success)],
        [
            Button(words("button-demo-buttons"), "play", match),
            Button(words("button-demo-friend"), "challenge", ("portes",)),
        ],
        [
            Button(words("button-invite"), "challenge", ("portes", 1)),
            Button(words("button-demo-tournament"), "tournament-join", (tournament_id,)),
        ],
    ]
    return Post(words("demo-welcome"), rows)


async def _open_cafe(
    env: simcord.Env, locale: str
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor], list[Person]]:
    """The channel, the members whom a visitor can be, and those who play by themselves."""
    env.backend.bot_user.name = "Portes"
    guild = env.create_guild("Kafeneio", preferred_locale=locale)
    managers = guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    members = [
        guild.add_member(env.create_user(name), roles=[managers]) for name in ("alice", "bob")
    ]
    others = [Person(guild.add_member(env.create_user(name)).id, name) for name in regulars.NAMES]
    # The page shows one channel and cannot open a thread.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("tavli", overwrites={guild.default_role: no_threads})
    await env.settle()
    return channel, members, others


async def _until_closed(env: simcord.Env, page: simcord.Preview) -> None:
    """Keep time passing, and the page up to date.

    The page shows what a click led to by itself. Each refresh can lose a click, so there is one
    only after the bot has posted or edited with nobody clicking.
    """
    behind = asyncio.Event()

    def note(request: simcord.HttpLogEntry) -> None:
        if request.path.startswith(("/channels/", "/webhooks/")) and not is_acting(env):
            behind.set()

    endings = [asyncio.create_task(ending) for ending in (stop_signal(), page.wait_closed())]
    began, simulated_start = time.perf_counter(), env.now()
    with screening(note):
        while not any(ending.done() for ending in endings):
            await asyncio.wait(endings, timeout=_POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            # simcord's time stands still unless it is moved, and clocks and limits need it to pass.
            lag = time.perf_counter() - began - (env.now() - simulated_start).total_seconds()
            env.backend.advance_clock(max(lag, 0))
            if behind.is_set():
                # While a click is being handled this is refused, and the next poll tries again.
                with suppress(simcord.SetupError):
                    await page.refresh()
                    behind.clear()
    for ending in endings:
        ending.cancel()
