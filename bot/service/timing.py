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


def reminder_time(match: Match) -> float | None:
    warning = CLOCKS[match.clock].reminder
    if match.status != "playing" or match.reminded or match.deadline is None or warning is None:
        return None
    return match.deadline - warning


def next_look(match: Match) -> float | None:
    """A turn that nobody has been shown cannot be lost on time. It can only be given up on."""
    if match.status not in OPEN or match.deadline is None:
        return None
    if match.unseen:
        turn_began = match.deadline - CLOCKS[match.clock].turn
        return turn_began + IDLE_LIMIT
    return reminder_time(match) or match.deadline


def deadline_if_shown(match: Match, now: float) -> float | None:
    """A turn, and the warning that a reminder gives, count from when they are delivered."""
    if match.unseen == "turn":
        return now + CLOCKS[match.clock].turn
    if match.unseen == "reminder":
        return max(match.deadline or now, now + (CLOCKS[match.clock].reminder or 0))
    return match.deadline
