"""Explain seeded mistakes, check every claim, and count the reasons that name nothing."""

import argparse
import sys
from itertools import islice
from typing import NamedTuple

from bot.house.reasons.ranking import reasons_for
from bot.locales import words_for
from bot.rules import GAMES, Game
from bot.telling.reasons import explain
from tools.reasons.claims import FALLBACK, Claims
from tools.reasons.mistakes import mistakes


class Audit(NamedTuple):
    fallbacks: int
    faults: list[str]


def audit(game: Game, count: int, seed: int) -> Audit:
    fallbacks, faults = 0, []
    for mistake in islice(mistakes(game, seed), count):
        _, before, _, played, best, _, score = mistake
        sentence = explain(words_for("en"), game, reasons_for(game, before, played, best, score))
        fallbacks += FALLBACK in sentence
        stake = (score.their_need, score.cube) if score else ()
        claims = Claims(game, before, played.result, best.result, *stake)
        faults += [f"{mistake}: {clause}" for clause in claims.false_in(sentence)]
    return Audit(fallbacks, faults)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--count", type=int, default=1000, help="for each game")
    parser.add_argument("--seed", type=int, default=1)
    options, failed = parser.parse_args(), False
    for game in map(GAMES.__getitem__, options.games):
        fallbacks, faults = audit(game, options.count, options.seed)
        share = fallbacks / options.count
        print(f"{game.key}: {len(faults)} false claims; {share:.1%} are only 'better placed'")
        for fault in faults:
            print(" ", fault)
        failed |= bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()
