"""What time does to a match: reminders, time-outs and expiry."""

from bot.rules.events import Forfeited, Played
from bot.rules.match import MatchState
from bot.service import timing
from bot.service.core import Service
from bot.service.drafts import Taps
from bot.service.locked import CLOCK_JOB


async def tick(service: Service, match_id: int) -> None:
    """The clock job. It may come early, and then only plans itself again."""
    async with service.locked(match_id) as locked:
        match, change = locked.match, locked.change
        taps = service.drafts.of(match)
        # A paused clock is dropped here, and planned again when its server is resumed.
        look_at = None if match.paused else timing.next_look(match)
        if look_at is None or change.now < look_at:
            change.plan(CLOCK_JOB, match_id, look_at)
        elif match.mover is None:
            locked.close("expired")
        elif (match.reminded or match.clock == "none") and (play := _complete(locked.state, taps)):
            locked.record(play)
        elif match.unseen or match.clock == "none":
            locked.close("abandoned")
        elif not match.reminded:
            # However late this runs, nobody loses on time without having been warned.
            locked.remind()
            locked.keep_draft(taps)
        else:
            locked.record(Forfeited(match.mover, "clock"))


def _complete(state: MatchState, taps: Taps) -> Played | None:
    """A play that lacks only Confirm is made, rather than lost on time."""
    turn, steps = state.turn(), tuple(step for tap in taps for step in tap)
    return Played(steps) if steps and turn.objection(turn.follow(steps)) is None else None
