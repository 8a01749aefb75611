"""Who may look at a match: its players, from anywhere, and the others in its circle.

Nobody else learns even that it exists, unless a player shares its replay.
"""

from bot.service.kernel.refusal import Refusal
from bot.store.links import Link
from bot.store.matches import Match


def in_circle(match: Match | None, circle_id: int) -> Match:
    """Nobody but its player learns of a private match, not even a manager."""
    if match is None or match.circle_id != circle_id or match.private:
        raise Refusal("no-such-match")
    return match


def for_person(match: Match | None, circle_id: int, user_id: int) -> Match:
    if match is not None and match.side_of(user_id) is not None:
        return match
    return in_circle(match, circle_id)


def may_post(match: Match, circle_id: int) -> bool:
    """Whether it may be shown to everyone here. Elsewhere that would tell where two people play."""
    return not match.is_imported and (match.circle_id == circle_id or match.level is not None)


def may_open(link: Link, match: Match | None) -> bool:
    """A link opens its person's own matches, and the one that they were looking at.

    That one stays open to a watcher only while it is played where they saw it, or once it is
    finished, when anyone in the circle may replay it. A link to an exercise opens only matches
    with the house that began after it was made, as it can start those.
    """
    if match is None:
        return False
    is_own = match.side_of(link.user_id) is not None
    if link.exercise:
        return is_own and match.level is not None and link.was_made_by(match.offered_at)
    if is_own:
        return True
    in_view = link.channel_id in (match.place, match.channel_id) or match.status == "finished"
    is_the_one = (match.id, match.circle_id) == (link.match_id, link.circle_id)
    return is_the_one and in_view and not match.private


def check_may_open(link: Link, match: Match | None) -> None:
    if not may_open(link, match):
        raise Refusal("not-yours-to-open")
