"""Run one part of the benchmark, and print its figures as JSON.

The parts also run on earlier commits. So whatever differs between commits belongs in `server.py`
and `history.py`, and the other files use only what all of them have.
"""

import asyncio
import json
import logging
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot import dice
from tools.loading import costs, crowds, waits

PARTS = {
    "tap": costs.tap_against_bare,
    "length": costs.late_against_early,
    "history": costs.long_against_short_history,
    "memory": crowds.memory,
    "rush": crowds.rush,
    "idle": waits.reply_after_idling,
    "bystander": waits.bystander,
}


def main(part: str) -> None:
    logging.basicConfig(level=logging.ERROR)
    # Every run gets the same dice, and so the same positions to draw and to think about.
    secrets = (f"{number:064x}" for number in count())
    with TemporaryDirectory() as folder, patch.object(dice, "new_secret", secrets.__next__):
        print(json.dumps(asyncio.run(PARTS[part](Path(folder)))))


if __name__ == "__main__":
    main(sys.argv[1])
