"""Work in a process of its own, so that the event loop never waits for it."""

import asyncio
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import TypeVar

import loky

from bot.house.forks import ENVIRONMENT, Fork

log = logging.getLogger(__name__)
T = TypeVar("T")

TIMEOUT = 30.0
"""Seconds that one job may take, a cold start included, before its process is taken to be stuck."""
_LOW_PRIORITY_ALLOWANCE = 10
"""How many times as long a yielding worker gets, as a busy machine leaves it next to nothing."""
_IDLE_SECONDS = 600
_FORKS = sys.platform == "linux"
"""Windows cannot fork, and on macOS it is unsafe. There each worker loads the engines itself."""


class WorkerError(BrokenExecutor):
    """Two processes in a row died or got stuck on a job. The next job gets a new one."""


class Worker:
    """Runs one job at a time, in order. The process starts on demand, and again if it fails."""

    def __init__(self, name: str = "worker", *, yielding: bool = False, resident: bool = False):
        """A `yielding` worker takes only the processor time that nothing else wants.

        A `resident` one keeps its process for good; any other ends it after ten idle minutes.
        """
        self.name = name
        self._yielding = yielding
        self._resident = resident
        self._executor: Executor | None = None
        self._job_lock = asyncio.Lock()
        self._spare_time_lock = asyncio.Lock()
        self.waiting = 0
        """Jobs from `run` that are queued or running."""
        self._spare_time_jobs = 0
        self.failures = 0
        """Processes that have died or got stuck."""

    @property
    def unfinished(self) -> int:
        """Jobs of either kind that are queued or running."""
        return self.waiting + self._spare_time_jobs

    async def run(self, job: Callable[[], T]) -> T:
        """The job may be run twice, so it must only compute. Raises `WorkerError`."""
        self.waiting += 1
        try:
            return await self._run_in_turn(job)
        finally:
            self.waiting -= 1

    async def run_in_spare_time(self, job: Callable[[], T]) -> T:
        """As `run`, but however many of these there are, a job from `run` waits for one at most."""
        self._spare_time_jobs += 1
        try:
            async with self._spare_time_lock:
                return await self._run_in_turn(job)
        finally:
            self._spare_time_jobs -= 1

    async def close(self) -> None:
        """End the process at once, whatever it is doing."""
        executor, self._executor = self._executor, None
        if executor:
            await asyncio.to_thread(_end, executor)

    async def _run_in_turn(self, job: Callable[[], T]) -> T:
        seconds = TIMEOUT * (_LOW_PRIORITY_ALLOWANCE if self._yielding else 1)
        async with self._job_lock:
            for _ in range(2):
                self._executor = self._executor or self._start()
                try:
                    return await _answer(self._executor.submit(job), seconds)
                except TimeoutError:
                    fault = f"gave no answer in {seconds:.0f} seconds"
                except BrokenExecutor:
                    fault = "died"
                log.warning("The %s's process %s, so a new one takes its place.", self.name, fault)
                self.failures += 1
                await self.close()
        raise WorkerError(f"The {self.name}'s process {fault}, twice in a row.")

    def _start(self) -> Executor:
        niceness = 19 if self._yielding else 0
        idle_seconds = None if self._resident else _IDLE_SECONDS
        if _FORKS:
            return Fork(niceness, idle_seconds)
        # Unlike the standard pool, loky does not run the host's main script again in the child.
        executor: Executor = loky.ProcessPoolExecutor(
            max_workers=1,
            timeout=idle_seconds,
            initializer=_settle_in,
            initargs=(os.getpid(), niceness),
            env=ENVIRONMENT,
        )
        return executor


async def _answer(submitted: Future[T], seconds: float) -> T:
    """The job is never cancelled, as loky cannot end a pool that holds a cancelled one."""
    answer = asyncio.wrap_future(submitted)
    answer.add_done_callback(asyncio.Future.exception)  # or asyncio logs one that comes too late
    async with asyncio.timeout(seconds):
        # Not `shield`, which from Python 3.14 logs a failure that comes after a cancellation.
        await asyncio.wait([answer])
    return answer.result()


def _end(executor: Executor) -> None:
    if isinstance(executor, Fork):
        executor.end()
    elif isinstance(executor, loky.ProcessPoolExecutor):
        executor.shutdown(kill_workers=True)
    else:
        executor.shutdown(wait=False)


def _settle_in(parent: int, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        os.nice(niceness)
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """Leave no orphan behind a bot that was killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)
