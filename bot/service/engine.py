"""The whole service: the kernel, with every feature's jobs and finishers plugged in, once."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import partial

from bot.house.worker import Worker
from bot.service import backups, clocks, guests, links, opponent, privacy, reach
from bot.service.club import days_off, lobby, matchmaking
from bot.service.kernel.core import Kernel
from bot.service.kernel.keyed import KeyedLock
from bot.service.kernel.locked import CLOCK_JOB, HOUSE_JOB
from bot.service.ratings import recording, recounting
from bot.service.reviews import backlog
from bot.service.table import Table
from bot.service.tournaments import results
from bot.service.tournaments.directing import Director
from bot.service.tournaments.locked import DIRECT_JOB
from bot.store import Database


class Service(Kernel):
    """`now` gives the time of day, in Unix seconds. No job runs until `start`."""

    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        super().__init__(db, now)
        self._tables = KeyedLock[int]()
        self.backups = backups.Backups(self)
        self.listeners.finishers += [
            recording.record,
            results.record,
            backlog.add,
            lobby.note_freed,
            guests.plan_erasure,
        ]
        self.scheduler.handlers |= {
            CLOCK_JOB: partial(clocks.tick, self),
            HOUSE_JOB: partial(opponent.take_turn, self),
            DIRECT_JOB: Director(self).direct,
            backlog.JOB: partial(backlog.review_next, self),
            backups.JOB: self.backups.tend,
            days_off.EXPIRY_JOB: partial(days_off.expire, self),
            guests.ERASURE_JOB: partial(guests.erase_if_idle, self),
            links.EXPIRY_JOB: partial(links.expire, self),
            matchmaking.JOB: partial(lobby.tend, self),
            privacy.SCRUB_JOB: partial(privacy.scrub, self),
            reach.PURGE_JOB: partial(privacy.purge, self),
            recounting.JOB: partial(recounting.recount, self),
        }

    def table(self, match_id: int) -> AbstractAsyncContextManager[Table]:
        """Hold a match against other tables, to drive it by hand."""
        return Table.held(self, self._tables, match_id)

    # The workers, under the names that earlier releases gave them.

    @property
    def player(self) -> Worker:
        return self.house_worker

    @player.setter
    def player(self, worker: Worker) -> None:
        self.house_worker = worker

    @property
    def reviewer(self) -> Worker:
        return self.review_worker

    @reviewer.setter
    def reviewer(self, worker: Worker) -> None:
        self.review_worker = worker

    @property
    def clerk(self) -> Worker:
        return self.replay_worker

    @clerk.setter
    def clerk(self, worker: Worker) -> None:
        self.replay_worker = worker


async def start(service: Service, *, reachable: bool = True) -> None:
    """The database must be open. Time since the last run is charged to nobody.

    Unless every server is `reachable`, each one's clocks wait for `reach.note_reachable`.
    """
    async with service.change() as change:
        await service.uptime.begin(change)
    if reachable:
        known = await reach.known(service)
        await reach.note_reachable(service, [c.id for c in known if c.removed_at is None])
    await service.backups.begin()
    service.scheduler.start()
    service.scheduler.spawn(opponent.warm_up(service))
