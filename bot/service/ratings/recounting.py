"""Working a season's standings out again, in steps so short that no other match notices.

Matches go on finishing meanwhile, from standings that are about to be replaced. So each step first
counts whatever results it has not seen, and the recount ends only in a step that finds none.
"""

from itertools import islice

from bot.clock import MINUTE
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.ratings.tally import Tally, ladders_of
from bot.store import Transaction, recounts, results, standings
from bot.store.jobs import Job
from bot.store.recounts import Recount
from bot.store.results import Result
from bot.store.standings import Ladder

JOB = "recount"
STEP = 100
"""Rows that are counted, or written, while the database is held."""
_PATIENCE = 10 * MINUTE
"""Within the time for which a front end can still answer."""


async def request(change: Change, circle_id: int, season: int) -> None:
    """In the transaction that alters the season's results."""
    await recounts.request(change.tx, circle_id, season)
    change.plan(JOB, circle_id, change.now)


async def finished(service: Kernel, circle_id: int) -> None:
    """Wait for a recount that is under way."""
    await service.scheduler.wait_for(Job(JOB, circle_id), _PATIENCE)


async def recount(service: Kernel, circle_id: int) -> None:
    """The job. After a restart, or a change to results that it has counted, it starts over."""
    while owed := await recounts.owed(service.db, circle_id):
        progress, goes_on = _Progress(owed[0]), True
        while goes_on:
            async with service.change(durable=False) as change:
                is_current = owed[0] in await recounts.owed(change.tx, circle_id)
                goes_on = is_current and await progress.step(change.tx)


class _Progress:
    def __init__(self, recount: Recount) -> None:
        self._recount = recount
        self._tally = Tally()
        self._counted_to = 0
        self._unsaved: dict[tuple[Ladder, int], None] = {}
        """The lines of the standings that are to be written, by ladder and player's id."""

    async def step(self, tx: Transaction) -> bool:
        """Whether there is more to do."""
        circle_id, season, _ = self._recount
        rows, self._counted_to = await results.following(
            tx, circle_id, season, self._counted_to, STEP
        )
        await self._count(tx, rows)
        if len(rows) >= STEP - 1:
            return True
        await self._save_some(tx)
        if not self._unsaved:
            await recounts.close(tx, self._recount)
        return bool(self._unsaved)

    async def _count(self, tx: Transaction, rows: list[Result]) -> None:
        await results.set_ratings(tx, set(self._tally.add(rows)) - set(rows))
        for row in rows:
            for ladder in ladders_of(row._replace(void=False)):
                self._unsaved[ladder, row.player_id] = None

    async def _save_some(self, tx: Transaction) -> None:
        lines, totals = list(islice(self._unsaved, STEP)), self._tally.totals
        await standings.delete(tx, [line for line in lines if line not in totals])
        await standings.save(tx, {line: totals[line] for line in lines if line in totals})
        for line in lines:
            del self._unsaved[line]
