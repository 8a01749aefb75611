"""Every time limit, in seconds, and when a match's clock next needs a look."""

from typing import NamedTuple

from bot.store.matches import OPEN, Match

MINUTE, HOUR, DAY = 60, 3600, 86400


class Clock(NamedTuple):
    turn: float
    reminder: float | None
    """How long before the deadline."""
    offer: float
    """How long a challenge stands. A live one is short, as its maker must still be there."""


IDLE_LIMIT = 30 * DAY
CLOCKS = {
    "live": Clock(turn=2 * MINUTE, reminder=45, offer=15 * MINUTE),
    "daily": Clock(turn=2 * DAY, reminder=12 * HOUR, offer=DAY),
    "none": Clock(turn=IDLE_LIMIT, reminder=None, offer=DAY),
}
ARRIVAL = 10 * MINUTE
"""How long a live match waits for both of its players."""
STALLED_AFTER, CLAIM_NOTICE = 7 * DAY, 3 * DAY
"""With no clock, the mover is warned after so long, and may lose the match so long after that."""
PRESENT_FOR = 2 * MINUTE
"""Someone who acted this recently is taken to be watching, and is not pinged."""
HOUSE_PATIENCE = 5
"""How long a board waits for the house's reply, so that both plays are shown at once."""
GATHERING = 15
"""While the player to move has a page in view, other front ends get the news only this often."""
KEPT_AFTER_REMOVAL = 30 * DAY
FIRST_RETRY = 15


def retry_delay(failures: int) -> float:
    """After a job has failed so many times before: three times as long each time, up to a day."""
    return min(FIRST_RETRY * 3.0 ** min(failures, 10), DAY)


def turn_length(match: Match) -> float:
    return ARRIVAL if match.awaited else CLOCKS[match.clock].turn


def warning_length(match: Match) -> float | None:
    """How long before its deadline a turn has its reminder."""
    if match.awaited:
        return None
    if match.clock == "none" and match.black:
        return IDLE_LIMIT - STALLED_AFTER
    return CLOCKS[match.clock].reminder


def reminder_time(match: Match) -> float | None:
    warning = warning_length(match)
    if match.status != "playing" or match.reminded or match.deadline is None or warning is None:
        return None
    return match.deadline - warning


def claim_time(match: Match, now: float) -> float | None:
    """From when a match with no clock can be claimed. None until its mover is being warned."""
    deadline = deadline_if_shown(match, now)
    if match.status != "playing" or match.clock != "none" or not match.reminded or not deadline:
        return None
    return max(deadline - IDLE_LIMIT + STALLED_AFTER + CLAIM_NOTICE, mover_back_at(match))


def allows_days_off(match: Match) -> bool:
    return match.clock != "live" and match.black is not None and match.tournament_id is None


def mover_back_at(match: Match) -> float:
    """When the mover's days off end, as far as this match allows them. It may be long past."""
    if match.mover is None or not allows_days_off(match):
        return 0
    return match.away_until[match.mover]


def next_look(match: Match) -> float | None:
    """A turn that nobody has been shown cannot be lost on time. It can only be given up on."""
    if match.status not in OPEN or match.deadline is None:
        return None
    if match.unseen:
        turn_began = match.deadline - turn_length(match)
        return turn_began + IDLE_LIMIT
    if match.tournament_id and (claim := claim_time(match, 0)):
        return claim
    return reminder_time(match) or match.deadline


def deadline_if_shown(match: Match, now: float) -> float | None:
    """A turn, and the warning that a reminder gives, count from when they are delivered."""
    if match.unseen == "turn":
        return max(now, mover_back_at(match)) + turn_length(match)
    if match.unseen == "reminder":
        return max(match.deadline or now, now + (warning_length(match) or 0))
    return match.deadline
