"""People's names, and other text of theirs, made harmless."""

import re
import unicodedata

from bot.locales import Words
from bot.store.matches import Match

DISCS = "⚪", "⚫"


def clean(text: str) -> str:
    """One line, with no control characters to hide text or turn it round. Fit for labels."""
    kept = (
        c
        for c in text
        if c.isspace() or c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())


def escape(text: str) -> str:
    """For a message's text, where it must not become markdown, a link, an emoji or a mention."""
    marked = re.sub(r"[\\*_~|`<>#\[\]:]", r"\\\g<0>", text)
    # Discord finds mentions and addresses such as discord.gg/abc whatever is escaped in them, so
    # a space of no width breaks them up.
    return re.sub(r"@|[.。．｡](?=\w)", "\\g<0>\u200b", marked)


def plain_names(words: Words, match: Match) -> tuple[str, str]:
    """White's and Black's."""

    def name(side: int) -> str:
        if player := match.players[side]:
            return words("forgotten") if player.name is None else clean(player.name) or "?"
        return (
            words("house", level=words(f"level-{match.level}")) if match.level else words("anyone")
        )

    return name(0), name(1)


def bold_names(words: Words, match: Match) -> tuple[str, str]:
    white, black = plain_names(words, match)
    return bold(white), bold(black)


def bold(name: str) -> str:
    return f"**{escape(clean(name)) or '?'}**"
