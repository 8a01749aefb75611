"""The service and its site, as the bot runs them, but with no Discord behind the outbox."""

import asyncio
import sys
import time
from functools import partial
from pathlib import Path

from bot.client import tune_garbage_collection
from bot.config import Config
from bot.service import Service, opponent, outbox, start, views
from bot.store import Database
from bot.web import Site
from cogs.plumbing.delivery.ledger import JOB
from tools.board.hosting import LOOPBACK, until_dismissed


async def serve(database: Path, port: int, url: str) -> None:
    service = Service(Database(database), time.time)
    site = Site(service, Config(database, url=url, listen=(LOOPBACK, port)))
    outbox.open_outbox(service, JOB, partial(_deliver, service))
    await service.db.open()
    try:
        await site.start()
        await start(service)
        await opponent.warm_up(service)
        tune_garbage_collection()
        await until_dismissed()
    finally:
        await site.stop()
        await service.close()


async def _deliver(service: Service, match_id: int) -> None:
    """The reading and the note that go with an edit of the message, less the edit itself."""
    view = await views.of(service, match_id)
    await outbox.shown(service, match_id, view.match.revision, settles=JOB)


if __name__ == "__main__":
    asyncio.run(serve(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3]))
