"""What the use cases share: the database, the time, the scheduler and the worker processes."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from bot.clock import MINUTE
from bot.house.worker import Worker
from bot.rules.events import Event
from bot.rules.match import MatchState, Terms
from bot.service.kernel import timing
from bot.service.kernel.answers import SlowAnswers
from bot.service.kernel.change import Change, Listeners
from bot.service.kernel.drafts import Drafts
from bot.service.kernel.limits import Limits
from bot.service.kernel.locked import LockedMatch
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.scheduler import Scheduler
from bot.service.kernel.states import DamagedMatchError, States, read_events
from bot.service.kernel.study import Study
from bot.service.kernel.uptime import Uptime
from bot.store import Database, StorageError, jobs, matches, players
from bot.store.matches import Match

log = logging.getLogger(__name__)


class Kernel:
    """All of `Service` that a use case needs. By itself it has no jobs and no finishers."""

    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self.db = db
        self.now = now
        self.listeners = Listeners()
        self.on_due: Callable[[float], None] = lambda when: None
        """Told the time of each job that is planned."""
        self.uptime = Uptime(lambda: self.now())
        self.scheduler = Scheduler(self.change, lambda: self.now(), self.uptime)
        self.limits = Limits()
        self.drafts = Drafts()
        self.answers = SlowAnswers()
        self.study = Study()
        self.house_worker = Worker("house", resident=True)
        self.review_worker = Worker("reviewer", yielding=True)
        self.replay_worker = Worker("replayer")
        """Replays whole matches, for records, replays and animated pictures."""
        self._states = States()

    @asynccontextmanager
    async def change(self, *, durable: bool = True) -> AsyncIterator[Change]:
        """One transaction, which is also the lock on every match that is read inside it."""
        jumped, asked_at = self.uptime.jump(), timing.steady()
        try:
            async with self._setting_aside(), self.db.transaction(durable=durable) as tx:
                change = Change(tx, self.now(), self.listeners)
                self.uptime.note_held_up(timing.steady() - asked_at)
                await self.uptime.catch_up(change)
                yield change
                await jobs.save(tx, change.plans)
        except StorageError:
            # Whoever could not save a move must not be charged for the time.
            self.uptime.note_away()
            self.scheduler.wake_in(MINUTE)
            raise
        for step in change.after_commit:
            step()
        self.scheduler.notice(change.plans)
        if jumped:
            self.scheduler.wake_in(0)
        for due_at in filter(None, change.plans.values()):
            self.on_due(due_at)

    @asynccontextmanager
    async def locked(self, match_id: int, *, durable: bool = True) -> AsyncIterator[LockedMatch]:
        """A change to one match."""
        async with self.change(durable=durable) as change, self.within(change, match_id) as locked:
            yield locked

    @asynccontextmanager
    async def within(self, change: Change, match_id: int) -> AsyncIterator[LockedMatch]:
        """One match as part of a larger change. Enter it only once for each match."""
        try:
            match = _usable(await matches.with_secret(change.tx, match_id))
            state = await self._states.of(change.tx, match)
            locked = LockedMatch(change, match, state)
            if state.game.has_cube:
                locked.rolling_unasked = await _rolling_unasked(change, match)
            yield locked
            change.after_commit.append(partial(self.remember, match_id, locked.state))
            await locked.save()
        except Exception as error:
            error.add_note(f"In match {match_id}.")
            raise

    async def read(self, match_id: int) -> tuple[Match, MatchState]:
        """As it was last saved, with no dice secret before its end. A damaged one has no moves."""
        if self.uptime.jump():
            async with self.change():
                pass  # Any change first brings the stored times into line with the host's clock.
        if (match := await matches.get(self.db, match_id)) is None:
            raise Refusal("no-such-match")
        if match.status == "damaged":
            return match, MatchState.begin(Terms())
        return match, await self.state_of(match)

    async def state_of(self, match: Match) -> MatchState:
        async with self._setting_aside():
            return await self._states.of(self.db, _usable(match))

    async def events_of(self, match: Match) -> list[Event]:
        """All of them, which are known to replay."""
        await self.state_of(match)
        async with self._setting_aside():
            return await read_events(self.db, match)

    def remember(self, match_id: int, state: MatchState) -> None:
        self._states.remember(match_id, state)

    async def drain(self, seconds: float) -> None:
        """Stop the scheduler, giving the jobs that are running so long to end."""
        await self.scheduler.stop(seconds)

    async def close(self) -> None:
        await self.scheduler.stop()
        for worker in (self.house_worker, self.review_worker, self.replay_worker):
            await worker.close()
        await self.db.close()

    @asynccontextmanager
    async def _setting_aside(self) -> AsyncIterator[None]:
        """Take a damaged match out of play, with its rows kept, and refuse what was asked."""
        try:
            yield
        except DamagedMatchError as damage:
            async with self.change() as change:
                await _set_aside(change, damage)
            raise Refusal("match-damaged") from damage


async def _rolling_unasked(change: Change, match: Match) -> set[int]:
    return {
        side
        for side, player in enumerate(match.players)
        if player and (await players.preferences(change.tx, player.user_id or 0)).auto_roll
    }


def _usable(match: Match | None) -> Match:
    if match is None:
        raise Refusal("no-such-match")
    if match.status == "damaged":
        raise Refusal("match-damaged")
    return match


async def _set_aside(change: Change, damage: DamagedMatchError) -> None:
    match = await matches.with_secret(change.tx, damage.match_id)
    if match is None or match.status == "damaged":
        return
    locked = LockedMatch(change, match, MatchState.begin(Terms()))
    locked.close("damaged")
    await locked.save()
    message = "Match %s is damaged (%s). It is set aside, and its rows are kept."
    change.after_commit.append(partial(log.error, message, match.id, damage))
