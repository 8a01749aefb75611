"""Commands that can be tapped."""

import re
from collections.abc import Mapping


def tappable(text: str, ids: Mapping[str, int]) -> str:
    """Turn each `/command` or `/group subcommand` that has an id into a mention of it.

    Only for the catalogue's own sentences, as a person's name could look like a command.
    """
    if not ids:
        return text
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return re.sub(rf"(?<!\S)/({names})\b", lambda found: f"<{found[0]}:{ids[found[1]]}>", text)
