"""The real games behind the published figures. `docs/contributing.md` says how to get them."""

import gzip
import json
import os
import sys
import zlib
from pathlib import Path
from typing import Any

from bot.rules import Dice
from bot.textfile import UnreadableFileError
from tools.match_files import read_games

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
"""An optional folder beside the checkout, with the games already replayed and some rule cases."""

_FOLDERS = "data-raw/lasse/raw", "data-raw/Llabba/raw"
_WHAT_TO_DO = (
    "Set PORTES_GAMES to a clone of https://github.com/lassehjorthmadsen/backgammon "
    "(see docs/contributing.md)."
)


def is_available() -> bool:
    """Whether there are games to read, so that a test can skip without them."""
    return bool(os.environ.get("PORTES_GAMES")) or DATA.exists()


def source() -> Path:
    """A clone's folder, or a `.jsonl.gz` file with a game on each line. Exits if there is none."""
    chosen = os.environ.get("PORTES_GAMES")
    path = Path(chosen).expanduser() if chosen else DATA / "real_games.jsonl.gz"
    if not path.exists():
        problem = f"{path} does not exist." if chosen else "The real games are needed."
        sys.exit(f"{problem} {_WHAT_TO_DO}")
    return path


def real_games() -> list[dict[str, Any]]:
    """660 games played by people, each with its `turns` and `points`. Exits if they are missing."""
    path = source()
    games = _from_clone(path) if path.is_dir() else _from_lines(path)
    if not games:
        sys.exit(f"{path} holds none of the games. {_WHAT_TO_DO}")
    return games


def rule_cases() -> list[dict[str, Any]]:
    """Empty without `DATA`. Each case is also a test in `tests/rules`."""
    path = DATA / "rule_cases.jsonl"
    if not path.exists():
        return []
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def dice_of(row: dict[str, Any]) -> Dice:
    return int(row["dice"][0]), int(row["dice"][1])


def _from_clone(clone: Path) -> list[dict[str, Any]]:
    """A fixed eighth of the matches, chosen by the checksum of their paths, in order of path."""
    names = [
        f"{folder}/{file.name}" for folder in _FOLDERS for file in clone.glob(f"{folder}/*.txt")
    ]
    sample = sorted(name for name in names if zlib.crc32(name.encode()) % 8 == 0)
    try:
        return [game for name in sample for game in read_games(clone / name)]
    except UnreadableFileError as error:
        sys.exit(str(error))


def _from_lines(path: Path) -> list[dict[str, Any]]:
    try:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]
    except (OSError, EOFError, ValueError, zlib.error):
        sys.exit(f"{path} is neither a folder nor a whole .jsonl.gz file. {_WHAT_TO_DO}")
