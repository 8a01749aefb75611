"""The real games behind the published figures. `docs/contributing.md` says how to get them."""

import gzip
import json
import os
import sys
import zlib
from pathlib import Path
from typing import Any

from bot.records import LARGEST_RECORD, RecordError
from bot.records.reading import GameBegins, Moves, claims
from bot.rules import GAMES, Dice, RulesError, Turn
from bot.rules.matching import find_play
from bot.textfile import UnreadableFileError, read_text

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


def match_files(clone: Path) -> list[Path]:
    """A fixed eighth of the matches, chosen by the checksum of their paths, in order of path."""
    names = [
        f"{folder}/{file.name}" for folder in _FOLDERS for file in clone.glob(f"{folder}/*.txt")
    ]
    return [clone / name for name in sorted(names) if zlib.crc32(name.encode()) % 8 == 0]


def _from_clone(clone: Path) -> list[dict[str, Any]]:
    games = []
    for path in match_files(clone):
        try:
            games += _as_portes(read_text(path, LARGEST_RECORD))
        except UnreadableFileError as error:
            sys.exit(str(error))
        except RecordError as error:
            sys.exit(f"{path}, {error}")
    return games


def _as_portes(text: str) -> list[dict[str, Any]]:
    """Each game's `turns` as the site wrote them, and its `points`, or None if it was given up."""
    portes, games = GAMES["portes"], list[dict[str, Any]]()
    for line, claim in claims(text):
        if isinstance(claim, GameBegins):
            games.append({"points": None, "turns": []})
            position = portes.start
        elif games and isinstance(claim, Moves) and claim.text is not None:
            turn = Turn(portes, position, claim.dice)
            try:
                result = find_play(turn, claim.text).result
            except RulesError as error:
                raise RecordError(line, str(error), "illegal-play") from error
            games[-1]["turns"].append(
                {
                    "position": str(position),
                    "dice": "{}{}".format(*claim.dice),
                    "play": claim.text,
                    "result": str(result),
                    "choices": len(turn.results),
                }
            )
            if ending := portes.decided(result):
                games[-1]["points"] = ending.points
            position = result.flipped()
    if not (played := [game for game in games if game["turns"]]):
        raise RecordError(1, "the file holds no game", "no-match")
    return played


def _from_lines(path: Path) -> list[dict[str, Any]]:
    try:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]
    except (OSError, EOFError, ValueError, zlib.error):
        sys.exit(f"{path} is neither a folder nor a whole .jsonl.gz file. {_WHAT_TO_DO}")
