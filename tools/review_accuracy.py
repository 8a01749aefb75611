"""How well a review's error rates agree with GNU Backgammon's, on 20 real games."""

import argparse
from statistics import correlation, fmean

from tqdm import tqdm

from bot.house import Score, judge_turn
from tools.corpus import dice_of, real_games
from tools.referee import PORTES, Referee

GAMES_REVIEWED = 20
LONG_MATCH = Score(15, 15)
"""At this score a gammon is worth what it is on the Portes scale, which the referee uses."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES_REVIEWED)
    parser.add_argument("--turns", type=int, help="only the first so many of each game")
    options = parser.parse_args()
    referee, ours, theirs = Referee(), [], []
    finished = [game for game in real_games() if game["points"]]
    for game in tqdm(finished[: options.games], mininterval=5):
        for side in (0, 1):
            losses, turns = [], game["turns"][side : options.turns : 2]
            for turn in (turn for turn in turns if turn["choices"] > 1):
                position, dice = PORTES.parse_position(turn["position"]), dice_of(turn)
                play = PORTES.parse_play(position, dice, turn["play"])
                verdict = judge_turn(PORTES, position, dice, play, LONG_MATCH)
                losses.append((verdict.loss, *referee.losses(position, dice, [play.result])))
            ours.append(1000 * fmean(loss for loss, _ in losses))
            theirs.append(1000 * fmean(loss for _, loss in losses))
        referee.save()
    print(f"{len(ours)} error rates, correlation {correlation(ours, theirs):.3f}")
    print(f"means: ours {fmean(ours):.1f}, gnubg's {fmean(theirs):.1f}")


if __name__ == "__main__":
    main()
