"""A short fingerprint of a finished match, which Discord shows with its result."""

import base64
from hashlib import sha256

from bot.rules.match import MatchState

_LETTERS = 16
"""80 bits: too many for anyone to find other legal plays that give the same."""


def digest(state: MatchState, dice_hash: str, salt: str) -> str:
    """Of the terms, the dice and every play and forfeit. Not of the names, which can change."""
    game, length, opening = state.terms
    summary = f"{game} {length} {opening} {dice_hash} {salt} {state.trail}"
    letters = base64.b32encode(sha256(summary.encode()).digest()).decode()[:_LETTERS]
    return "-".join(letters[first : first + 4] for first in range(0, _LETTERS, 4))
