"""Running a benchmark's parts, each in a fresh process, in turns with an earlier commit."""

import argparse
import asyncio
import io
import json
import logging
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Coroutine, Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

ROOT = Path(__file__).parents[1]
_KEPT = "server.py", "history.py", "seating.py"
"""They know the service and the schema, so each commit uses its own."""

Part = Callable[[Path, bool], Coroutine[Any, Any, dict[str, float]]]
"""Takes an empty folder and whether to be tiny, and gives figures by their labels."""


def compare(package: str, parts: Collection[str], description: str | None) -> None:
    """The command line. `tools/<package>/parts.py` must call `run_part`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--against", metavar="COMMIT", help="also measure this commit, in turns")
    parser.add_argument("--laps", type=int, default=1, help="how often to run each part")
    parser.add_argument("--tiny", action="store_true", help="only show that it still runs")
    options = parser.parse_args()
    if options.laps < 1:
        parser.error("--laps must be at least 1")

    with TemporaryDirectory() as folder:
        trees = {"now": ROOT}
        if options.against:
            try:
                _check_out_with_benchmark(options.against, package, Path(folder))
            except LookupError as error:
                parser.error(str(error))
            trees[options.against] = Path(folder)
        for part in options.only:
            command = ["-m", f"tools.{package}.parts", part, *["tiny"] * options.tiny]
            _print_table(part, list(trees), _measure(command, trees, options.laps))


def run_part(parts: Mapping[str, Part]) -> None:
    """In the fresh process: run the part that is named, and print its figures as JSON."""
    logging.basicConfig(level=logging.ERROR)
    with TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(parts[sys.argv[1]](Path(folder), "tiny" in sys.argv[2:]))))


def check_out(commit: str, folder: Path, *more: str) -> None:
    """The commit's bot, and any `more` paths. Raises `LookupError` if it cannot be had."""
    command = ["git", "archive", "--format=zip", "--end-of-options", commit]
    paths = "bot", "cogs", *more
    archive = subprocess.run([*command, *paths], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise LookupError(f"{commit} cannot be measured: {archive.stderr.decode().strip()}")
    with ZipFile(io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)


def _check_out_with_benchmark(commit: str, package: str, folder: Path) -> None:
    """The commit's code with today's benchmark."""
    check_out(commit, folder, "tools/__init__.py", f"tools/{package}")
    for path in (Path(__file__), *ROOT.glob(f"tools/{package}/*.*")):
        if path.name not in _KEPT:
            shutil.copy(path, folder / path.relative_to(ROOT))


def _measure(
    command: list[str], trees: dict[str, Path], laps: int
) -> dict[str, dict[str, list[float]]]:
    """Each figure's values, by the name of the tree from which the bot was imported."""
    values: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(laps):
        for name, tree in trees.items():
            output = subprocess.check_output([sys.executable, *command], cwd=tree)
            for figure, value in json.loads(output).items():
                values[figure][name].append(value)
    return values


def _print_table(part: str, names: list[str], values: dict[str, dict[str, list[float]]]) -> None:
    print(f"{part:<56}", *(f"{name:<24}" for name in names))
    for figure, by_tree in values.items():
        print(f"  {figure:<54}", *(f"{_summary(by_tree[name]):<24}" for name in names), flush=True)


def _summary(values: list[float]) -> str:
    """The median, and the range if there is more than one value."""
    digits = 0 if median(values) >= 100 else 1 if median(values) >= 10 else 2
    low, middle, high = (f"{pick(values):.{digits}f}" for pick in (min, median, max))
    return middle if len(values) == 1 else f"{middle} ({low} to {high})"
