"""A match for a program to drive by hand. The bot itself calls the use cases instead."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from typing import Any, Protocol

from bot.rules.events import Event
from bot.rules.match import MatchState
from bot.service.keyed import KeyedLock
from bot.service.locked import LockedMatch
from bot.store import postings
from bot.store.matches import Anyone, House, Match


class _Service(Protocol):
    def locked(self, match_id: int) -> AbstractAsyncContextManager[LockedMatch]: ...


class Table:
    """Each call is a transaction of its own. Plays are checked, but not who makes them."""

    def __init__(self, service: _Service, match: Match, state: MatchState) -> None:
        self.service = service
        self.match = match
        self.state = state

    @classmethod
    @asynccontextmanager
    async def held(
        cls, service: _Service, locks: KeyedLock[int], match_id: int
    ) -> AsyncIterator["Table"]:
        async with locks(match_id):
            async with service.locked(match_id) as locked:
                table = cls(service, locked.match, locked.state)
            yield table

    async def commit(self, *chosen: Event, **changes: Any) -> None:
        """Record a choice, all that follows by itself, and any result, with `amend`'s changes."""
        async with self.service.locked(self.match.id) as locked:
            await _apply(locked, changes)
            locked.record(*chosen)
        self.match, self.state = locked.match, locked.state

    async def amend(self, **changes: Any) -> None:
        """Set fields of the header. `owed=None` says that the turn has been shown."""
        async with self.service.locked(self.match.id) as locked:
            await _apply(locked, changes)
        self.match, self.state = locked.match, locked.state


async def _apply(locked: LockedMatch, changes: dict[str, Any]) -> None:
    """Besides today's fields, this takes those that the header had in format 1."""
    match, tx = locked.match, locked.change.tx
    if "owed" in changes:
        if changes.pop("owed"):
            locked.make_news()
        else:
            locked.start_clock()
    for kept_by_the_scheduler in ("failures", "due_at"):
        changes.pop(kept_by_the_scheduler, None)
    if messages := {name: changes.pop(name) for name in ("card_id", "board_id") if name in changes}:
        [posting] = (await postings.of_matches(tx, [match.id])).values()
        await postings.save(tx, posting._replace(**messages))
    white, black = changes.pop("white", match.white), changes.pop("black", match.black)
    level = changes.pop("level", match.level)
    seats = white, House(level) if level else black or Anyone()
    locked.match = replace(locked.match, **{"seats": seats, **changes})
