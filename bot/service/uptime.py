"""Keeping clocks fair when the bot is down, a server is out of reach, or the host's clock jumps."""

import time
from collections.abc import Callable, Collection

from bot.service import timing
from bot.service.change import Change, News
from bot.store import downtime, guilds

SMALLEST_JUMP = 2
"""Seconds by which the time of day must part from the steady clock to count as a jump."""
_WORTH_A_REDRAW = timing.HOUR
"""After a shorter pause, boards go on showing their old deadline, which errs on the safe side."""


class Uptime:
    """Notices time that must not be charged, and gives it back at the start of the next change."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._skew: float | None = None
        """The time of day less the steady clock; None until the engine is started."""
        self._was_away = False

    async def begin(self, change: Change) -> None:
        """Pause every server from the last heartbeat, until it is known to be within reach."""
        tx = change.tx
        heartbeat = await downtime.last_heartbeat(tx) or 0
        # If the file is from the future, the host's clock was set back while the bot was down.
        set_back = max(heartbeat, await downtime.last_change(tx) or 0) - change.now
        if set_back > SMALLEST_JUMP:
            await downtime.shift_times(tx, -set_back)
            heartbeat -= set_back
        await downtime.pause(tx, [guild.id for guild in await guilds.everything(tx)], heartbeat)
        await downtime.beat(tx, change.now)
        self._skew = self._present_skew()

    def note_away(self) -> None:
        """Nobody could play for some time since the last heartbeat."""
        self._was_away = True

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

    def _present_skew(self) -> float:
        return self._now() - time.monotonic()


async def resume(change: Change, guild_ids: Collection[int]) -> None:
    """Restart these servers' clocks where they stood.

    After more than a whole turn nobody is still watching, so the turn is announced afresh.
    """
    restarted, redrawn = [], []
    for match_id, clock_name, seconds in await downtime.resume(change.tx, guild_ids, change.now):
        clock = timing.CLOCKS.get(clock_name, timing.CLOCKS["none"])  # It may be damaged.
        if clock.reminder and seconds > clock.turn:
            restarted.append(match_id)
        elif clock.reminder and seconds > _WORTH_A_REDRAW:
            redrawn.append(match_id)
    await downtime.restart_turns(change.tx, restarted)
    await _redraw(change, restarted + redrawn)


async def _refund_everyone(change: Change) -> None:
    tx = change.tx
    running = [guild.id for guild in await guilds.everything(tx) if guild.paused_at is None]
    await downtime.pause(tx, running, await downtime.last_heartbeat(tx) or 0)
    await resume(change, running)
    await downtime.beat(tx, change.now)


async def _follow_jump(change: Change, jump: float) -> None:
    await downtime.shift_times(change.tx, jump)
    if abs(jump) > timing.MINUTE:
        for name, clock in timing.CLOCKS.items():
            if clock.reminder:
                await _redraw(change, await downtime.running_on(change.tx, name))


async def _redraw(change: Change, match_ids: list[int]) -> None:
    await downtime.revise(change.tx, match_ids)
    for match_id in match_ids:
        change.announce(match_id)
        change.tell_watchers(News(match_id))
