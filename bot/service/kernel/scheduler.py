"""Running the saved jobs when they fall due, each in a task of its own, from one alarm."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from math import inf
from typing import Any

from bot.clock import HOUR, MINUTE
from bot.service.kernel import timing
from bot.service.kernel.change import OpenChange
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.uptime import Uptime
from bot.store import Reader, StorageError, downtime, jobs
from bot.store.jobs import Job, Plans

log = logging.getLogger(__name__)

Handler = Callable[[int], Awaitable[None]]
"""Takes a job's subject. If it returns, the job is done; if it raises, it is tried again later."""

HEARTBEAT = HOUR
"""After a crash, downtime is counted from the last heartbeat, so any error favours the player."""
BATCH, PACE = 10, 0.5
"""A backlog is started so many jobs at a time, so many seconds apart, to leave room for taps."""
_OVERSLEPT = 10
"""An alarm that rings this many seconds late shows that the process was frozen."""
LATE, STUCK = 10, 2 * MINUTE
"""Seconds: until a due job that waits is late, and until a scheduler that lets it is stuck."""
LONGEST_JOB = HOUR
_MOST_COUNTED = 1000


class NotYetError(Exception):
    """The job could not be done, for a reason that is expected and so gets no traceback."""

    def __init__(self, longest_wait: float | None = None) -> None:
        self.longest_wait = longest_wait or inf


