"""Who a page is, by its first message: a key's holder, an invited guest, or a replay's reader."""

import math
from contextlib import suppress
from typing import NamedTuple

from bot.clock import DAY
from bot.locales import Words
from bot.service import Refusal, Service, finding, guests, invitations, links, sharing, starting
from bot.service.sharing import Shared
from bot.store.links import Link
from bot.telling import refusals
from bot.telling.labels import terms_of
from bot.telling.names import clean, plain_names
from bot.web import shapes
from bot.web.asking import Asked

_READERS = -(2**40)
"""All who read one shared replay share one person's limits, under an id far below any guest's."""


class Arrival(NamedTuple):
    link: Link
    shared: Shared | None = None


async def arrival(service: Service, hello: Asked, words: Words) -> Arrival | shapes.Invitation:
    """An invitation is only shown until its page sends a name, so a look takes no seat."""
    if token := hello.optional_text("replay"):
        shared = await sharing.read(service, token)
        link = Link(_READERS - shared.share_id, 0, 0, shared.match.id, expires_at=math.inf)
        return Arrival(link, shared)
    key, token = hello.text("key"), hello.optional_text("invitation")
    if token is None:
        if not key:
            raise Refusal("no-key")
        return Arrival(await links.redeem(service, key))
    problem = ""
    if (name := hello.optional_text("name")) is not None:
        try:
            await guests.join(service, token, clean(name), key)
        except Refusal as refusal:
            if refusal.reason == "guest-name":
                problem = refusals.explain(words, refusal)
            # A join may be sent twice, and the seat then be this very key's.
            elif not await _link_of(service, key):
                raise
    if seat := await _link_of(service, key):
        for paired in await finding.own_matches(service, seat.user_id, "paired"):
            await starting.begun(service, paired.id)
        return Arrival(seat)
    match = await invitations.look(service, token)
    return {
        "type": "invitation",
        "title": words("invitation-title", name=plain_names(words, match)[0]),
        "terms": terms_of(words, match),
        "note": words("invitation-note", days=guests.KEPT_FOR // DAY),
        "longest": guests.LONGEST_NAME,
        "problem": problem,
    }


async def _link_of(service: Service, key: str) -> Link | None:
    with suppress(Refusal):
        return await links.redeem(service, key)
    return None
