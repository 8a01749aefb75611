"""Setting the service going: from here on the house replies and the clocks run by themselves."""

from functools import partial

from bot.service import clocks, idle_reviews, links, lobby, opponent, privacy, reach
from bot.service.core import Service
from bot.service.locked import CLOCK_JOB, HOUSE_JOB
from bot.service.tournaments import directing


def add_finishers(service: Service) -> None:
    """`start` does this, but a front end that can end a match before then must do it first."""
    directing.set_up(service)
    if idle_reviews.note not in service.listeners.finishers:
        service.listeners.finishers.append(idle_reviews.note)


async def start(service: Service, *, reachable: bool = True) -> None:
    """The database must be open. Time since the last run is charged to nobody.

    Unless every server is `reachable`, each one's clocks wait for `reach.note_reachable`.
    """
    scheduler = service.scheduler
    scheduler.handlers |= {
        CLOCK_JOB: partial(clocks.tick, service),
        HOUSE_JOB: partial(opponent.take_turn, service),
        idle_reviews.JOB: partial(idle_reviews.review_next, service),
        links.EXPIRY_JOB: partial(links.expire, service),
        lobby.EXPIRY_JOB: partial(lobby.expire, service),
        reach.PURGE_JOB: partial(privacy.purge, service),
        privacy.SCRUB_JOB: partial(privacy.scrub, service),
    }
    add_finishers(service)
    async with service.change() as change:
        await service.uptime.begin(change)
    if reachable:
        known = await reach.known(service)
        await reach.note_reachable(service, [g.id for g in known if g.removed_at is None])
    scheduler.start()
    scheduler.spawn(opponent.warm_up(service))