class Scheduler:
    """No job waits for another, and none runs twice at once."""

    def __init__(self, change: OpenChange, now: Callable[[], float], uptime: Uptime) -> None:
        self.handlers: dict[str, Handler] = {}
        self._change = change
        self._now = now
        self._uptime = uptime
        self._started = False
        self._context = copy_context()
        """The one that `start` was called in. Jobs run in it, not in that of whoever woke them."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._running_since: dict[Job, float] = {}
        self._holds = Counter[Job]()
        self._replanned: dict[Job, float] = {}
        """Running or held jobs that have been given a new time, on the steady clock."""
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = inf
        self._looked_at = -inf
        """When due jobs were last looked for, on the steady clock."""

    def start(self) -> None:
        self._started = True
        self._context = copy_context()
        self._looked_at = timing.steady()
        self.wake_in(0)

    async def stop(self, patience: float = 0) -> None:
        """Give running jobs so many seconds to end. Those cut short run after the next start."""
        if not self._started:
            return
        self._started = False
        self._clear_alarm()
        if self._tasks and patience:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StorageError):
            async with self._change() as change:
                await downtime.beat(change.tx, change.now)

    def notice(self, plans: Plans) -> None:
        """Act on plans that have just been committed."""
        now, steady_now = self._now(), timing.steady()
        for count, (job, due_at) in enumerate(plans.items()):
            at = inf if due_at is None else steady_now + (due_at - now)
            if count < BATCH or self._is_busy(job):
                self._offer(job, at)
            else:
                self.wake_in(max(at - steady_now, PACE))

    @contextmanager
    def holding(self, job: Job) -> Iterator[None]:
        """Keep a job from starting, while the caller tries to do its work a quicker way."""
        self._holds[job] += 1
        try:
            yield
        finally:
            self._holds[job] -= 1
            if not self._holds[job]:
                del self._holds[job]
            self._release(job)

    async def wait_for(self, job: Job, seconds: float) -> None:
        """Wait, for at most so long, until the job is not running."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while task := self._running.get(job):
                    await asyncio.wait([task])

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something in the background until it ends or the scheduler stops."""
        task = self._context.run(asyncio.create_task, work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def wake_in(self, seconds: float) -> None:
        """Look for due jobs in so many seconds, at the latest."""
        seconds = min(max(seconds, 0), HEARTBEAT)
        if self._started and timing.steady() + seconds < self._alarm_at:
            self._clear_alarm()
            self._alarm_at = timing.steady() + seconds
            if seconds:
                self._alarm = self._context.run(
                    asyncio.get_running_loop().call_later, seconds, self._ring
                )
            else:
                self._ring()

    async def late(self, db: Reader, seconds: float = LATE) -> int:
        """How many jobs fell due so long ago and have not started, counting up to a thousand."""
        overdue = await jobs.due(db, self._now() - seconds, _MOST_COUNTED + len(self._running))
        return min(sum(not self._is_busy(job) for job in overdue), _MOST_COUNTED)

    async def fault(self, db: Reader) -> str | None:
        """Why it is stuck, for the host. A backlog that is being worked off is no fault."""
        if not self._started:
            return "not running"
        idle = timing.steady() - self._looked_at
        if idle > HEARTBEAT + STUCK or (idle > STUCK and await self.late(db, STUCK)):
            return f"has not looked for due jobs in {idle:.0f} seconds"
        for job, since in self._running_since.items():
            if timing.steady() - since > LONGEST_JOB:
                return f"the {job.kind} job does not end"
        return None

    def _clear_alarm(self) -> None:
        if (late := timing.steady() - self._alarm_at) > _OVERSLEPT:
            self._uptime.note_away()
        else:
            self._uptime.note_held_up(late)
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, inf

    def _ring(self) -> None:
        self._clear_alarm()
        self.spawn(self._start_due_jobs())

    async def _start_due_jobs(self) -> None:
        """It writes first, so that with a database that takes no writes nothing is sent twice."""
        try:
            async with self._change(durable=False) as change:
                await downtime.beat(change.tx, change.now)
                limit = BATCH + len(self._running) + len(self._holds)
                overdue = await jobs.due(change.tx, change.now, limit)
                following = await jobs.next_after(change.tx, change.now) or inf
        except Exception as error:
            unexpected = not isinstance(error, StorageError)
            log.error("Clocks are stopped for a minute: %s", error, exc_info=unexpected)
            self._uptime.note_away()
            self.wake_in(MINUTE)
            return
        self._looked_at = timing.steady()
        for job in overdue:
            if job not in self._running and job not in change.plans:
                self._offer(job, -inf)
        self.wake_in(PACE if len(overdue) == limit else following - self._now())

    def _is_busy(self, job: Job) -> bool:
        return job in self._running or job in self._holds

    def _offer(self, job: Job, at: float) -> None:
        if self._is_busy(job):
            self._replanned[job] = at
        elif at > timing.steady():
            self.wake_in(at - timing.steady())
        elif self._started:
            self._running[job] = self.spawn(self._run(job))

    def _release(self, job: Job) -> None:
        if job in self._replanned and not self._is_busy(job):
            self._offer(job, self._replanned.pop(job))

    async def _run(self, job: Job) -> None:
        self._running_since[job] = timing.steady()
        try:
            failure = await self._attempt(job)
            if job not in self._replanned:
                await self._note_outcome(job, failure)
        except StorageError as error:
            log.error("%s", error)
            self.wake_in(MINUTE)
        finally:
            del self._running[job], self._running_since[job]
            self._release(job)

    async def _attempt(self, job: Job) -> NotYetError | None:
        if job.kind not in self.handlers:
            return NotYetError()  # It is for a front end that is not running now.
        try:
            await self.handlers[job.kind](job.subject)
        except Refusal:
            log.debug("The subject of %s is gone or set aside.", job)
        except NotYetError as failure:
            return failure
        except StorageError:
            raise
        except Exception:
            log.exception("The %s job for number %s failed, and will be tried again.", *job)
            return NotYetError()
        return None

    async def _note_outcome(self, job: Job, failure: NotYetError | None) -> None:
        async with self._change(durable=False) as change:
            if job in self._replanned or job in change.plans:
                return
            if failure is None:
                change.plan(*job, None)
            else:
                usual = timing.retry_delay(await jobs.failures(change.tx, job))
                delay = min(usual, failure.longest_wait)
                await jobs.note_failure(change.tx, job, change.now + delay)
                self._replanned[job] = timing.steady() + delay
