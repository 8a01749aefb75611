"""Thousands of open sockets: the memory for each, and how fast they can all play at once."""

import asyncio
import resource
import time
from pathlib import Path

from tools.board.hosting import hosted
from tools.board.pages import Page, confirm, pages_at, prepare
from tools.board.scripts import Line, Script, script
from tools.board.seating import seat

_MATCHES_A_SCRIPT = 20
_SPARE_FILES = 200


async def measure(folder: Path, sockets: int = 2000, turns_each: int = 8) -> dict[str, float]:
    """With so few `turns_each`, nobody comes near the limit on messages."""
    _allow_open_files(sockets + _SPARE_FILES)
    seated = await seat(folder / "portes.db", _staggered(sockets // 2, turns_each))
    async with hosted("server", folder / "portes.db") as host, pages_at(host) as pages:
        empty = host.memory()
        tables = [(await pages.open(each), each.script) for each in seated]
        opened = host.memory()
        started_at, busy = time.perf_counter(), host.processor_time()
        played = await asyncio.gather(
            *(_play(pair, each.lines[each.start :][:turns_each]) for pair, each in tables)
        )
        seconds, busy = time.perf_counter() - started_at, host.processor_time() - busy
        after = host.memory()
    return {
        "sockets": sockets,
        "memory with none open, MB": empty / 1e6,
        "memory for each once open, kB": (opened - empty) / sockets / 1000,
        "memory for each after play, kB": (after - empty) / sockets / 1000,
        "turns": sum(played),
        "turns a second": sum(played) / seconds,
        "the server's processor time for a turn, ms": 1000 * busy / sum(played),
    }


def _staggered(matches: int, turns_each: int) -> list[Script]:
    """Matches at every stage of a game. Those that share a script are at different turns of it."""
    scripts = []
    for number in range(matches):
        which, stage = divmod(number, _MATCHES_A_SCRIPT)
        if stage == 0:
            whole = script(which)
        latest = max(len(whole.lines) - turns_each, 0)
        scripts.append(whole._replace(start=latest * stage // _MATCHES_A_SCRIPT))
    return scripts


async def _play(pair: list[Page], lines: list[Line]) -> int:
    for line in lines:
        mover, opponent = pair[line.side], pair[1 - line.side]
        await confirm(mover, opponent, await prepare(mover, line))
    return len(lines)


def _allow_open_files(count: int) -> None:
    """The server's process inherits the limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY and hard < count:
        raise SystemExit(f"This needs {count} open files. Raise `ulimit -Hn`, which is {hard}.")
    if soft != resource.RLIM_INFINITY and soft < count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
