"""Running a server in a process of its own, which ends when the benchmark does."""

import asyncio
import os
import re
import socket
import sys
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

LOOPBACK = "127.0.0.1"
PATIENCE = 60
"""Seconds that anything is waited for, before the benchmark fails."""
_ROOT = Path(__file__).parents[2]


class Host(NamedTuple):
    port: int
    pid: int

    @property
    def url(self) -> str:
        return url_of(self.port)

    def memory(self) -> int:
        """Resident bytes. Only Linux tells them this way."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return 1024 * int(re.findall(r"VmRSS:\s*(\d+)", status)[0])

    def processor_time(self) -> float:
        """Seconds so far, in all its threads."""
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def url_of(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


@asynccontextmanager
async def hosted(module: str, database: Path, public_url: str = "") -> AsyncIterator[Host]:
    """Run `server` or `bare`. A `public_url` is that of a proxy in front of it."""
    port = free_port()
    command = "-m", f"tools.board.{module}", str(database), str(port), public_url or url_of(port)
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, cwd=_ROOT, stdin=PIPE, stdout=PIPE
    )
    assert process.stdin
    assert process.stdout
    try:
        if not await asyncio.wait_for(process.stdout.readline(), PATIENCE):
            raise RuntimeError(f"tools.board.{module} did not start.")
        yield Host(port, process.pid)
    finally:
        process.stdin.close()
        try:
            await asyncio.wait_for(process.wait(), PATIENCE)
        except TimeoutError:
            process.kill()


async def until_dismissed() -> None:
    """For the server: say that it is ready, and wait for its input to be closed."""
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)
