"""Running against Discord until told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

from bot.client import create_bot
from bot.config import Config
from bot.reaching import explained

log = logging.getLogger(__name__)


async def run(settings: Config) -> None:
    token = settings.checked_token()
    async with create_bot(settings) as bot:
        await bot.prepare()
        serving = asyncio.create_task(bot.start(token))
        stopping = asyncio.create_task(stop_signal())
        try:
            await asyncio.wait((serving, stopping), return_when=asyncio.FIRST_COMPLETED)
            if serving.done():
                with explained():
                    serving.result()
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
