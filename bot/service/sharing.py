"""Links that show a finished match to anyone, to read only.

Each player has their own. It names its maker, and names the other player only with their consent.
"""

import secrets
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.service import finding
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store import shares
from bot.store.matches import Match
from bot.store.players import Player, is_guest
from bot.store.shares import Share


class Sharing(NamedTuple):
    """How it stands for one player."""

    match: Match
    own: Share
    names_rival: bool


class Shared(NamedTuple):
    """What a link shows."""

    share_id: int
    match: Match
    """With no id of Discord's, and with an empty name where it is withheld."""
    side: int
    """Its maker's."""


async def choose(
    service: Kernel,
    match_id: int,
    user_id: int,
    *,
    linked: bool | None = None,
    consents: bool | None = None,
) -> Sharing:
    """What is not given stays as it was. A link that was withdrawn never comes back."""
    service.limits.spend(user_id, "review")
    async with service.change() as change:
        match = await finding.finished(service, match_id)
        if (side := match.side_of(user_id)) is None:
            raise Refusal("not-yours-to-share")
        if match.is_imported:
            raise Refusal("imported-is-private")
        rival = match.players[1 - side]
        # A guest's name is also erased unasked, which must not keep their inviter from sharing.
        rival_was_a_guest = match.origin == "invitation" and not is_guest(user_id)
        if linked and rival and rival.user_id is None and not rival_was_a_guest:
            raise Refusal("rival-forgotten")
        old = own = await shares.of_side(change.tx, match_id, side)
        if linked is not None:
            own = own._replace(token=(own.token or secrets.token_hex(16)) if linked else None)
        if consents is not None:
            own = own._replace(consents=consents)
        await shares.save(change.tx, own)
        if (old.token and not own.token) or old.consents != own.consents:
            _tell(change, match_id)
        return Sharing(match, own, (await shares.of_side(change.tx, match_id, 1 - side)).consents)


async def read(service: Kernel, token: str) -> Shared:
    """Raises `Refusal` for a link that is altered or dead, without saying which."""
    share = await shares.by_token(service.db, token) if token.isascii() else None
    if share is None:
        raise Refusal("replay-gone")
    match = await finding.finished(service, share.match_id)
    consents = (await shares.of_side(service.db, match.id, 1 - share.side)).consents

    def shown(player: Player, side: int) -> Player:
        name = player.name if side == share.side or consents else None
        return Player(0, player.user_id if player.is_guest else None, name or "")

    seats = shown(match.white, 0), shown(match.black, 1) if match.black else match.seats[1]
    return Shared(share.id, replace(match, seats=seats), share.side)


async def forget(change: Change, user_id: int) -> None:
    """End every link to a match of the person's, whoever made it."""
    for match_id in {share.match_id for share in await shares.delete_for(change.tx, user_id)}:
        _tell(change, match_id)


def _tell(change: Change, match_id: int) -> None:
    change.after_commit += [partial(each, match_id) for each in change.listeners.unsharers]
