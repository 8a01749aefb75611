"""Which matches between people can move ratings. A match's policy says how long it must last."""

from bot.clock import DAY
from bot.store import Reader, matches, players
from bot.store.matches import Match, Unrated

MOST_A_DAY = 3
"""Between the same two people, in any 24 hours."""


async def objection_beforehand(db: Reader, match: Match, now: float) -> Unrated | None:
    """Why a match that has not been agreed yet would be unrated, if it were now."""
    if match.is_between_friends:
        return "guest" if match.origin == "invitation" else "chat"
    if match.level or match.unrated:
        return match.unrated  # A card that said "unrated" is kept to.
    for player in filter(None, match.players):
        if (await players.restrictions(db, player.id)).barred:
            return "barred"
    if match.black:
        count = await matches.count_rated(db, match.white.id, match.black.id, now - DAY)
        if count >= MOST_A_DAY:
            return "repeat"
    return None
