"""The service's steady clock, and the waits that belong to no match's own clock."""

import time

from bot.clock import DAY, MINUTE

PRESENT_FOR = 2 * MINUTE
"""Someone who acted this recently is taken to be watching, and is not pinged."""
DOUBLE_TAP = 5
"""For so long after a match is made, asking for it again makes no second one."""
HOUSE_PATIENCE = 5
"""How long a board waits for the house's reply, so that both plays are shown at once."""
GATHERING = 15
"""While the player to move has a page in view, other front ends get the news only this often."""
KEPT_AFTER_REMOVAL = 30 * DAY
FIRST_RETRY = 15


def steady() -> float:
    """Seconds that never leap or run backwards. Every limit, alarm and cache is timed by this.

    Call it as `timing.steady()`, so that the simulator can put its own clock in its place.
    """
    return time.monotonic()


def retry_delay(failures: int) -> float:
    """After a job has failed so many times before: three times as long each time, up to a day."""
    return min(FIRST_RETRY * 3.0 ** min(failures, 10), DAY)
