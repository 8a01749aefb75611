"""Run one part of the benchmark, and print its figures as JSON.

The parts also run on earlier commits. So whatever differs between commits belongs in `server.py`
and `history.py`, and the other files use only what all of them have.
"""

from itertools import count
from unittest.mock import patch

from bot import dice
from tools.comparing import Part, run_part
from tools.loading import costs, crowds, waits

PARTS: dict[str, Part] = {
    "tap": costs.tap_against_bare,
    "length": costs.late_against_early,
    "history": costs.long_against_short_history,
    "void": waits.beside_a_void,
    "memory": crowds.memory,
    "rush": crowds.rush,
    "idle": waits.reply_after_idling,
    "bystander": waits.bystander,
}


if __name__ == "__main__":
    # Every run gets the same dice, and so the same positions to draw and to think about.
    with patch.object(dice, "new_secret", (f"{number:064x}" for number in count()).__next__):
        run_part(PARTS)
