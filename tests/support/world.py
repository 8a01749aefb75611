"""The service alone, with no Discord, on a clock that moves only when a test moves it."""

import asyncio
import sqlite3

from bot.house import engines
from bot.rules.events import Played
from bot.rules.match import Terms
from bot.service import Service, challenges, outbox, pairing, start, turns, views
from bot.service.kernel import timing
from bot.service.pairing import Offer
from bot.store import Database
from tests.support.engine import ALICE, BOB, CAFE

NEW_YEAR = 1_767_225_600
"""Of 2026, in UTC."""


class World:
    """Its one front end salts every pairing and shows every turn, except in a `lost` place."""

    def __init__(self, path, monkeypatch):
        self.path = path
        self.time = float(NEW_YEAR)
        self.lost = set()
        self.shown = []
        self._connection = None
        monkeypatch.setattr(timing, "steady", lambda: self.time)
        monkeypatch.setattr(engines, "load_all", lambda: None)  # They load when needed.

    async def open(self):
        self.service = Service(Database(self.path), lambda: self.time)
        outbox.open_outbox(self.service, "notes", self._deliver)
        await self.service.db.open()
        await start(self.service)
        await self.settle()

    async def close(self):
        if self._connection:
            self._connection.close()
            self._connection = None
        await self.service.close()

    async def restart(self, down_for=0):
        await self.close()
        self.time += down_for
        await self.open()

    async def settle(self):
        """Until every job that is due has run."""
        scheduler = self.service.scheduler
        while True:
            while scheduler._tasks:
                await asyncio.wait(scheduler._tasks)
                await asyncio.sleep(0)
            if not self.sql("SELECT 1 FROM jobs WHERE due_at <= ?", self.time):
                return
            self.ring()

    def ring(self):
        """Sound the scheduler's alarm, which does not notice by itself that `time` has moved."""
        self.service.scheduler._ring()

    async def wait(self, seconds):
        """Let time pass, with each job run at its own time."""
        until, scheduler = self.time + seconds, self.service.scheduler
        await self.settle()
        while self.time < until:
            [(due_at,)] = self.sql("SELECT min(due_at) FROM jobs")
            scheduler._clear_alarm()  # or it would take the leap for a frozen process
            self.time = min(due_at or until, until)
            scheduler.wake_in(0)
            await self.settle()

    async def do(self, use_case, /, *arguments, **options):
        """Call the service as a front end would, and let its jobs follow."""
        result = await use_case(self.service, *arguments, **options)
        await self.settle()
        return result

    async def begin(self, white=ALICE, black=BOB, clock="daily", venue=CAFE, rated=True, **terms):
        offer = Offer(Terms(**terms), clock, black, rated=rated)
        match_id = await self.do(challenges.make, venue, white, offer)
        await self.do(challenges.accept, match_id, black, salt=1)
        return match_id

    async def view(self, match_id=1):
        return await views.of(self.service, match_id)

    async def match(self, match_id=1):
        return (await self.view(match_id)).match

    async def play(self, match_id=1, turns_in_all=1):
        """Whoever is to move makes their first legal play."""
        for _ in range(turns_in_all):
            view = await self.view(match_id)
            moves = [step[:2] for step in view.board.turn.plays()[0].steps]
            mover = view.match.player_to_move.user_id
            await self.do(turns.play, match_id, mover, view.match.seq, moves)

    async def play_until(self, match_id, each_has_chosen):
        """As `play`, but in one transaction, which is much quicker."""
        async with self.service.locked(match_id) as locked:
            while min(locked.state.chosen) < each_has_chosen:
                locked.note_presence(locked.state.mover)
                locked.record(Played(locked.state.turn().plays()[0].steps))
        await self.settle()

    async def win(self, winner=ALICE, loser=BOB, **options):
        """A match that lasts just long enough to count. Returns its id."""
        match_id = await self.begin(winner, loser, **options)
        await self.play_until(match_id, each_has_chosen=3)
        await self.do(turns.resign, match_id, loser.user_id, game_number=None)
        return match_id

    def sql(self, statement, *parameters):
        self._connection = self._connection or sqlite3.connect(self.path)
        with self._connection:
            return self._connection.execute(statement, parameters).fetchall()

    async def _deliver(self, match_id):
        match = await self.match(match_id)
        if match.place in self.lost:
            return
        if match.status == "paired":
            await pairing.begin(self.service, match_id, salt=match_id)
        view = await self.view(match_id)
        self.shown.append(view)
        await outbox.shown(self.service, match_id, view.match.revision)
