"""People's names, and other text of theirs, made harmless."""

import re

from bot.locales import Words
from bot.store.matches import Match
from bot.telling.names import clean, plain_names

DISCS = "⚪", "⚫"


def escape(text: str) -> str:
    """For a message's text, where it must not become markdown, a link, an emoji or a mention."""
    marked = re.sub(r"[\\*_~|`<>#\[\]:]", r"\\\g<0>", text)
    # Discord finds mentions and addresses such as discord.gg/abc whatever is escaped in them, so
    # a space of no width breaks them up.
    return re.sub(r"@|[.。．｡](?=\w)", "\\g<0>\u200b", marked)


def bold_names(words: Words, match: Match) -> tuple[str, str]:
    white, black = plain_names(words, match)
    return bold(white), bold(black)


def bold(name: str) -> str:
    """Of the same type as `name`, so that the house's is still known for the house's."""
    return type(name)(f"**{escape(clean(name)) or '?'}**")
