"""What the two sides of a match are called."""

import unicodedata

from bot.locales import HouseName, Words
from bot.store.matches import Match


def clean(text: str) -> str:
    """One line, with no control characters to hide text or turn it round. Fit for labels."""
    if text.isprintable():
        return " ".join(text.split())
    kept = (
        c
        for c in text
        if c.isspace() or c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def short(text: str, most: int) -> str:
    """At most so many characters, with an ellipsis if it had to be cut."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def plain_names(words: Words, match: Match, most: int = 100) -> tuple[str, str]:
    """White's and Black's. A person's is cut to so many characters, but never the word "guest"."""

    def name(side: int) -> str:
        if player := match.players[side]:
            if not player.name:
                return words("forgotten" if player.name is None else "unnamed")
            shown = clean(player.name) or "?"
            if player.is_guest:
                return words("guest", name=short(shown, most - len(words("guest", name=""))))
            return short(shown, most)
        if match.level:
            return HouseName(words("house", level=words(f"level-{match.level}")))
        return words("anyone" if match.is_open_to_anyone else "a-guest")

    return name(0), name(1)
