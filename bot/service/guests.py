"""People with no Discord account, who come by an invitation's link and play on the touch board.

A guest is a person like any other, with an id of our own making. They are seated only opposite
their inviter, so their key opens nothing else.
"""

import re

from bot.clock import DAY
from bot.rules.match import MatchState
from bot.service import invitations, links, privacy
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store import matches, players
from bot.store.matches import Match

ERASURE_JOB = "guest"
KEPT_FOR = 7 * DAY
"""A guest's name and key, after their last match or rematch offer has ended."""
LONGEST_NAME = 24
_INVISIBLE = " \u200d\u115f\u1160\u2800\u3164\uffa0"
"""What a cleaned name may still hold: spaces, the joiner inside an emoji, and blank letters."""


async def join(service: Kernel, token: str, name: str, key: str) -> int:
    """Take the seat, and return the match's id. A front end then salts its dice.

    The guest's page makes up the `key`, so that a lost answer cannot lose them the seat.
    """
    if len(name) > LONGEST_NAME or not name.strip(_INVISIBLE):
        raise Refusal("guest-name", most=LONGEST_NAME)
    if not re.fullmatch(r"[0-9a-f]{64}", key):
        raise Refusal("invitation-closed")
    async with service.change() as change:
        match = await invitations.waiting(service, change.tx, token)
        user_id = players.guest_id(match.id)
        async with service.within(change, match.id) as locked:
            locked.seat_a_guest(await players.enrol(change.tx, match.circle_id, user_id, name))
            locked.note_agreed()
            locked.agree()
        await links.issue_for_a_guest(change, user_id, match, key)
    return match.id


async def erase(service: Kernel, user_id: int) -> None:
    """At the guest's own request. Anyone else has /forget, which Discord vouches for."""
    if not players.is_guest(user_id):
        raise Refusal("unknown-button")
    await privacy.forget(service, user_id)


async def plan_erasure(change: Change, match: Match, state: MatchState) -> None:
    """Start the countdown afresh whenever a guest's match or rematch offer ends."""
    for player in match.players:
        if player and player.user_id and player.is_guest:
            change.plan(ERASURE_JOB, player.user_id, change.now + KEPT_FOR)


async def erase_if_idle(service: Kernel, user_id: int) -> None:
    """The job. They did not ask for this, so replay links outlast it, without their name."""
    if not await matches.open_for(service.db, user_id):
        await privacy.forget(service, user_id, unshare=False)
