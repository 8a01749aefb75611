"""Drive the real cogs and a real file through the simulator. See `docs/performance.md`."""

import argparse
import asyncio
import logging
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.loading import costs, crowds

PARTS = {
    "tap": costs.tap_against_bare,
    "length": costs.late_against_early,
    "history": costs.long_against_short_history,
    "memory": crowds.memory,
    "rush": crowds.rush,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    logging.basicConfig(level=logging.ERROR)
    for part in parser.parse_args().only:
        with TemporaryDirectory() as folder:
            asyncio.run(PARTS[part](Path(folder)))


if __name__ == "__main__":
    main()
