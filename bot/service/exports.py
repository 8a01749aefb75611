"""A finished match as a record, and the check of that record."""

import asyncio

from bot import records
from bot.records import Verified
from bot.service.table import Service
from bot.store import events
from bot.store.matches import Match


async def record_of(service: Service, match: Match, names: tuple[str, str]) -> str:
    """It reveals the secret, so the match must come from `finding.finished`."""
    happened = await events.since(service.db, match.id)
    return await asyncio.to_thread(
        records.write, match.terms, happened, names, match.secret, match.salt
    )


async def check(service: Service, match: Match) -> Verified:
    """The same replay that `portes verify` makes. Raises `RecordError`."""
    return await asyncio.to_thread(records.verify, await record_of(service, match, ("", "")))
