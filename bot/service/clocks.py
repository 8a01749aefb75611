"""What time does to a match: waiting for its players, reminders, time-outs, claims and expiry."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.clock import CLOCKS, Due
from bot.rules.events import ForfeitCause, Forfeited
from bot.service import turns
from bot.service.kernel.core import Kernel
from bot.service.kernel.drafts import Taps
from bot.service.kernel.locked import CLOCK_JOB, LockedMatch
from bot.service.kernel.refusal import Instant, Refusal
from bot.store.matches import Match

_CAUSES: dict[str, ForfeitCause] = {
    "time-out": "clock",
    "empty-reserve": "reserve",
    "forfeit": "stalled",
}


def check_playable(service: Kernel, clock: str) -> None:
    """Raises `Refusal` for a clock that is too fast for this host's only way to play."""
    if CLOCKS[clock].needs_page and not service.listeners.presence.has_pages:
        raise Refusal("needs-touch-board")


async def tick(service: Kernel, match_id: int) -> None:
    """The clock job. It may come early, and then only plans itself again."""
    async with service.locked(match_id) as locked:
        match, change = locked.match, locked.change
        # A paused clock is dropped here, and planned again when its server is resumed.
        due = None if match.timer.paused else match.timer.next_due()
        if due is None or change.now < due.at:
            change.plan(CLOCK_JOB, match_id, due.at if due else None)
        elif service.answers.overdue_by(match_id):
            change.plan(CLOCK_JOB, match_id, change.now + 1)
        else:
            _carry_out(locked, due, service.drafts.of(match))


def _carry_out(locked: LockedMatch, due: Due, taps: Taps) -> None:
    if (mover := locked.match.mover) is None:
        locked.close("expired")
    elif due.what == "no-show":
        locked.abort()
    elif due.what == "reminder":
        locked.remind()
        locked.keep_draft(taps)
    elif play := turns.complete(locked.state, taps):
        locked.record(play)
    elif due.what == "abandonment":
        locked.close("abandoned")
    else:
        locked.record(Forfeited(mover, _CAUSES[due.what]))


async def arrive(service: Kernel, match_id: int, user_id: int) -> None:
    """A player has come to a match, so its clock no longer waits for them."""
    async with service.locked(match_id) as locked:
        locked.note_presence(turns.seat(locked.match, user_id))


@asynccontextmanager
async def sparing(service: Kernel, match: Match) -> AsyncIterator[None]:
    """Around the answer to a mover's tap. If that is slow, a live clock waits for it."""
    with service.answers.awaited(match.id) as is_first:
        try:
            yield
        finally:
            seconds = service.answers.overdue_by(match.id)
            if seconds and is_first and match.timer.control.is_live:
                async with service.locked(match.id, durable=False) as locked:
                    if locked.match.seq == match.seq:
                        locked.give_back(seconds)


async def claim(service: Kernel, match_id: int, user_id: int) -> None:
    """Win a match with no clock from someone who has been warned, and still has not played."""
    async with service.locked(match_id) as locked:
        match, now = locked.match, locked.change.now
        side = turns.seat(match, user_id)
        if side == match.mover:
            raise Refusal("claim-own-turn")
        if (claim_at := match.timer.claim_time(now)) is None:
            raise Refusal("nothing-to-claim")
        if now < claim_at:
            raise Refusal("claim-too-early", when=Instant(claim_at))
        locked.note_presence(side)
        play = turns.complete(locked.state, service.drafts.of(match))
        locked.record(play or Forfeited(1 - side, "stalled"))
