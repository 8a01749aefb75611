"""Why someone could not get in: a line for the host's log, and a cause for the page to explain."""

import json
import logging
import re
from contextlib import suppress
from typing import Literal

from aiohttp import web

from bot.service import Refusal
from bot.service.kernel.limits import Limit, Limits

log = logging.getLogger(__name__)

RATE = Limit(burst=3, every=600)
"""Of lines about each cause, as anyone can cause most of them."""

Cause = Literal[
    "origin",
    "off",
    "client",
    "consent",
    "code",
    "secret",
    "instance",
    "absent",
    "discord",
    "busy",
    "refused",
    "storage",
]

_FAILED = "Someone could not sign in to the Activity: "
_LINES: dict[Cause, str] = {
    "origin": "A page was refused for its origin, {}. Set PORTES_URL to the address that players "
    "open, and have the proxy pass on the Origin header as it is.",
    "off": _FAILED + "DISCORD_CLIENT_SECRET is not set. Set it, or turn Activities off.",
    "client": _FAILED + "their page says that the Discord client did not greet it.",
    "consent": _FAILED + "their page says that consent was refused. If it always is, "
    "see that your application's OAuth2 page has a Redirect.",
    "code": _FAILED + "Discord rejected their code (invalid_grant), as one that is used, expired "
    "or another application's.",
    "secret": _FAILED + "Discord rejected DISCORD_CLIENT_SECRET (invalid_client). "
    "Copy it again from your application's OAuth2 page.",
    "instance": _FAILED + "Discord knows no such instance of this application's Activity.",
    "absent": _FAILED + "Discord does not list them in that instance.",
    "discord": _FAILED + "Discord gave no usable answer ({}).",
    "busy": _FAILED + "there are too many sign-ins.",
    "refused": _FAILED + "they were refused a key ({}).",
    "storage": _FAILED + "{}",
}


class Troubles:
    def __init__(self) -> None:
        self._limits = Limits(dict.fromkeys(_LINES, RATE))

    def note(self, cause: Cause, detail: object = "") -> None:
        """The detail must be fit for the log."""
        with suppress(Refusal):
            self._limits.spend(0, cause)
            log.warning("%s", _LINES[cause].format(detail))

    def refuse(self, kind: type[web.HTTPError], cause: Cause, detail: object = "") -> web.HTTPError:
        """Note it, and return what to raise. The detail stays out of that."""
        self.note(cause, detail)
        return kind(text=json.dumps({"cause": cause}), content_type="application/json")


def harmless(origin: str | None) -> str:
    """A stranger writes the header, so it is repeated only if it is just an origin."""
    if origin is None:
        return "none"
    return origin if re.fullmatch(r"null|https?://[a-z0-9.:\[\]_-]{1,100}", origin) else "misshapen"
