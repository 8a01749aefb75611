"""What a process and its descendants hold, as Linux counts it in `smaps_rollup`."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_KIB_IN_A_MB = 1024


class Held(NamedTuple):
    """In MB of 1,024 KiB, as hosts sell it."""

    private: float
    proportional: float
    """With a fair share of the pages that other processes have too."""
    resident: float


def total(by_process: dict[str, Held]) -> Held:
    return Held(*map(sum, zip(*by_process.values(), strict=True)))


def sample(bot: int) -> dict[str, Held]:
    """By the job of each process. The house's worker is the first to be started."""
    found = {"bot": held_by(bot)}
    for parent, child in _descendants(bot):
        with suppress(OSError, KeyError):  # It has just ended.
            command = Path(f"/proc/{child}/cmdline").read_text()
            if command == Path(f"/proc/{bot}/cmdline").read_text():
                continue  # It is being started, and the memory is still the bot's.
            if "resource_tracker" in command:
                name = "loky's tracker" if "loky" in command else "Python's tracker"
            elif "fork_server" in command and parent == bot:
                name = "fork server"
            elif os.getpriority(os.PRIO_PROCESS, child) > os.getpriority(os.PRIO_PROCESS, bot):
                name = "review worker"
            else:
                name = "replay worker" if "house worker" in found else "house worker"
            found[f"{name} {child}" if name in found else name] = held_by(child)
    return found


def _descendants(parent: int) -> list[tuple[int, int]]:
    """Each with its parent before it, the eldest first."""
    children = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            fields = (folder / "stat").read_text().rpartition(")")[2].split()
            if int(fields[1]) == parent:
                started = int(fields[19])
                children.append((started, int(folder.name)))
    return [
        pair for _, child in sorted(children) for pair in ((parent, child), *_descendants(child))
    ]


def held_by(process: int) -> Held:
    text = Path(f"/proc/{process}/smaps_rollup").read_text()
    sizes = {name: int(size) / _KIB_IN_A_MB for name, size in re.findall(r"(\w+): +(\d+) kB", text)}
    return Held(sizes["Private_Clean"] + sizes["Private_Dirty"], sizes["Pss"], sizes["Rss"])
