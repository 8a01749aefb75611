"""Positions on which the fast move generators are held equal to the rules core."""

from tests.support.games import random_turns

RARE = {
    "portes": [
        "2 | 24 6x14",
        "2 1 | 19 6x14",
        "bar 6x2 5x2 4x2 3x2 2x2 1x4 | bar 6x2 5x2 4x2 3x2 2x2 1x4",
    ],
    "plakoto": [
        "24p 4 2x13 | 24 20x13 1",
        "6x12 5x2 3p | 24x14 22",
        "24 20x13 1 | 24p 4 2x13",
    ],
    "fevga": [
        "24x15 | 24x15",
        "24x9 18 17 16 15 14 13 | 7x15",
        "24x10 23 22 21 20 1 | 24x10 6 5 4 3 2",
    ],
}


def varied_positions(game):
    """Some from random play, and some for rules that random play seldom meets."""
    played = [position for position, *_ in random_turns(game, seed=11, games=4)]
    return played[:: 1 + len(played) // 100] + [game.parse_position(p) for p in RARE[game.key]]
