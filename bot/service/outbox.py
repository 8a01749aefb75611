"""What a front end tells the service about the news that it delivers."""

import asyncio
from contextlib import AbstractContextManager, suppress

from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.scheduler import Handler
from bot.store import StorageError, jobs
from bot.store.jobs import Job
from bot.store.matches import Match

HIDDEN_PAGE_PATIENCE = 10


def open_outbox(service: Kernel, kind: str, deliver: Handler) -> None:
    """From now on, save a job of this kind with each piece of news, for `deliver` to do."""
    service.listeners.outboxes.append(kind)
    service.scheduler.handlers[kind] = deliver


def holding(service: Kernel, kind: str, match_id: int) -> AbstractContextManager[None]:
    """Keep the job from starting, while the front end tries to show the news a quicker way."""
    return service.scheduler.holding(Job(kind, match_id))


async def shown(
    service: Kernel, match_id: int, revision: int, *, settles: str | None = None
) -> float | None:
    """The mover has been shown this revision, so their clock runs. Returns the deadline if it does.

    The job of kind `settles` is called off. Nothing happens if there is newer news.
    """
    async with service.locked(match_id, durable=False) as locked:
        if locked.match.revision != revision:
            return None
        if not locked.match.house_to_move:
            locked.start_clock()
        if settles:
            locked.change.plan(settles, match_id, None)
        timer = locked.match.timer
        return None if timer.unseen else timer.deadline


def sent_to_page(service: Kernel, match: Match, *, in_view: bool) -> None:
    """The mover's page has been sent their turn. A clock with reserves does not wait to hear more.

    So a page gains nothing by not saying that it has shown the turn. One that is hidden, or says
    so, leaves the message some time to show it first. So does any page while someone is awaited,
    as only the message calls them.
    """

    async def start() -> None:
        if not in_view:
            await asyncio.sleep(HIDDEN_PAGE_PATIENCE)
        with suppress(Refusal, StorageError):
            async with service.locked(match.id, durable=False) as locked:
                if locked.match.revision == match.revision:
                    locked.start_clock(on_a_page=in_view)

    if match.timer.bank and match.timer.unseen and not match.timer.awaited:
        service.scheduler.spawn(start())


async def owe(service: Kernel, kind: str, match_id: int, delay: float = 0) -> None:
    """Have a front end's job run in so many seconds, though the match may have no news."""
    async with service.change(durable=False) as change:
        change.plan(kind, match_id, change.now + delay)


async def hurry(service: Kernel, match_id: int) -> None:
    """Deliver now whatever was being gathered, as the player has left their page."""
    async with service.change(durable=False) as change:
        change.announce(match_id)


async def failures(service: Kernel, kind: str, match_id: int) -> int:
    """How many times in a row the job has failed."""
    return await jobs.failures(service.db, Job(kind, match_id))
