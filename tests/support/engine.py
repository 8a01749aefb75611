"""The service with no Discord: a front end that only takes notes, and short ways to use it."""

import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager, closing

from bot.rules.match import Terms
from bot.service import Service, challenges, outbox, start, turns, views
from bot.service.pairing import Offer, Person, Venue
from bot.store import Database

ALICE, BOB, CAROL = Person(1, "alice"), Person(2, "bob"), Person(3, "carol")
CAFE = Venue(guild_id=100, channel_id=101, language="en")


async def until(holds, seconds=30):
    """`holds` may be a coroutine function."""
    async with asyncio.timeout(seconds):
        while not (await found if asyncio.iscoroutine(found := holds()) else found):  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class Engine:
    def __init__(self, path):
        self.path = path
        self.clock_error = 0
        """Seconds by which the host's time of day is wrong."""
        self.service = Service(Database(path), lambda: time.time() + self.clock_error)
        self.shown = []
        outbox.open_outbox(self.service, "notes", lambda match_id: self.deliver(match_id))

    async def deliver(self, match_id):
        view = await views.of(self.service, match_id)
        self.shown.append(view)
        await outbox.shown(self.service, match_id, view.match.revision)

    async def begin(self, white=ALICE, black=BOB, clock="live", venue=CAFE, **terms):
        match_id = await challenges.make(
            self.service, venue, white, Offer(Terms(**terms), clock, black)
        )
        await challenges.accept(self.service, match_id, black, salt=1)
        return match_id

    async def view(self, match_id=1):
        return await views.of(self.service, match_id)

    async def match(self, match_id=1):
        return (await self.view(match_id)).match

    async def reaches(self, match_id=1, **fields):
        """Wait until the match's header has these values, and return it."""

        async def has_them():
            match = await self.match(match_id)
            return all(getattr(match, name) == value for name, value in fields.items())

        await until(has_them)
        return await self.match(match_id)

    async def play_any(self, match_id=1):
        view = await self.view(match_id)
        moves = [step[:2] for step in view.board.turn.plays()[0].steps]
        mover = view.match.player_to_move.user_id
        await turns.play(self.service, match_id, mover, view.match.seq, moves)

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()


@asynccontextmanager
async def running(path):
    engine = Engine(path)
    await engine.service.db.open()
    try:
        await start(engine.service)
        yield engine
    finally:
        await engine.service.close()
