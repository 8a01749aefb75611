"""Measure the touch board, with its server in a process of its own, on loopback."""

import argparse
import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.board import browser, confirm, crowd

PARTS = {"browser": browser.measure, "confirm": confirm.measure, "crowd": crowd.measure}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.board", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    for part in parser.parse_args().only:
        print(part, flush=True)
        with TemporaryDirectory() as folder:
            figures = asyncio.run(PARTS[part](Path(folder)))
        for label, value in figures.items():
            print(f"  {label:<56}{value:>9.{0 if value >= 100 else 2}f}", flush=True)


if __name__ == "__main__":
    main()
