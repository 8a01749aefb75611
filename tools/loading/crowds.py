"""Many matches at once: the memory that they take, and the pace at which they can be played."""

import asyncio
import gc
import re
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from bot import simulator
from bot.rules.match import Terms
from tools.loading import realtime, watching
from tools.loading.server import Offer, Person, server

_FIRST_RETRY = 15


async def memory(folder: Path, tiny: bool) -> dict[str, float]:
    peaks = []
    sizes = (2, 10) if tiny else (100, 10_000)
    for matches in sizes:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            peaks.append(
                await asyncio.wrap_future(fresh.submit(_peak_memory, folder, matches, sizes[1]))
            )
    few, many = peaks
    return {
        f"peak with {sizes[0]} open matches, MB": few,
        f"peak with {sizes[1]:,}, MB": many,
        "ratio": many / few,
    }


def _peak_memory(folder: Path, matches: int, visits: int) -> int:
    asyncio.run(_visit(folder / f"open{matches}.db", matches, visits))
    # Not getrusage: on Linux its peak is inherited from the parent, which would hide any growth.
    [peak] = re.findall(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return int(peak) // 1024


async def _visit(path: Path, matches: int, visits: int) -> None:
    """Show every match with /board. Both runs have the same members and draw as many boards."""
    async with server(path) as place:
        members = [place.join() for _ in range(visits // 10)]
        channels = [place.guild.create_text_channel(f"table{number}") for number in range(10)]
        seats = [(member, channel) for member in members for channel in channels][:matches]
        for number, (member, channel) in enumerate(seats):
            offer = Offer(Terms(), "daily", Person(number + 1, f"rival{number}"))
            await place.begin(offer, member, channel.id, played=3)
        for member, channel in seats * (visits // matches):
            await member.slash(channel, "board")
            simulator.discard_history(place.env)


async def rush(folder: Path, tiny: bool) -> dict[str, float]:
    """200 matches, a quarter against the expert, all tapped at once, again and again."""
    stalls: list[float] = []
    answers: list[float] = []
    busy = 0.0
    async with server(folder / "rush.db") as place, realtime.steady_clocks(place.env):
        env = place.env
        ids = [
            await place.start(level=None if n % 4 else "expert") for n in range(4 if tiny else 200)
        ]
        # An alarm left by the setting up would jump simcord's clock and expire the held taps.
        await env.advance_time(_FIRST_RETRY)
        for _ in range(1 if tiny else 10):
            with simulator.held_interactions(env.bot) as held:
                results = [await (await place.next_tap(match_id))[1] for match_id in ids]
            with watching.stalls() as late, watching.first_responses() as answered_at:
                began = time.perf_counter()
                await realtime.deliver(env, held)
                busy += time.perf_counter() - began
            stalls += late
            answers += [at - began for at in answered_at.values()]
            await env.settle()
            if not all(result.acknowledged for result in results):
                raise RuntimeError("A tap was not answered.")
        simulator.discard_history(env)
        gc.collect()
        began = time.perf_counter()
        gc.collect()
        collection = 1000 * (time.perf_counter() - began)
    return {
        "taps a second": len(answers) / busy,
        "worst stall, ms": max(stalls),
        "slowest first response, s": max(answers),
        "a full garbage collection afterwards, ms": collection,
    }
