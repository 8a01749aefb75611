"""What a front end reads of tournaments, and what it tells the service that it has shown."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from dataclasses import replace

from bot.service import outbox
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.scheduler import Handler
from bot.service.tournaments import starting
from bot.service.tournaments.locked import SHOW_JOB, lock, read
from bot.store import tournaments
from bot.store.tournaments import OVER, Listed, Tournament, TournamentPosting

_LISTED = 10
_SEARCHED = 500
"""How many of a server's latest tournaments can be found by name."""


def open_outbox(service: Kernel, deliver: Handler) -> None:
    """`deliver` is given the id of a tournament that has news, and is retried until it returns."""
    service.scheduler.handlers[SHOW_JOB] = deliver


def holding(service: Kernel, tournament_id: int) -> AbstractContextManager[None]:
    return outbox.holding(service, SHOW_JOB, tournament_id)


async def note_deleted(service: Kernel, message_ids: Collection[int]) -> None:
    """Any of these that was the card of a tournament which is not over is owed again."""
    for tournament_id in await tournaments.with_card_among(service.db, message_ids):
        await outbox.owe(service, SHOW_JOB, tournament_id)


async def failures(service: Kernel, tournament_id: int) -> int:
    return await outbox.failures(service, SHOW_JOB, tournament_id)


async def of(service: Kernel, tournament_id: int, guild_id: int | None = None) -> Tournament:
    return await read(service.db, tournament_id, guild_id)


async def look_at(service: Kernel, guild_id: int, tournament_id: int, user_id: int) -> Tournament:
    """For someone who asks to be shown all of it."""
    service.limits.spend(user_id, "standings")
    return await read(service.db, tournament_id, guild_id)


async def latest(service: Kernel, guild_id: int, user_id: int) -> list[Tournament]:
    """Any that are not over come first. Never empty."""
    service.limits.spend(user_id, "standings")
    if not (listed := await tournaments.of_guild(service.db, guild_id, _LISTED)):
        raise Refusal("no-tournaments")
    return [await read(service.db, entry.id) for entry in listed]


async def search(service: Kernel, guild_id: int, typed: str = "") -> list[Listed]:
    """Those whose "#number name" holds the text. Any that are not over come first."""
    listed = await tournaments.of_guild(service.db, guild_id, _SEARCHED)
    wanted = typed.strip().casefold()
    return [entry for entry in listed if wanted in f"#{entry.id} {entry.name}".casefold()]


async def meant(service: Kernel, guild_id: int, typed: str | None) -> list[Listed]:
    """By number or by name: those that are not over, or else the latest. Never empty."""
    found = await search(service, guild_id, typed or "")
    number = (typed or "").strip().removeprefix("#")
    exact = [entry for entry in found if str(entry.id) == number]
    exact = exact or [entry for entry in found if entry.name.casefold() == number.casefold()]
    found = exact or found
    if not found:
        raise Refusal("no-such-tournament" if typed else "no-tournaments")
    return [entry for entry in found if entry.status not in OVER] or found[:1]


async def posting(service: Kernel, tournament_id: int) -> TournamentPosting | None:
    return await tournaments.posting(service.db, tournament_id)


async def note_posting(service: Kernel, tournament_id: int, posted: TournamentPosting) -> None:
    async with service.change() as change:
        await tournaments.save_posting(change.tx, tournament_id, posted)


async def note_called(service: Kernel, tournament_id: int) -> None:
    """The entrants have been called to check in, so the time for that now runs."""
    async with service.change() as change, lock(change, tournament_id) as locked:
        starting.note_called(locked)


async def note_miss_told(service: Kernel, told: Tournament) -> None:
    """The entrants and the organiser have heard that it had too few players to start."""
    async with service.change() as change, lock(change, told.id) as locked:
        if locked.tournament.missed_at == told.missed_at:
            locked.tournament = replace(locked.tournament, missed_at=None)
