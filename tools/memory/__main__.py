"""The memory of all the processes of a real `portes run` during a review. Linux only.

Discord is the tests' stand-in on loopback, so this needs a checkout. The touch board is on.
"""

import argparse
import asyncio
import compileall
import json
import os
import socket
import sys
from collections.abc import Coroutine
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.wire.playing import Match, newcomer
from tests.wire.standin.api import Api
from tests.wire.standin.process import Bot
from tests.wire.standin.waiting import until
from tools.comparing import ROOT, check_out
from tools.memory.processes import Held, sample, total

LIMIT = 320
"""The MB that a review must stay under. The sum of PSS is held to it, which is never less than the
private memory, and also counts once the pages that the workers share."""
_SAMPLE_SECONDS = 0.1
_PATIENCE = 780
"""The review worker gets only the time that nothing else on the machine wants."""

Sample = dict[str, Held]


class Visit:
    """What people ask of the bot, in an order that leaves every worker alive and used."""

    def __init__(self, api: Any, bot: Any) -> None:
        self.api, self.bot = api, bot
        self.channel = api.admin.add_channel()
        self.players = newcomer(api), newcomer(api)

    async def seed(self, tree: Path, folder: Path, length: int, every: int) -> Any:
        """Store the match to review. Returns some turns of each game, as options for /analyse."""
        job = {"server": self.channel.server.id, "channel": self.channel.id}
        job |= {"people": [(p.id, p.name) for p in self.players], "length": length, "every": every}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", Path(__file__).with_name("seeding.py")),
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(tree), "OPENBLAS_NUM_THREADS": "1"},
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
        )
        output, _ = await process.communicate(json.dumps(job).encode())
        return json.loads(output)

    async def use_the_house(self, game: str, studied: list[dict[str, str]]) -> None:
        """Two turns against the expert, and then its full search of turns from all over a game."""
        player, channel = newcomer(self.api), self.api.admin.add_channel()
        asked = player.slash(channel, "play", level="expert", length=1, game=game)
        card = await _message(asked, "sealed")
        match = await Match(self.api, self.bot, card, player).begun()
        for _ in range(2):
            await match.take_turn()
        for options in studied:
            await _message(newcomer(self.api).slash(channel, "analyse", **options), "%")

    async def review(self) -> None:
        asked = self.players[0].slash(self.channel, "review", match="1")
        self._summary = await _message(asked, "Review of match")

    async def share_a_game(self) -> None:
        """The replay worker's largest job: a whole game as an animated picture."""
        step = await _message(self.players[0].tap(self._summary, "Replay"), "Game 1")
        await _message(self.players[0].tap(step, "Share this game"), "shared by")


async def _message(asked: Any, words: str) -> Any:
    found = await until(lambda: [m for m in asked.messages if words in m.content], _PATIENCE)
    return found[0]


async def peak_during(work: Coroutine[Any, Any, None], bot: int) -> Sample:
    """The sample with the most memory in all."""
    task, samples = asyncio.create_task(work), []
    while not task.done():
        await asyncio.wait([task], timeout=_SAMPLE_SECONDS)
        samples.append(await asyncio.to_thread(sample, bot))
    task.result()
    return max(samples, key=lambda found: total(found).proportional)


async def measure(tree: Path, folder: Path, length: int, every: int) -> tuple[Sample, Sample]:
    """The peaks during the review, and while a game is shared after it."""
    async with Api().serving() as api:
        bot = Bot(api, folder, tree)
        address = f"127.0.0.1:{_free_port()}"
        bot.settings |= {"PORTES_URL": f"http://{address}", "PORTES_LISTEN": address}
        visit = Visit(api, bot)
        studied = await visit.seed(tree, folder, length, every)
        try:
            await bot.start()
            await asyncio.gather(*(visit.use_the_house(*turns) for turns in studied.items()))
            reviewing = await peak_during(visit.review(), bot.pid)
            sharing = await peak_during(visit.share_a_game(), bot.pid)
        finally:
            await bot.kill()
    if "Traceback" in bot.log or not {"review worker", "replay worker"} <= reviewing.keys():
        sys.exit(f"The bot did not do all that was to be measured.\n{bot.log}")
    return reviewing, sharing


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def show(title: str, peak: Sample) -> None:
    print(f"{title:<44}{'private':>9}{'PSS':>9}{'RSS':>9}")
    for name, held in (peak | {"all": total(peak)}).items():
        print(f"  {name:<42}{''.join(f'{size:6.0f} MB' for size in held)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT", help="also measure this commit")
    parser.add_argument("--tiny", action="store_true", help="one game, only to see that it runs")
    options = parser.parse_args()
    length, every = (1, 100) if options.tiny else (5, 5)
    with TemporaryDirectory() as other:
        trees = {"now": ROOT.resolve()}
        if options.against:
            try:
                check_out(options.against, Path(other))
            except LookupError as error:
                parser.error(str(error))
            trees[options.against] = Path(other)
        peaks = {}
        for name, tree in trees.items():
            for package in ("bot", "cogs"):  # As pip does. Compiling in the bot would cost memory.
                compileall.compile_dir(tree / package, quiet=1)
            with TemporaryDirectory() as folder:
                peaks[name], sharing = asyncio.run(measure(tree, Path(folder), length, every))
            show(f"{name}: during a review", peaks[name])
            show(f"{name}: sharing a game after it", sharing)
    if total(peaks["now"]).proportional >= LIMIT:
        sys.exit(f"A review must stay under {LIMIT} MB.")


if __name__ == "__main__":
    main()
