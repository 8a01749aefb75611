"""Time the house of whichever release is in the working directory. `tools.arena` runs this file.

It reads turns as JSON and writes the seconds that each took, and uses only public names.
"""

import json
import sys
import time

from bot.house import Score, choose, judge_turn
from bot.rules import GAMES


def main() -> None:
    job = json.load(sys.stdin)
    game, seconds = GAMES[job["game"]], []
    choose(game, game.start, (3, 1))
    judge_turn(game, game.start, (3, 1), game.legal_plays(game.start, (3, 1))[0], Score(1, 1))
    for text, (high, low), written, needs in job["turns"]:
        position = game.parse_position(text)
        play = next(p for p in game.legal_plays(position, (high, low)) if str(p.result) == written)
        began = time.process_time()
        if job["test"] == "review":
            judge_turn(game, position, (high, low), play, Score(*needs))
        else:
            choose(game, position, (high, low))
        seconds.append(time.process_time() - began)
    json.dump(seconds, sys.stdout)


if __name__ == "__main__":
    main()
