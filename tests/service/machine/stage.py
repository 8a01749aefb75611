"""Two servers, their people and a front end; and its own notes of what has befallen them.

The promises judge the service by these notes, and not by what the service says of itself.
"""

import asyncio
import sqlite3
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import NamedTuple

from bot.clock import CLOCKS, HOUR
from bot.rules.match import MatchState
from bot.service import Service, outbox, pairing, reach, start, views
from bot.service.pairing import Person, Venue
from bot.service.tournaments import showing
from bot.service.tournaments.locked import SHOW_JOB
from bot.store import Database, matches
from bot.store.matches import IS_OPEN, Match
from bot.store.players import Restrictions
from bot.store.tournaments import OVER

NAMES = "Aspasia", "Brasidas", "Chloris", "Damon", "Eudora", "Filippos", "Glykera"
FIRST_USER = 7_000_000_000_001
"""Unlike any other number in the database, so that a search finds only the person."""
OUTBOX = "machine"


class Span(NamedTuple):
    start: float
    end: float


@dataclass
class Server:
    id: int
    channels: list[int]
    """Those that have not been deleted."""
    down_since: float | None = None
    outages: list[Span] = field(default_factory=list)
    """Those that are over, be it the server or the bot that was down."""
    podiums: list[dict] = field(default_factory=list)
    """The medals that each leaderboard showed as each season ended."""
    restrictions: dict = field(default_factory=lambda: defaultdict(Restrictions))
    """By user."""

    @property
    def season(self):
        return len(self.podiums) + 1


class Happening(NamedTuple):
    """One saved change to a match."""

    at: float
    before: Match
    state_before: MatchState
    match: Match
    state: MatchState

    @property
    def games_ended(self):
        return self.state.results[len(self.state_before.results) :]


class _QuickDatabase(Database):
    """It reads on the event loop. The promises' trips to a thread would be most of a run."""

    def __init__(self, path, connection):
        super().__init__(path)
        self._quick = connection

    async def rows(self, sql, parameters=()):
        return self._quick.execute(sql, parameters).fetchall()


class Stage:
    def __init__(self, world, random):
        self.world, self.random = world, random
        self._ids = count(1000)
        self.servers = {n: Server(n, [self.new_id(), self.new_id()]) for n in (100, 200)}
        self.people = [Person(FIRST_USER + n, f"{name} 0") for n, name in enumerate(NAMES)]
        self.gone = []
        """Those who are forgotten and have not come back."""
        self.forgotten_names = set()
        """Whoever comes back has a new one."""
        self.days_off = defaultdict(list)
        """Each user's spans."""
        self.days_used = {}
        """By user and year. It is kept when they are forgotten."""
        self.left_behind = {}
        """By match, the user who has not acted since it was brought elsewhere."""
        self.fresh_at = {}
        """By match, when its turn last had a reason to start afresh."""
        self.guests = []
        """Those who have not asked to be erased."""
        self.replay_links = {}
        """By token: the match's id, the link's maker and the other player."""
        self.withdrawn = set()
        self.consents = {}
        """By match and name."""
        self.voided = set()
        self.finished = {}
        """By id, each finished match as it ended, and the season that was running."""
        self.ended_cups = {}
        self.happenings = []
        """Since the promises were last checked."""
        self._latest = {}
        self._one_job = asyncio.Lock()
        self.db = sqlite3.connect(world.path)
        self.db.row_factory = sqlite3.Row

    @property
    def service(self):
        return self.world.service

    @property
    def now(self):
        return self.world.time

    def new_id(self):
        return next(self._ids)

    # What there is

    def reachable(self):
        return [server for server in self.servers.values() if server.down_since is None]

    def can_show(self, server_id, place):
        return self.servers[server_id].down_since is None and place not in self.world.lost

    def venue(self, server):
        return Venue(server.id, self.random.choice(server.channels), "en")

    def rows(self, sql):
        return [tuple(row) for row in self.db.execute(sql)]

    async def matches(self, where=IS_OPEN):
        found = self.rows(f"SELECT id FROM matches WHERE {where} ORDER BY id")
        return [await matches.get(self.service.db, match_id) for (match_id,) in found]

    async def cups(self, where=f"status NOT IN {OVER}"):
        found = self.rows(f"SELECT id FROM tournaments WHERE {where} ORDER BY id")
        return [await showing.of(self.service, cup_id) for (cup_id,) in found]

    # Time, and the bot's own ups and downs

    async def wait(self, seconds):
        """At most an hour while a tournament polls, as weeks of that take a minute to run."""
        if seconds > HOUR and any(map(self._polls, await self.cups())):
            seconds = HOUR
        await self.world.wait(seconds)

    async def restart(self, down_for=0):
        await self.service.close()
        for server in self.reachable():
            server.outages.append(Span(self.now, self.now + down_for))
        self.world.time += down_for
        database = _QuickDatabase(self.world.path, self.db)
        self.world.service = service = Service(database, lambda: self.now)
        service.listeners.presence.has_pages = True
        outbox.open_outbox(service, OUTBOX, self._show_match)
        showing.open_outbox(service, self._show_cup)
        service.listeners.watchers.append(self._note)
        for kind, handler in service.scheduler.handlers.items():
            service.scheduler.handlers[kind] = partial(self._in_turn, handler)
        await service.db.open()
        await start(service, reachable=False)
        async with self._one_job:
            await reach.note_reachable(service, [server.id for server in self.reachable()])

    async def reconnect(self, server):
        """What could not be shown meanwhile is tried again."""
        server.outages.append(Span(server.down_since, self.now))
        server.down_since = None
        await reach.note_reachable(self.service, [server.id])
        for match in await self.matches(f"guild_id = {server.id} AND {IS_OPEN}"):
            await outbox.owe(self.service, OUTBOX, match.id)
        for cup in await self.cups(f"guild_id = {server.id} AND status = 'check-in'"):
            await outbox.owe(self.service, SHOW_JOB, cup.id)

    def _polls(self, cup):
        if self.servers[cup.guild_id].down_since is not None:
            return cup.starts_at is not None and cup.status != "running"
        return (
            CLOCKS[cup.clock].is_live and cup.channel_id in self.world.lost and cup.status != "open"
        )

    # The front end

    async def _in_turn(self, handler, subject):
        """Jobs run one at a time, so that a seed tells the same story on every run."""
        async with self._one_job:
            await handler(subject)

    async def _show_match(self, match_id):
        match = await matches.get(self.service.db, match_id)
        if self.can_show(match.circle_id, match.place):
            if match.status == "paired":
                await pairing.begin(self.service, match_id, salt=match_id)
            view = await views.of(self.service, match_id)
            await outbox.shown(self.service, match_id, view.match.revision)

    async def _show_cup(self, cup_id):
        cup = await showing.of(self.service, cup_id)
        if cup.status == "check-in" and self.can_show(cup.guild_id, cup.channel_id):
            await showing.note_called(self.service, cup_id)

    def _note(self, news):
        if news.latest is None:
            return
        match, _ = news.latest
        if before := self._latest.get(match.id):
            self.happenings.append(Happening(self.now, *before, *news.latest))
        self._latest[match.id] = news.latest
        if match.status == "finished":
            self.finished.setdefault(match.id, (match, self.servers[match.circle_id].season))
