"""Who may look at a match. Nobody outside its circle learns even that it exists."""

from bot.service.kernel.refusal import Refusal
from bot.store.links import Link
from bot.store.matches import Match


def in_circle(match: Match | None, circle_id: int, *, private_too: bool = False) -> Match:
    if match is None or match.circle_id != circle_id or (match.private and not private_too):
        raise Refusal("no-such-match")
    return match


def for_person(match: Match | None, circle_id: int, user_id: int) -> Match:
    """Nobody but its player learns of a private match, not even a manager."""
    is_own = match is not None and match.side_of(user_id) is not None
    return in_circle(match, circle_id, private_too=is_own)


def may_open(link: Link, match: Match | None) -> bool:
    """A link opens its person's own matches in its circle, and the one that they were looking at.

    That one stays open to a watcher only while it is played where they saw it, or once it is
    finished, when anyone in the circle may replay it. A link to an exercise opens only matches
    with the house that began after it was made, as it can start those.
    """
    if match is None or match.circle_id != link.circle_id:
        return False
    is_own = match.side_of(link.user_id) is not None
    if link.exercise:
        return is_own and match.level is not None and link.was_made_by(match.offered_at)
    if is_own:
        return True
    in_view = link.channel_id in (match.place, match.channel_id) or match.status == "finished"
    return match.id == link.match_id and in_view and not match.private


def check_may_open(link: Link, match: Match | None) -> None:
    if not may_open(link, match):
        raise Refusal("not-yours-to-open")
