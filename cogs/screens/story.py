"""What a player has missed, as the lines of a message."""

from collections.abc import Sequence

from bot.locales import Words
from bot.rules.events import Opened
from bot.rules.match import Entry, TurnTaken
from bot.telling import story
from cogs.screens.names import DISCS, escape


def tell(words: Words, entries: Sequence[Entry], names: story.Names, room: int) -> list[str]:
    """A line for each entry. If they do not fit in `room` characters, the earliest are counted."""
    lines: list[str] = []
    explained: set[str] = set()
    for index, entry in reversed(list(enumerate(entries))):
        line = _line(words, entry, names)
        cause = story.limit_of(entry) if isinstance(entry, TurnTaken) else None
        if cause and cause not in explained:
            explained.add(cause)
            line += " " + words(f"cause-{cause}")
        room -= len(line) + 1
        if room < 0:
            return [words("story-earlier", count=index + 1), *lines]
        lines.insert(0, line)
    return lines


def _line(words: Words, entry: Entry, names: story.Names) -> str:
    if isinstance(entry, Opened):
        return story.opening_line(words, entry, names)
    if isinstance(entry, TurnTaken):
        play = escape(str(entry.play))
        return f"{DISCS[entry.side]} {story.turn_line(words, entry, names[entry.side], play)}"
    return story.result_line(words, entry, names)
