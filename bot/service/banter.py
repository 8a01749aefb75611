"""Stock phrases between the two players of a match, for their pages. Nothing is stored."""

from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store.matches import Match

PHRASES = (
    "good-dice",
    "well-played",
    "what-luck",
    "ouch",
    "sixes",
    "cursed",
    "thinking",
    "cold-coffee",
    "gammon",
    "laugh",
    "good-game",
    "my-treat",
)
"""The catalogue's `web-banter-<phrase>` puts each into its reader's language."""


def say(service: Kernel, match: Match, user_id: int, phrase: str) -> int:
    """The speaker's side, if the phrase may be passed on to the other's page."""
    if (side := match.side_of(user_id)) is None:
        raise Refusal("not-playing")
    if phrase not in PHRASES:
        raise Refusal("unknown-button")
    if not service.listeners.presence.sees(match.players[1 - side], match):
        raise Refusal("nobody-hears")
    service.limits.spend(user_id, "banter")
    return side
