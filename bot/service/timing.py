"""Every time limit, in seconds, and when a match next needs a look."""

from typing import NamedTuple

from bot.store.matches import Match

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
KEPT_AFTER_REMOVAL = 30 * DAY
FIRST_RETRY = 15
LAST_RETRIES = 8
"""How often the end of a match is offered to Discord before it is given up."""


def reminder_time(match: Match) -> float | None:
    warning = CLOCKS[match.clock].reminder
    if match.status != "playing" or match.reminded or match.deadline is None or warning is None:
        return None
    return match.deadline - warning


def due_at(match: Match, now: float) -> float | None:
    """While a message is owed only retries are due, ever further apart, so no clock can run out."""
    if match.owed:
        return now + min(FIRST_RETRY * 3.0 ** min(match.failures, 10), DAY)
    return reminder_time(match) or match.deadline
