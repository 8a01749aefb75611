"""Thinking in a process of its own, so that the event loop never waits for it."""

import asyncio
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import TypeVar

import loky

T = TypeVar("T")

_IDLE_SECONDS = 600


class Worker:
    """Runs one job at a time, in order. The process starts on demand, and again if it dies."""

    def __init__(self, *, yielding: bool = False) -> None:
        """A `yielding` worker takes only the processor time that nothing else wants."""
        self._yielding = yielding
        self._executor: Executor | None = None
        self._turnstile = asyncio.Lock()
        self.waiting = 0
        """Jobs that are queued or running."""

    async def run(self, job: Callable[[], T]) -> T:
        self.waiting += 1
        try:
            async with self._turnstile:
                self._executor = self._executor or self._start()
                try:
                    return await asyncio.wrap_future(self._executor.submit(job))
                except BrokenExecutor:
                    self._executor = None
                    raise
        finally:
            self.waiting -= 1

    async def close(self) -> None:
        executor, self._executor = self._executor, None
        if executor:
            await asyncio.to_thread(executor.shutdown)

    def _start(self) -> Executor:
        # Unlike the standard pool, loky does not run the host's main script again in the child.
        executor: Executor = loky.ProcessPoolExecutor(
            max_workers=1,
            timeout=_IDLE_SECONDS,
            initializer=_settle_in,
            initargs=(os.getpid(), self._yielding),
            env={"OPENBLAS_NUM_THREADS": "1"},
        )
        return executor


def _settle_in(parent: int, yielding: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        os.nice(19 if yielding else 0)
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """Leave no orphan behind a bot that was killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)
