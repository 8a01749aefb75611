"""One match under its lock. Every change to a match goes through `Table.commit`."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from bot import dice
from bot.house.worker import Worker
from bot.rules.events import Event
from bot.rules.match import MatchState, fold
from bot.service import ratings, timing
from bot.service.refusal import Refusal
from bot.store import Database, events, matches
from bot.store.matches import Match

REMEMBERED_STATES = 256
"""Folds kept for reuse. Events never change, so a kept fold can only be behind, never wrong."""


class Service:
    """What the use cases share: the database, the time, and the house's two workers."""

    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self.db = db
        self.now = now
        self.player = Worker()
        self.reviewer = Worker(yielding=True)
        self.on_due: Callable[[float], None] = lambda when: None
        """Told each time something new falls due."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._states: OrderedDict[int, MatchState] = OrderedDict()

    @asynccontextmanager
    async def table(self, match_id: int) -> AsyncIterator["Table"]:
        """Hold a match. Changing and showing it inside keeps Discord in the database's order."""
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            table = None
            try:
                if (match := await matches.get(self.db, match_id)) is None:
                    raise Refusal("no-such-match")
                table = Table(self, match, await self.state_of(match))
                yield table
            except Exception as error:
                error.add_note(f"In match {match_id}.")
                raise
            finally:
                if table and table.match.due_at is not None:
                    self.on_due(table.match.due_at)

    async def state_of(self, match: Match) -> MatchState:
        state = self._states.get(match.id) or MatchState.begin(match.terms)
        if state.seq < match.seq:
            state = fold(state, await events.since(self.db, match.id, state.seq))
        self.remember(match.id, state)
        return state

    def remember(self, match_id: int, state: MatchState) -> None:
        self._states[match_id] = state
        self._states.move_to_end(match_id)
        if len(self._states) > REMEMBERED_STATES:
            self._states.popitem(last=False)

    async def drain(self, seconds: float) -> None:
        """Give the matches that are being changed a moment to be shown, before stopping."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                for lock in list(self._locks.values()):
                    async with lock:
                        pass

    async def close(self) -> None:
        await self.player.close()
        await self.reviewer.close()
        await self.db.close()


class Table:
    def __init__(self, service: Service, match: Match, state: MatchState) -> None:
        self.service = service
        self.match = match
        self.state = state

    async def commit(self, *chosen: Event, **changes: Any) -> None:
        """Record a choice, all that follows by itself, and any result, in one transaction."""
        now = self.service.now()
        match = replace(self.match, **changes)
        state, happened = fold(self.state, chosen), list(chosen)
        while event := state.due(partial(dice.roll, match.secret, match.salt)):
            state = state.after(event)
            happened.append(event)

        match = replace(match, changed_at=now, owed="news", failures=0, reminded=False)
        if state.winner is None:
            deadline = now + timing.CLOCKS[match.clock].turn
            match = replace(match, status="playing", mover=state.mover, deadline=deadline)
        else:
            match = replace(match, status="finished", mover=None, deadline=None)
        await self._write(match, state, happened)

    async def amend(self, **changes: Any) -> None:
        """Change the header alone."""
        await self._write(replace(self.match, **changes), self.state, ())

    async def _write(self, match: Match, state: MatchState, happened: Sequence[Event]) -> None:
        service = self.service
        match = replace(match, seq=state.seq, due_at=timing.due_at(match, service.now()))
        if happened:
            async with service.db.transaction() as tx:
                await matches.update(tx, self.match, match)
                await events.append(tx, match.id, self.state.seq, happened)
                if state.winner is not None:
                    await ratings.record(tx, match, state)
            service.remember(match.id, state)
        elif match != self.match:
            async with service.db.one_statement() as tx:
                await matches.update(tx, self.match, match)
        self.match, self.state = match, state
