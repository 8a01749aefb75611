"""Each level's loss on the close cube decisions of real matches, and its speed.

GNU Backgammon judged them at 4-ply. A loss is that of the double and the answer together.
"""

import argparse
import gzip
import json
import sys
import time
from pathlib import Path
from random import Random
from typing import Any

from tqdm import tqdm

from bot.house import LEVELS, Score, cube_action
from bot.house.engines import evaluator_for, own_evaluator
from bot.rules import GAMES
from tools.corpus import DATA
from tools.figures import mean_and_error, timing

BACKGAMMON = GAMES["backgammon"]
CASES = DATA / "cube_cases.jsonl.gz"
CLOSE = 0.2

Case = dict[str, Any]


def close_cases(path: Path, size: int | None, seed: int) -> list[Case]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        cases = [case for case in map(json.loads, lines) if abs(_gain(case)) < CLOSE]
    Random(seed).shuffle(cases)
    return cases[:size]


def loss(case: Case, double: bool, take: bool) -> float:
    """What the doubler gives away, and what the taker would."""
    gain, taking = _gain(case), case["pass"] - case["take"]
    return max(-gain if double else gain, 0) + float(max(-taking if take else taking, 0))


def _gain(case: Case) -> float:
    return float(min(case["take"], case["pass"]) - case["no_double"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, help="how many decisions to draw; all by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--depth", type=int, help="the most rolls of look-ahead")
    parser.add_argument("--cases", type=Path, default=CASES)
    options = parser.parse_args()
    if options.size is not None and options.size < 2:
        parser.error("--size must be at least 2")
    if not options.cases.exists():
        sys.exit(f"{options.cases} does not exist. docs/house.md says what it holds.")
    cases = close_cases(options.cases, options.size, options.seed)

    timid = [loss(case, double=False, take=True) for case in cases]
    print(f"{'never double, always take':26} loses {mean_and_error(timid, 1000)}")
    for evaluator in dict.fromkeys([evaluator_for(BACKGAMMON), own_evaluator(BACKGAMMON)]):
        for level in options.levels:
            name, losses, seconds = f"{evaluator.name} {level}", [], []
            for case in tqdm(cases, desc=name, mininterval=5, leave=False):
                position, score = BACKGAMMON.parse_position(case["position"]), Score(*case["needs"])
                began = time.process_time()
                action = cube_action(
                    BACKGAMMON,
                    position,
                    score,
                    case["cube"],
                    case["owned"],
                    level=level,
                    depth=options.depth,
                    evaluator=evaluator,
                )
                seconds.append(time.process_time() - began)
                losses.append(loss(case, action.double, action.take))
            print(f"{name:26} loses {mean_and_error(losses, 1000):14} {timing(seconds)}")


if __name__ == "__main__":
    main()
