"""From Confirm to the opponent's socket, turn and turn about with a bare handler."""

import asyncio
from pathlib import Path
from statistics import fmean, median, quantiles

from tools.board.hosting import hosted
from tools.board.pages import confirm, pages_at, prepare
from tools.board.scripts import script
from tools.board.seating import seat

_PAUSE = 0.01
"""Seconds before each Confirm, in which the server finishes with what came earlier."""
_SHORTEST_ROUND = 0.25
"""Seconds for one turn of every match. It keeps each person within the limit on messages."""


async def measure(folder: Path, matches: int = 16, most_turns: int = 150) -> dict[str, float]:
    seated = await seat(folder / "portes.db", [script(number) for number in range(matches)])
    ours: list[float] = []
    bare: list[float] = []
    doubles: list[float] = []
    async with (
        hosted("server", folder / "portes.db") as host,
        hosted("bare", folder / "bare.db") as bare_host,
        pages_at(host) as pages,
        pages_at(bare_host) as bare_pages,
    ):
        tables = [(await pages.open(each), each.script.lines) for each in seated]
        bare_mover, bare_opponent = await bare_pages.connect(), await bare_pages.connect()
        for number in range(min(most_turns, max(len(lines) for _, lines in tables))):
            pace = asyncio.create_task(asyncio.sleep(_SHORTEST_ROUND))
            for pair, lines in tables:
                if number >= len(lines):
                    continue
                mover, opponent = pair[lines[number].side], pair[1 - lines[number].side]
                play = await prepare(mover, lines[number])
                await asyncio.sleep(_PAUSE)
                ours.append(await confirm(mover, opponent, play))
                await asyncio.sleep(_PAUSE)
                bare.append(await confirm(bare_mover, bare_opponent, play | {"seq": len(bare)}))
                if (turn := opponent.state["turn"]) and len(set(turn["dice"])) == 1:
                    doubles.append(ours[-1])
            await pace
    figures: dict[str, float] = {"turns": len(ours)}
    for name, pick in (("median", median), ("mean", fmean), ("99th percentile", _slowest)):
        figures[f"{name}, ms"] = 1000 * pick(ours)
        figures[f"{name} of the bare handler, ms"] = 1000 * pick(bare)
        figures[f"{name}, times the bare handler's"] = pick(ours) / pick(bare)
    if doubles:
        figures["median when the next roll is a double, ms"] = 1000 * median(doubles)
    return figures


def _slowest(seconds: list[float]) -> float:
    return quantiles(seconds, n=100, method="inclusive")[-1]
