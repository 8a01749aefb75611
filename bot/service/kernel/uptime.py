"""Keeping clocks fair when the bot is down or slow, a server is out of reach, or time jumps."""

from collections.abc import Callable, Collection
from functools import partial
from math import inf

from bot.clock import CLOCKS, HOUR, MINUTE
from bot.service.kernel import timing
from bot.service.kernel.change import Change, News
from bot.store import circles, downtime

SMALLEST_JUMP = 2
"""Seconds by which the time of day must part from the steady clock to count as a jump."""
LONGEST_CHARGED_WAIT = 1
"""Any longer wait for the bot is given back to every running clock."""
TIME_TO_COME_BACK = 2 * MINUTE
"""Free, after any outage, for a mover whose reserve might not last until they have reconnected."""
_WORTH_A_REDRAW = HOUR
"""After a shorter pause, boards go on showing their old deadline, which errs on the safe side."""


class Uptime:
    """Notices time that must not be charged, and gives it back at the start of the next change."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._skew: float | None = None
        """The time of day less the steady clock; None until the engine is started."""
        self._was_away = False
        self._held_up_for = 0.0
        self._refunded_at = -inf
        """On the steady clock. No wait before then is given back a second time."""

    async def begin(self, change: Change) -> None:
        """Pause every server from the last heartbeat, until it is known to be within reach."""
        tx = change.tx
        heartbeat = await downtime.last_heartbeat(tx) or 0
        # If the file is from the future, the host's clock was set back while the bot was down.
        set_back = max(heartbeat, await downtime.last_change(tx) or 0) - change.now
        if set_back > SMALLEST_JUMP:
            await downtime.shift_times(tx, -set_back)
            heartbeat -= set_back
        await downtime.pause(tx, [circle.id for circle in await circles.everything(tx)], heartbeat)
        await downtime.beat(tx, change.now)
        self._skew = self._present_skew()

    def note_away(self) -> None:
        """Nobody could play for some time since the last heartbeat."""
        self._was_away = True

    def note_held_up(self, seconds: float) -> None:
        """Something has just waited so long for the bot, as any player would have."""
        unrefunded = min(seconds, timing.steady() - self._refunded_at)
        if unrefunded > LONGEST_CHARGED_WAIT:
            self._held_up_for = max(self._held_up_for, unrefunded)

    def jump(self) -> float:
        """How far the time of day has leapt, either way. A sleeping machine's leaps forward."""
        leap = 0 if self._skew is None else self._present_skew() - self._skew
        return leap if abs(leap) > SMALLEST_JUMP else 0

    async def catch_up(self, change: Change) -> None:
        """If the change is rolled back, the next one does this again."""
        if self._skew is None:
            return
        if jump := self.jump():
            skew = self._skew + jump
            await _follow_jump(change, jump)
            change.after_commit.append(lambda: setattr(self, "_skew", skew))
        if self._was_away:
            await _refund_everyone(change)
            change.after_commit.append(lambda: setattr(self, "_was_away", False))
        if self._held_up_for:
            await downtime.give_back(change.tx, change.now - self._held_up_for, change.now)
            change.after_commit.append(partial(self._note_refund, timing.steady()))

    def _note_refund(self, up_to: float) -> None:
        self._held_up_for, self._refunded_at = 0, up_to

    def _present_skew(self) -> float:
        return self._now() - timing.steady()


async def resume(change: Change, circle_ids: Collection[int]) -> None:
    """Restart these servers' clocks where they stood.

    After more than a whole turn nobody is still watching, so the turn is announced afresh.
    """
    restarted, redrawn = [], []
    for match_id, clock_name, seconds in await downtime.resume(change.tx, circle_ids, change.now):
        clock = CLOCKS.get(clock_name, CLOCKS["none"])  # It may be damaged.
        if clock.reserve or (clock.is_timed and seconds > clock.turn):
            restarted.append(match_id)
        elif clock.is_timed and seconds > _WORTH_A_REDRAW:
            redrawn.append(match_id)
    await downtime.restart_turns(change.tx, restarted, TIME_TO_COME_BACK)
    await _redraw(change, restarted + redrawn)


async def _refund_everyone(change: Change) -> None:
    tx = change.tx
    running = [circle.id for circle in await circles.everything(tx) if circle.paused_at is None]
    await downtime.pause(tx, running, await downtime.last_heartbeat(tx) or 0)
    await resume(change, running)
    await downtime.beat(tx, change.now)


async def _follow_jump(change: Change, jump: float) -> None:
    await downtime.shift_times(change.tx, jump)
    if abs(jump) > MINUTE:
        for name, clock in CLOCKS.items():
            if clock.is_timed:
                await _redraw(change, await downtime.running_on(change.tx, name))


async def _redraw(change: Change, match_ids: list[int]) -> None:
    await downtime.revise(change.tx, match_ids)
    for match_id in match_ids:
        change.announce(match_id)
        change.tell_watchers(News(match_id))
