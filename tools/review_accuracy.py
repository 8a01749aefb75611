"""How well a review's error rates agree with GNU Backgammon's, on real games or matches.

With `--matches`, the cube is included. That needs the `gnubg` program, and `PORTES_GAMES` a clone.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from shutil import which
from statistics import correlation, fmean

from tqdm import tqdm

from bot import records
from bot.house import Score, judge_turn
from bot.rules.events import SIDES, Played
from bot.service.reviews import assessing
from bot.store.reviews import Errors
from bot.textfile import read_text
from tools.corpus import dice_of, match_files, real_games, source
from tools.referee import PORTES, Referee

GAMES_REVIEWED = 20
LONG_MATCH = Score(15, 15)
"""At this score a gammon is worth what it is on the Portes scale, which the referee uses."""
FEWEST_TURNS = 40
"""In a shorter match, one decision makes the whole rate."""
_ANALYSE = "set analysis luck off\nimport mat match.mat\nanalyse match\nshow statistics match\n"

Rates = tuple[float, float]
"""Ours and gnubg's, for one side."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES_REVIEWED)
    parser.add_argument("--turns", type=int, help="only the first so many of each game")
    parser.add_argument("--matches", type=int, help="so many of the shortest, in place of games")
    options = parser.parse_args()
    rates = _matches(options.matches) if options.matches else _games(options.games, options.turns)
    ours, theirs = zip(*rates, strict=True)
    print(f"{len(ours)} error rates, correlation {correlation(ours, theirs):.3f}")
    print(f"means: ours {fmean(ours):.1f}, gnubg's {fmean(theirs):.1f}")


def _games(count: int, most_turns: int | None) -> Iterator[Rates]:
    referee = Referee()
    finished = [game for game in real_games() if game["points"]]
    for game in tqdm(finished[:count], mininterval=5):
        for side in SIDES:
            losses, turns = [], game["turns"][side:most_turns:2]
            for turn in (turn for turn in turns if turn["choices"] > 1):
                position, dice = PORTES.parse_position(turn["position"]), dice_of(turn)
                play = PORTES.parse_play(position, dice, turn["play"])
                verdict = judge_turn(PORTES, position, dice, play, LONG_MATCH)
                losses.append((verdict.loss, *referee.losses(position, dice, [play.result])))
            yield 1000 * fmean(loss for loss, _ in losses), 1000 * fmean(loss for _, loss in losses)
        referee.save()


def _matches(count: int) -> Iterator[Rates]:
    if (program := which("gnubg") or which("/usr/games/gnubg")) is None:
        sys.exit("GNU Backgammon's program, gnubg, is needed.")
    for file, record in tqdm(_shortest(count), mininterval=5):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "match.mat").write_bytes(file.read_bytes())
            Path(folder, "commands").write_text(_ANALYSE)
            with subprocess.Popen(
                [program, "--tty", "--quiet", "--no-rc", "--commands", "commands"],
                cwd=folder,
                env=os.environ | {"HOME": folder, "LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                errors="replace",
            ) as gnubg:
                review = assessing.review(record.terms, record.events)
                printed, _ = gnubg.communicate()
        for side, theirs in zip(SIDES, _overall_rates(printed), strict=True):
            both = zip(review.errors(side), review.cube_errors(side), strict=True)
            ours = Errors._make(checkers + cube for checkers, cube in both).rate
            tqdm.write(f"{ours:6.1f} {theirs:6.1f}  {file.name}")
            yield ours, theirs


def _shortest(count: int) -> list[tuple[Path, records.Record]]:
    """Of those that are long enough, and have a cube."""
    found = []
    for file in sorted(match_files(source()), key=lambda file: (file.stat().st_size, file.name)):
        record = records.read(read_text(file, records.LARGEST_RECORD))
        turns = sum(isinstance(event, Played) for event in record.events)
        if turns >= FEWEST_TURNS and record.terms.length > 1:
            found.append((file, record))
        if len(found) == count:
            return found
    sys.exit(f"{source()} is not a clone with {count} such matches.")


def _overall_rates(printed: str) -> list[float]:
    """The left column's and the right's, at 2-ply."""
    overall = printed.partition("Overall statistics")[2]
    if (line := re.search(r"Error rate mEMG.*", overall)) is None:
        sys.exit(f"gnubg gave no statistics:\n{printed[-500:]}")
    return [abs(float(rate)) for rate in re.findall(r"([-+]?[\d.]+) +\(", line[0])]


if __name__ == "__main__":
    main()
