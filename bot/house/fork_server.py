"""The process that loads the engines once, and forks each worker, which then shares their memory.

`forks` starts it with one end of a socket, and sends it a connection for each worker that it wants.
"""

import gc
import os
import pickle
import select
import signal
import socket
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

import cloudpickle

from bot.house import engines


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # So that an ended worker leaves no zombie.
    with suppress(Exception):  # The first job that needs what failed raises it again, to the bot.
        engines.load_all()
    gc.freeze()  # A collection writes to each object that it walks, which would unshare its page.
    with socket.socket(fileno=int(sys.argv[1])) as requests:
        while wanted := socket.recv_fds(requests, 1, 1)[1]:
            with Connection(wanted[0]) as connection:
                if os.fork() == 0:
                    requests.close()
                    with suppress(EOFError, OSError):
                        _work(connection)
                    os._exit(0)


def _work(connection: Connection) -> None:
    """Answer each job with its result and its error, until none has come for a while."""
    threading.Thread(target=_end_with, args=(connection,), daemon=True).start()
    niceness, idle_seconds = connection.recv()
    os.nice(niceness)
    connection.send(os.getpid())
    while connection.poll(idle_seconds):
        job = connection.recv_bytes()
        try:
            answer = cloudpickle.dumps((pickle.loads(job)(), None))
        except Exception as error:
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
            answer = cloudpickle.dumps((None, error))
        connection.send_bytes(answer)


def _end_with(connection: Connection) -> None:
    """Leave no orphan behind a bot that was killed, even in the middle of a job."""
    hanging_up = select.poll()
    hanging_up.register(connection, select.POLLHUP)
    hanging_up.poll()
    os._exit(0)


if __name__ == "__main__":
    main()
