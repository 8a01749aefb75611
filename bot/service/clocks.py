"""What time does to a match: waiting for its players, reminders, time-outs, claims and expiry."""

from bot.rules.events import Forfeited, Played
from bot.rules.match import MatchState
from bot.service import timing, turns
from bot.service.core import Service
from bot.service.drafts import Taps
from bot.service.locked import CLOCK_JOB
from bot.service.refusal import Refusal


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
        elif match.awaited and not match.unseen:
            locked.abort()
        elif not (match.reminded or match.unseen) and timing.warning_length(match):
            # However late this runs, nobody loses on time without having been warned.
            locked.remind()
            locked.keep_draft(taps)
        elif (match.reminded or match.clock == "none") and (play := _complete(locked.state, taps)):
            locked.record(play)
        elif match.unseen or (match.clock == "none" and not match.tournament_id):
            locked.close("abandoned")
        else:
            locked.record(Forfeited(match.mover, "stalled" if match.clock == "none" else "clock"))


async def arrive(service: Service, match_id: int, user_id: int) -> None:
    """A player has come to a match. Once both have, its clock starts."""
    async with service.locked(match_id) as locked:
        locked.note_presence(turns.seat(locked.match, user_id))


async def claim(service: Service, match_id: int, user_id: int) -> None:
    """Win a match with no clock from someone who has been warned, and still has not played."""
    async with service.locked(match_id) as locked:
        match, now = locked.match, locked.change.now
        side = turns.seat(match, user_id)
        if side == match.mover:
            raise Refusal("claim-own-turn")
        if (claim_at := timing.claim_time(match, now)) is None:
            raise Refusal("nothing-to-claim")
        if now < claim_at:
            raise Refusal("claim-too-early", when=f"<t:{int(claim_at)}:R>")
        locked.note_presence(side)
        play = _complete(locked.state, service.drafts.of(match))
        locked.record(play or Forfeited(1 - side, "stalled"))


def _complete(state: MatchState, taps: Taps) -> Played | None:
    """A play that lacks only Confirm is made, rather than lost on time."""
    turn, steps = state.turn(), tuple(step for tap in taps for step in tap)
    return Played(steps) if steps and turn.objection(turn.follow(steps)) is None else None
