"""Whether a new challenge may ping. One that may not is posted all the same."""

from bot.clock import HOUR, MINUTE
from bot.store import Reader, circles, matches, players
from bot.store.matches import Match, Pings

MOST_AN_HOUR = 5
"""Pings for one person, of which each challenger may cause one."""
ROLE_INTERVAL = 10 * MINUTE
"""Between two pings of a server's role. Each challenger may cause one an hour."""


async def for_challenge(db: Reader, match: Match, now: float) -> Pings | None:
    if match.origin == "invitation" and (match.black is None or match.black.is_guest):
        return None
    if match.black and match.black.user_id:
        if not (await players.preferences(db, match.black.user_id)).pings:
            return None
        recent = await matches.pinging(db, match.circle_id, "invited", now - HOUR)
        senders = [m.white.id for m in recent if m.black and m.black.id == match.black.id]
        return None if match.white.id in senders or len(senders) >= MOST_AN_HOUR else "invited"
    if (await circles.get(db, match.circle_id)).role_id is None:
        return None
    for earlier in await matches.pinging(db, match.circle_id, "role", now - HOUR):
        if earlier.white.id == match.white.id or earlier.offered_at > now - ROLE_INTERVAL:
            return None
    return "role"
