"""Which matches between people move ratings."""

from bot.rules.match import MatchState
from bot.service import timing
from bot.store import Reader, matches, players
from bot.store.matches import Match, Unrated

FEWEST_PLAYS = 3
"""That each side must have chosen."""
MOST_A_DAY = 3
"""Between the same two people, in any 24 hours."""


async def objection_beforehand(db: Reader, match: Match, now: float) -> Unrated | None:
    """Why a match that has not been agreed yet would be unrated, if it were now."""
    if match.level or match.unrated:
        return match.unrated  # A card that said "unrated" is kept to.
    for player in filter(None, match.players):
        if (await players.restrictions(db, player.id)).barred:
            return "barred"
    if match.black:
        count = await matches.count_rated(db, match.white.id, match.black.id, now - timing.DAY)
        if count >= MOST_A_DAY:
            return "repeat"
    return None


def objection_at_the_end(match: Match, state: MatchState) -> Unrated | None:
    too_short = not match.level and min(state.chosen) < FEWEST_PLAYS
    return match.unrated or ("short" if too_short else None)
