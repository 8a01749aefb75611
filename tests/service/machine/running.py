"""Dealing acts from a shuffled deck, and checking the promises after each."""

from collections import Counter
from itertools import chain
from random import Random

from bot.clock import CLOCKS, DAY
from bot.service.kernel.refusal import Refusal
from bot.service.tournaments import organising
from tests.service.machine import (  # noqa: F401  They add acts.
    days_off,
    friends,
    organisers,
    promises,
    queueing,
)
from tests.service.machine.acts import ACTS, NoChanceError
from tests.service.machine.stage import Stage


class Machine:
    """It prints its story as it goes, so a failure's captured output ends with the act at fault."""

    def __init__(self, world, seed):
        self.stage = Stage(world, Random(seed))
        self.done, self.refused = Counter(), Counter()
        self._deck = []
        self._held = []
        """Acts that have had no chance yet. They are tried again and again, as some seldom do."""
        self._books = None

    async def __aenter__(self):
        await self.stage.restart()
        return self

    async def __aexit__(self, *error):
        self.stage.db.close()

    async def step(self):
        """Deal until an act is done or refused."""
        random = self.stage.random
        retries = random.sample(self._held, len(self._held)) if random.random() < 0.5 else []
        for name in chain(retries, iter(self._deal, None)):
            if await self._try(name):
                if name in self._held:
                    self._held.remove(name)
                break
            if name not in self._held:
                self._held.append(name)
        await self._check()
        if ACTS[name].lingers and random.random() < 0.4:
            await self._try("wait_days")
            await self._check()

    async def fall_silent(self):
        """Every server is back, and then nobody does anything for a year.

        But a live tournament is first moved from a lost channel. It would pair its round again
        every 15 minutes for a week, which takes too long to run.
        """
        stage = self.stage
        for server in stage.servers.values():
            if server.down_since is not None:
                await stage.reconnect(server)
        for cup in await stage.cups():
            if CLOCKS[cup.clock].is_live and cup.channel_id in stage.world.lost:
                venue = stage.venue(stage.servers[cup.guild_id])
                await organising.move(stage.service, venue, cup.id)
        for days in 1, 2, 8, 20, 31, 303:
            print(f"silence for {days} days")
            await stage.world.wait(days * DAY)
            await self._check()
        for promise in promises.AT_THE_END:
            await promise(stage)

    def _deal(self):
        if not self._deck:
            self._deck = [name for name, act in ACTS.items() for _ in range(act.weight)]
            self.stage.random.shuffle(self._deck)
        return self._deck.pop()

    async def _try(self, name):
        try:
            await ACTS[name].do(self.stage)
        except NoChanceError:
            return False
        except Refusal as refusal:
            self.refused[name] += 1
            print(f"{self.stage.now:.0f} {name} is refused: {refusal.reason}")
        else:
            self.done[name] += 1
            print(f"{self.stage.now:.0f} {name}")
        return True

    async def _check(self):
        stage = self.stage
        await stage.world.settle()
        books = [stage.rows(f"SELECT * FROM {table}") for table in promises.BOOKS]
        for promise in promises.ALWAYS + (promises.OF_THE_BOOKS if books != self._books else []):
            await promise(stage)
        self._books = books
        stage.happenings.clear()
