"""Making a challenge into a link, for someone with no Discord account. `guests` lets them in."""

import hmac

from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store import Reader, circles, matches
from bot.store.matches import Match

MOST_OPEN = 5
"""Of one person's, anywhere."""


async def check_allowed(service: Kernel, db: Reader, circle_id: int) -> None:
    if not service.listeners.presence.has_pages:
        raise Refusal("links-need-touch-board")
    if not (await circles.get(db, circle_id)).invitations:
        raise Refusal("invitations-off")


async def check_one_more(service: Kernel, db: Reader, circle_id: int, user_id: int) -> None:
    await check_allowed(service, db, circle_id)
    if await matches.count_invitations(db, user_id) >= MOST_OPEN:
        raise Refusal("too-many-invitations", most=MOST_OPEN)
    service.limits.spend(user_id, "invitation")


async def token_for(service: Kernel, match_id: int, user_id: int) -> str:
    """The same each time. From the first, nobody but a guest can accept the challenge."""
    async with service.locked(match_id) as locked:
        match, tx = locked.match, locked.change.tx
        if match.white.user_id != user_id:
            raise Refusal("not-your-invitation")
        if match.status != "offered" or match.black:
            raise Refusal("challenge-closed")
        if match.is_open_to_anyone:
            await check_one_more(service, tx, match.circle_id, user_id)
            locked.keep_for_a_guest()
        else:
            await check_allowed(service, tx, match.circle_id)
        return _token(match)


async def look(service: Kernel, token: str) -> Match:
    return await waiting(service, service.db, token)


async def waiting(service: Kernel, db: Reader, token: str) -> Match:
    """The challenge that this token can accept. Raises `Refusal` if there is none."""
    number, _, _ = token.partition("-")
    is_number = number.isascii() and number.isdigit() and len(number) < 16
    match = await matches.with_secret(db, int(number)) if is_number else None
    if not (match and token.isascii() and hmac.compare_digest(token, _token(match))):
        raise Refusal("invitation-closed")
    if match.origin == "invitation" and match.black and match.black.user_id:
        raise Refusal("invitation-taken")
    if (match.origin, match.status) != ("invitation", "offered"):
        raise Refusal("invitation-closed")
    await check_allowed(service, db, match.circle_id)
    return await matches.get(db, match.id) or match


def _token(match: Match) -> str:
    """It follows from the dice secret, which stays hidden for as long as the seat is free."""
    return f"{match.id}-{hmac.digest(match.secret.encode(), b'invitation', 'sha256').hex()[:32]}"
