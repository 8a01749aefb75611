"""Running against Discord until told to stop, and the offline check that it could."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import aiohttp
import discord

from bot import house
from bot.client import create_bot
from bot.config import Config, ConfigError
from bot.house.engines import evaluator_for
from bot.render import Scene, draw_board
from bot.rules import GAMES

log = logging.getLogger(__name__)


class UnreachableError(Exception):
    """Discord could not be reached just now. Starting again later may work."""


async def run(settings: Config) -> None:
    token = settings.checked_token()
    async with create_bot(settings) as bot:
        await bot.prepare()
        serving = asyncio.create_task(bot.start(token))
        stopping = asyncio.create_task(stop_signal())
        try:
            await asyncio.wait((serving, stopping), return_when=asyncio.FIRST_COMPLETED)
            if serving.done():
                serving.result()
        except discord.LoginFailure as error:
            raise ConfigError(
                "Discord rejected DISCORD_TOKEN. Reset the token on your application's Bot page, "
                "and put the new one in .env."
            ) from error
        except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
            raise UnreachableError(
                f"Discord cannot be reached ({type(error).__name__}). "
                "Check this machine's network, and start again."
            ) from error
        except discord.RateLimited as error:
            raise UnreachableError(
                f"Discord is limiting this machine. Start again in {error.retry_after:.0f} seconds."
            ) from error
        except discord.ConnectionClosed as error:
            raise UnreachableError(
                f"Discord closed the connection with code {error.code}. Start again; "
                "if the token was reset, put the new one in .env first."
            ) from error
        except discord.HTTPException as error:
            raise UnreachableError(
                f"Discord answered with error {error.status}. "
                "See https://discordstatus.com, and start again later."
            ) from error
        finally:
            await bot.close()
            serving.cancel()
            stopping.cancel()
            await asyncio.gather(serving, stopping, return_exceptions=True)
    log.info("Stopped. Every match is saved.")


async def stop_signal() -> None:
    """Wait for SIGTERM or Ctrl-C. On Windows, Ctrl-C cancels the caller instead."""
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await stop.wait()


async def check(settings: Config, report: Callable[[str], None]) -> None:
    async with create_bot(settings) as bot:
        await bot.prepare()
        report(f"Database: {settings.database} is open and up to date.")
        report(f"Commands: {' '.join(sorted(f'/{c.name}' for c in bot.tree.get_commands()))}")
        if settings.url:
            host, port = settings.listen
            report(f"Touch board: {settings.url}, which must lead to {host} port {port}.")
        for game in GAMES.values():
            picture = draw_board(Scene(game, game.start))
            play = await bot.service.house_worker.run(
                partial(house.choose, game, game.start, (3, 1))
            )
            report(
                f"{game.key.title()}: drew the board ({len(picture) // 1000} kB); "
                f"the house ({evaluator_for(game).name}) opens 3-1 with {play}."
            )
    report("All is well." if settings.token else "All is well, but DISCORD_TOKEN is not set yet.")
