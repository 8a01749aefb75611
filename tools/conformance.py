"""Check the rules core against every real turn and rule case. Exits non-zero on a difference."""

import sys
from collections.abc import Iterator

from bot.rules import GAMES
from tools.corpus import dice_of, real_games, rule_cases


def checks() -> Iterator[tuple[object, object, object]]:
    """What was checked, what the rules core says, and what the data says."""
    for case in rule_cases():
        game = GAMES[case["game"]]
        plays = game.legal_plays(game.parse_position(case["position"]), dice_of(case))
        yield case["rule"], sorted(str(play.result) for play in plays), sorted(case["results"])

    game = GAMES["portes"]
    for record in real_games():
        for turn in record["turns"]:
            position, dice = game.parse_position(turn["position"]), dice_of(turn)
            result = game.parse_play(position, dice, turn["play"]).result
            found = len(game.legal_plays(position, dice)), str(result)
            yield turn, found, (turn["choices"], turn["result"])
        ending = game.ending(result)
        yield f"the score after {result}", ending and ending.points, record["points"]


def main() -> int:
    results = list(checks())
    failures = [(what, ours, theirs) for what, ours, theirs in results if ours != theirs]
    for what, ours, theirs in failures[:20]:
        print(f"{what}: got {ours}, expected {theirs}")
    print(f"conformance: {len(results) - len(failures)} passed, {len(failures)} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
