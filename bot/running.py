"""Running against Discord until told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

from bot.client import create_bot
from bot.config import Config
from bot.reaching import explained
from bot.store import Database, StorageError
from bot.store.schema import refuse_if_rescued

log = logging.getLogger(__name__)

_LOOK_EVERY = 0.5
"""Seconds. Less than a second bot takes to start on a file that has just been moved."""


async def run(settings: Config) -> None:
    token = settings.checked_token()
    async with create_bot(settings) as bot:
        await bot.prepare()
        serving = asyncio.create_task(bot.start(token))
        stopping = asyncio.create_task(stop_signal())
        moving = asyncio.create_task(_until_moved(bot.service.db))
        tasks = serving, stopping, moving
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            if serving.done():
                with explained():
                    serving.result()
        finally:
            await bot.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
    if moving in ended or not bot.service.db.is_in_place:
        refuse_if_rescued(settings.database)
        raise StorageError(
            f"{settings.database} was moved under the running bot, which stopped and could save "
            "no copy. Undo the move before you start it again, and keep any -wal file."
        )
    log.info("Stopped. Every match is saved.")


async def _until_moved(database: Database) -> None:
    """Its lock and its log go by name, so a bot that ran on could lose moves or damage the file."""
    while database.is_in_place:  # noqa: ASYNC110 (No event tells of it.)
        await asyncio.sleep(_LOOK_EVERY)


async def stop_signal() -> None:
    """Wait for SIGTERM or Ctrl-C. On Windows, Ctrl-C cancels the caller instead."""
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await stop.wait()
