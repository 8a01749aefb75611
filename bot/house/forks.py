"""Workers that are forks of `fork_server`, so that the engines are in memory once. For Linux.

The standard library's fork server would run the host's main script again in each worker.
"""

import atexit
import os
import pickle
import select
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

import cloudpickle

ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1"}


class _Server:
    """The bot's end of the fork server, which starts on demand, and again if it has ended."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._running: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def fork(self) -> socket.socket:
        """A line to a new worker, which answers once the engines are loaded."""
        with self._lock:
            if self._running and self._running[0].poll() is not None:
                self.stop()
            _, requests = self._running = self._running or self._start()
            ours, theirs = socket.socketpair()
            with theirs:
                socket.send_fds(requests, [b"+"], [theirs.fileno()])
            return ours

    def stop(self) -> None:
        """The workers that it has forked go on."""
        with self._lock:
            if self._running:
                (process, requests), self._running = self._running, None
                requests.close()
                process.kill()
                process.wait()

    def _start(self) -> tuple[subprocess.Popen[bytes], socket.socket]:
        # Ctrl-C is for the bot. This is a worker's thread, whose mask the process has from birth.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        ours, theirs = socket.socketpair()
        with theirs:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "bot.house.fork_server", str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=os.environ | ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            )
        return process, ours


_server = _Server()
atexit.register(_server.stop)


class Fork(ThreadPoolExecutor):
    """One worker, and the thread that waits for it. A job raises `BrokenExecutor` if it dies."""

    def __init__(self, niceness: int, idle_seconds: float | None) -> None:
        """The process ends after `idle_seconds` without a job, and the next job forks another."""
        super().__init__(max_workers=1)
        self._niceness, self._idle_seconds = niceness, idle_seconds
        self._lock = threading.Lock()
        self._is_ended = False
        self._line: socket.socket | None = None
        self._pid: int | None = None

    def submit(self, job: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        return super().submit(self._ask, partial(job, *arguments, **named))

    def end(self) -> None:
        """Kill the process, whatever it is doing."""
        with self._lock:
            self._is_ended = True
            if self._line and not _has_hung_up(self._line):
                if self._pid:
                    with suppress(ProcessLookupError):
                        os.kill(self._pid, signal.SIGKILL)
                else:
                    _server.stop()  # It has not forked yet, so it may be what is stuck.
                self._line.shutdown(socket.SHUT_RDWR)
        self.shutdown()
        if self._line:
            self._line.close()

    def _ask(self, job: Callable[[], Any]) -> Any:
        question = cloudpickle.dumps(job)
        try:
            with self._connect() as connection:
                if self._pid is None:
                    connection.send((self._niceness, self._idle_seconds))
                    self._pid = connection.recv()
                connection.send_bytes(question)
                answer = connection.recv_bytes()
        except (EOFError, OSError) as failure:
            raise BrokenExecutor("The worker's process has ended.") from failure
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result

    def _connect(self) -> Connection:
        with self._lock:
            if self._is_ended:
                raise EOFError
            if self._line and self._idle_seconds is not None and _has_hung_up(self._line):
                self._line.close()
                self._line = self._pid = None
            self._line = self._line or _server.fork()
            return Connection(os.dup(self._line.fileno()))


def _has_hung_up(line: socket.socket) -> bool:
    hanging_up = select.poll()
    hanging_up.register(line, select.POLLHUP)
    return bool(hanging_up.poll(0))
