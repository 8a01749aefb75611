"""Reviewing the matches between people that nobody has asked about, when nothing else wants to."""

import logging
from itertools import count

from bot.clock import MINUTE
from bot.house.worker import WorkerError
from bot.rules.match import MatchState
from bot.service import finding
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.kernel.scheduler import NotYetError
from bot.service.reviews import judging
from bot.store import StorageError, decisions
from bot.store.matches import Match

log = logging.getLogger(__name__)

JOB = "idle-review"
PAUSE = MINUTE
"""After a match ends, and after giving way."""
STEPS_AT_A_TIME, REST = 8, 1
"""It judges so many turns and then rests so many seconds, so that no run of the job is long."""


class _LaterError(Exception):
    """The review is to go on in so many seconds."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


async def add(change: Change, match: Match, state: MatchState) -> None:
    """Queue a finished match between people for review."""
    if match.status == "finished" and not match.level and any(state.chosen):
        await decisions.add_to_backlog(change.tx, match.id)
        # At fixed times, so that steady endings cannot put it off for ever.
        change.plan(JOB, 0, change.now + PAUSE - change.now % PAUSE)


async def review_next(service: Kernel, _: int) -> None:
    """The job. It takes the latest match, whose players are the likeliest to look."""
    if (match_id := await decisions.latest_in_backlog(service.db)) is None:
        return
    is_done, wait = True, float(REST)
    try:
        await _review(service, match_id)
    except _LaterError as later:
        is_done, wait = False, later.seconds
    except WorkerError as error:
        log.warning("%s Match %s will be reviewed later.", error, match_id)
        raise NotYetError from error
    except StorageError:
        raise
    except Refusal:
        log.debug("Match %s is gone or set aside.", match_id)
    except Exception:
        log.exception("Match %s could not be reviewed, and is passed over.", match_id)
    async with service.change(durable=False) as change:
        if is_done:
            await decisions.remove_from_backlog(change.tx, match_id)
        change.plan(JOB, 0, change.now + wait)


async def _review(service: Kernel, match_id: int) -> None:
    study, steps = service.study, count()

    def give_way(share: float) -> None:
        if study.waiting or study.progress:
            raise _LaterError(PAUSE)
        if next(steps) >= STEPS_AT_A_TIME:
            raise _LaterError(REST)

    if study.matches(match_id).locked():
        raise _LaterError(PAUSE)
    async with study.matches(match_id):
        if match := await finding.by_number(service, match_id):
            await judging.judge(service, match, give_way)
