"""How many taps a turn it takes to enter the real games' plays, with Confirm and without."""

import argparse
from statistics import fmean

from bot.locales import words_for
from bot.rules import GAMES, Position, Turn
from bot.service.turns import as_taps
from cogs.screens.keypad import Draft, Route, keypad, read_taps
from tools.corpus import dice_of, real_games


def drafted(turn: Turn, code: str, page: int = 0) -> Draft:
    """The draft that a button carries."""
    return Draft(as_taps(turn, read_taps(code)), page)


def taps_needed(turn: Turn, wanted: Position) -> int:
    """Tapping the first button that leads to the wanted result, turning the page if none does.

    Confirm is not counted.
    """
    draft, taps = Draft(), 0
    while turn.objection(turn.follow(draft.steps)):
        buttons = [
            button
            for row in keypad(words_for("en"), Route.to_match(1, 1), turn, draft)
            for button in row
        ]
        onward = (
            drafted(turn, str(button.arguments[2]), int(button.arguments[3]))
            for button in buttons
            if button.label != "Undo"
        )
        draft = next(d for d in onward if wanted in (play.result for play in turn.plays(d.steps)))
        taps += 1
    return taps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="only the first so many")
    games = real_games()[: parser.parse_args().games]
    game, counts = GAMES["portes"], []
    for row in (turn for record in games for turn in record["turns"]):
        turn = Turn(game, game.parse_position(row["position"]), dice_of(row))
        forced = len(turn.results) == 1
        counts.append(0 if forced else taps_needed(turn, game.parse_position(row["result"])))
    for way, confirm in (("With Confirm", 1), ("Without", 0)):
        taps = [count + confirm for count in counts if count]
        print(
            f"{way}: {sum(taps) / len(counts):.2f} taps a turn over {len(counts)} turns; "
            f"{fmean(taps):.2f} over those with a choice, and {max(taps)} at most"
        )


if __name__ == "__main__":
    main()
