"""Who a page is, by its first message: a key's holder, an invited guest, or a replay's reader."""

import math
from typing import NamedTuple

from bot.clock import DAY
from bot.locales import Words
from bot.service import Refusal, Service, guests, invitations, links, sharing, starting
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
    try:
        return Arrival(await links.redeem(service, key))
    except Refusal:
        if token is None:
            reason = "guest-gone" if hello.flag("guest") else "link-dead" if key else "no-key"
            raise Refusal(reason) from None
    problem = ""
    if (name := hello.optional_text("name")) is not None:
        try:
            await starting.begun(service, await guests.join(service, token, clean(name), key))
            return Arrival(await links.redeem(service, key))
        except Refusal as refusal:
            if refusal.reason != "guest-name":
                raise
            problem = refusals.explain(words, refusal)
    match = await invitations.waiting(service, service.db, token)
    return {
        "type": "invitation",
        "title": words("invitation-title", name=plain_names(words, match)[0]),
        "terms": terms_of(words, match),
        "note": words("invitation-note", days=guests.KEPT_FOR // DAY),
        "longest": guests.LONGEST_NAME,
        "problem": problem,
    }
