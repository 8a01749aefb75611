"""Check the rules core against every real turn and rule case. Exits non-zero on a difference.

With a clone in PORTES_GAMES, every match file must also read with the scores that it gives.
"""

import argparse
import hashlib
import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot import records
from bot.rules import GAMES
from bot.textfile import read_text
from tools.corpus import dice_of, match_files, real_games, rule_cases, source

PUBLISHED_GAMES = "f247113588b3d448a25d9db9085fe6ef82c2bfa47f9c9e60466d367d8298126d"
"""The SHA-256 of the 660 games, with every position, result and count of legal plays."""


def checks(most_games: int | None = None) -> Iterator[tuple[object, object, object]]:
    """What was checked, what the rules core says, and what the data says."""
    for case in rule_cases():
        game = GAMES[case["game"]]
        plays = game.legal_plays(game.parse_position(case["position"]), dice_of(case))
        yield case["rule"], sorted(str(play.result) for play in plays), sorted(case["results"])

    games = real_games()
    if source().is_dir():
        # The rules core has just replayed the clone, so only the checksum can disagree with it.
        checksum = hashlib.sha256(json.dumps(games, sort_keys=True).encode()).hexdigest()
        yield "the games' checksum (is the clone at 671cb08d?)", checksum, PUBLISHED_GAMES

    game = GAMES["portes"]
    for record in games[:most_games]:
        for turn in record["turns"]:
            position, dice = game.parse_position(turn["position"]), dice_of(turn)
            result = game.parse_play(position, dice, turn["play"]).result
            found = len(game.legal_plays(position, dice)), str(result)
            yield turn, found, (turn["choices"], turn["result"])
        ending = game.ending(result)
        yield f"the score after {result}", ending and ending.points, record["points"]


def match_check(path: Path) -> tuple[object, object, object]:
    """Each game's points and opening score, found in the text without the reader's help."""
    text = read_text(path, records.LARGEST_RECORD)
    points = [int(number) for number in re.findall(r"Wins (\d+) point", text)]
    scores = re.findall(r"(?m)^.* : (\d+) .* : (\d+)\s*$", text)
    written = points, [(int(left), int(right)) for left, right in scores]
    try:
        results = records.read(text).state.results
    except records.RecordError as error:
        return path, str(error), written
    standings = [
        tuple(sum(r.points for r in results[:game] if r.winner == side) for side in (0, 1))
        for game in range(len(scores))
    ]
    return path, ([result.points for result in results], standings), written


def main(arguments: Sequence[str] = ()) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="only the first so many")
    most_games = parser.parse_args(arguments).games
    results = list(checks(most_games))
    if source().is_dir():
        matches = [match_check(path) for path in match_files(source())[:most_games]]
        right = sum(ours == theirs for _, ours, theirs in matches)
        print(f"matches: {right} of {len(matches)} read with the file's own scores")
        results += matches
    failures = [(what, ours, theirs) for what, ours, theirs in results if ours != theirs]
    for what, ours, theirs in failures[:20]:
        print(f"{what}: got {ours}, expected {theirs}")
    print(f"conformance: {len(results) - len(failures)} passed, {len(failures)} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
