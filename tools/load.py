"""Drive the real cogs and a real file through the simulator. See `docs/performance.md`."""

import argparse
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.loading import earlier
from tools.loading.parts import PARTS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--against", metavar="COMMIT", help="also measure this commit, in turns")
    parser.add_argument("--laps", type=int, default=1, help="how often to run each part")
    options = parser.parse_args()
    if options.laps < 1:
        parser.error("--laps must be at least 1")
    with TemporaryDirectory() as folder:
        trees = {"now": earlier.ROOT}
        if options.against:
            try:
                earlier.check_out(options.against, Path(folder))
            except LookupError as error:
                parser.error(str(error))
            trees[options.against] = Path(folder)
        for part in options.only:
            _compare(part, trees, options.laps)


def _compare(part: str, trees: dict[str, Path], laps: int) -> None:
    values: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(laps):
        for name, tree in trees.items():
            for figure, value in _measure(part, tree).items():
                values[figure][name].append(value)
    _print_row(part, list(trees))
    for figure, by_tree in values.items():
        _print_row(f"  {figure}", [summary(by_tree[name]) for name in trees])


def _measure(part: str, tree: Path) -> dict[str, float]:
    """In a fresh process, which imports the bot from `tree`."""
    command = [sys.executable, "-m", "tools.loading.parts", part]
    return dict(json.loads(subprocess.check_output(command, cwd=tree)))


def summary(values: list[float]) -> str:
    """The median, and the range if there is more than one value."""
    digits = 0 if median(values) >= 100 else 1 if median(values) >= 10 else 2
    low, middle, high = (f"{pick(values):.{digits}f}" for pick in (min, median, max))
    return middle if len(values) == 1 else f"{middle} ({low} to {high})"


def _print_row(label: str, cells: list[str]) -> None:
    print(f"{label:<50}", *(f"{cell:<24}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
