"""Many matches at once: the memory that they take, and the pace at which they can be played."""

import asyncio
import re
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import simcord

from bot import simulator
from bot.rules.match import Terms
from bot.service.pairing import Offer, Person
from bot.service.timing import FIRST_RETRY
from tools.loading.server import server

VISITS = 10_000


async def memory(folder: Path) -> None:
    peaks = []
    for matches in (100, 10_000):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            peaks.append(await asyncio.wrap_future(fresh.submit(_peak_memory, folder, matches)))
    few, many = peaks
    print(f"memory, 10,000 open matches against 100: {many} MB / {few} MB = {many / few:.2f}")


def _peak_memory(folder: Path, matches: int) -> int:
    asyncio.run(_visit(folder / f"open{matches}.db", matches))
    # Not getrusage: on Linux its peak is inherited from the parent, which would hide any growth.
    [peak] = re.findall(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return int(peak) // 1024


async def _visit(path: Path, matches: int) -> None:
    """Show every match with /board. Both runs have the same members and draw as many boards."""
    async with server(path) as place:
        members = [place.join() for _ in range(VISITS // 10)]
        channels = [place.guild.create_text_channel(f"table{number}") for number in range(10)]
        seats = [(member, channel) for member in members for channel in channels][:matches]
        for number, (member, channel) in enumerate(seats):
            offer = Offer(Terms(), "daily", Person(number + 1, f"rival{number}"))
            await place.begin(offer, member, channel.id, played=3)
        for member, channel in seats * (VISITS // matches):
            await member.slash(channel, "board")
            simulator.discard_history(place.env)


async def rush(folder: Path) -> None:
    """200 matches, a quarter against the expert, all tapped at once, again and again."""
    async with server(folder / "rush.db") as place:
        env = place.env
        ids = [
            await place.start(level="expert" if number % 4 == 0 else None) for number in range(200)
        ]
        # An alarm left by the setting up would jump simcord's clock and expire the held taps.
        await env.advance_time(FIRST_RETRY)
        stalls: list[float] = []
        answers: list[float] = []
        began = busy = 0.0

        def note_answer(request: simcord.HttpLogEntry) -> None:
            if request.path.endswith("/callback"):
                answers.append(time.perf_counter() - began)

        for _ in range(10):
            with simulator.held_interactions(env.bot) as held:
                results = [await (await place.next_tap(match_id))[1] for match_id in ids]
            watching, began = asyncio.create_task(_watch(stalls)), time.perf_counter()
            with simulator.screening(note_answer):
                await simulator.deliver_in_real_time(env, held)
            busy += time.perf_counter() - began
            watching.cancel()
            await env.settle()
            if not all(result.acknowledged for result in results):
                raise RuntimeError("A tap was not answered.")
    print(f"200 matches: {len(answers) / busy:.0f} taps a second")
    print(f"worst stall {1000 * max(stalls):.0f} ms, slowest first response {max(answers):.2f} s")


async def _watch(stalls: list[float]) -> None:
    """Note how late the event loop runs."""
    while True:
        before = time.perf_counter()
        await asyncio.sleep(0.002)
        stalls.append(time.perf_counter() - before - 0.002)
