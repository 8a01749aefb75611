"""The public games and rule cases that lie beside the checkout, in `../shared/data`."""

import gzip
import json
from pathlib import Path
from typing import Any

from bot.rules import Dice

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def real_games() -> list[dict[str, Any]]:
    """660 games played by people, each with its `turns` and `points`."""
    with gzip.open(DATA / "real_games.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def rule_cases() -> list[dict[str, Any]]:
    lines = (DATA / "rule_cases.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def dice_of(row: dict[str, Any]) -> Dice:
    return int(row["dice"][0]), int(row["dice"][1])
