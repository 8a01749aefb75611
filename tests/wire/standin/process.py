"""The real `portes` command in a process of its own, and what its host can see of it."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from tests.wire.standin.api import TOKEN
from tests.wire.standin.waiting import until

CHECKOUT = Path(__file__).parents[3]


def confined_to(port, tree=CHECKOUT):
    """The environment of a Python that imports the bot in `tree`, and can reach only `port`."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "PORT"))}
    path = os.pathsep.join(map(str, (Path(__file__).parent / "startup", tree, CHECKOUT)))
    return inherited | {"PYTHONPATH": path, "STAND_IN_PORT": str(port)}


async def launch(folder, port, arguments, settings, output, tree=CHECKOUT, stdin=None, **changes):
    """`changes` are the arguments of `launcher.change`."""
    changes = {"missing_modules": [], "live_clock": None, "constants": {}} | changes
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.wire.standin.launcher", json.dumps(changes), *arguments),
        cwd=folder,
        env=confined_to(port, tree) | settings,
        stdin=stdin,
        stdout=output,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )


async def kill(process):
    """End a process from `launch` with its workers, which share its group."""
    with suppress(ProcessLookupError):
        if os.name == "posix":
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
    await process.wait()


class Bot:
    """`portes run`. It can be started again, on the same database and the same log."""

    def __init__(self, api, folder, tree=CHECKOUT):
        self._api, self._folder, self._tree = api, folder, tree
        self._log = folder / "bot.log"
        self._log.touch()
        self._process = None
        self.settings = {"DISCORD_TOKEN": TOKEN}

    async def start(
        self, live_clock=None, *, call_timeout=None, house_timeout=None, present_for=None
    ):
        """Return once every shard is connected. `live_clock` replaces fields of the live clock."""
        constants = {
            "bot.service.kernel.timing.FIRST_RETRY": 0.5,
            "bot.service.kernel.timing.PRESENT_FOR": present_for,
            "cogs.connection.UNNOTICED": 1,
            "cogs.plumbing.calls.TIMEOUT": call_timeout,
            "cogs.plumbing.identity.TIMEOUT": call_timeout,
            "bot.house.worker.TIMEOUT": house_timeout,
        }
        changes = {
            "live_clock": live_clock,
            "constants": {name: value for name, value in constants.items() if value},
        }
        api, settings = self._api, self.settings
        last_shard = api.gateway.shards[api.gateway.shard_count - 1]
        logins = last_shard.logins
        with self._log.open("ab") as log:
            self._process = await launch(
                self._folder, api.port, ["run"], settings, log, self._tree, **changes
            )
        await until(lambda: last_shard.logins > logins or not self.running, seconds=90)
        assert self.running, self.log

    async def stop(self):
        """Send SIGTERM, and return the exit status."""
        self._process.terminate()
        await until(lambda: not self.running)
        return self._process.returncode

    async def kill(self):
        process, self._process = self._process, None
        if process:
            await kill(process)

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process.returncode is None

    @property
    def log(self):
        return self._log.read_text("utf-8", errors="replace")

    def workers(self):
        """The ids of the house's processes, even if they have outlived the bot. Linux only."""
        found = set()
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                ours = os.getpgid(int(folder.name)) == self._process.pid
                is_server = f"PPid:\t{self.pid}\n" in (folder / "status").read_text()
                if ours and not is_server and b"fork_server" in (folder / "cmdline").read_bytes():
                    found.add(int(folder.name))
        return found

    def sql(self, query, *parameters):
        """The first column of a query, on a connection that cannot write."""
        address = f"{(self._folder / 'portes.db').as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as connection:
            return [row[0] for row in connection.execute(query, parameters)]
