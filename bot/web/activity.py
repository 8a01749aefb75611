"""The page inside Discord, where it has no link: it gets its key by signing in.

Nothing that the page says is believed. Discord is asked who the person is, and where.
"""

import asyncio
import re
from typing import NamedTuple, Protocol

from aiohttp import web
from cachetools import TTLCache

from bot.service import Refusal, Service, finding, links, reach
from bot.service.kernel import timing
from bot.service.kernel.limits import Limit, Limits
from bot.service.pairing import Venue
from bot.store import StorageError
from bot.web.asking import Asked, MalformedMessageError
from bot.web.trouble import Cause, Troubles

CLIENTS = frozenset(
    f"https://{channel}{domain}"
    for channel in ("", "ptb.", "canary.")
    for domain in ("discord.com", "discordapp.com")
)
"""The origins of Discord's desktop and web clients."""
NOTE_LIFE = 300
"""Seconds. It leaves time to read Discord's request for consent."""
BODY_PATIENCE = 5
RATES = {"everyone": Limit(burst=60, every=0.2), "person": Limit(burst=6, every=10)}
"""Discord bans an address for 10,000 bad requests in ten minutes. Strangers can cause 3,060."""
_SEEN_BY_THE_PAGE: dict[str, Cause] = {"no-client": "client", "no-consent": "consent"}
"""Failures that come before there is a code, by the type of the message that reports them."""


class Account(NamedTuple):
    user_id: int
    token: str
    """The person's own OAuth2 token, with which the page may ask their client for its language."""
    name: str = ""


class Instance(NamedTuple):
    """One running copy of the Activity, which everyone in its channel shares."""

    guild_id: int | None
    """None in a direct message."""
    channel_id: int
    users: frozenset[int]


class NoAnswerError(Exception):
    """Discord could not be asked. The message is fit for the log."""


class WrongSecretError(NoAnswerError):
    """Discord rejected the application's own secret."""


class Discord(Protocol):
    """What signing in asks of Discord. Each call ends in good time, or raises `NoAnswerError`."""

    async def account(self, code: str) -> Account | None:
        """Whose authorization code this is; None if it is not a good one."""

    async def instance(self, instance_id: str) -> Instance | None:
        """None if our Activity has no such instance."""


class Activity:
    def __init__(self, service: Service, discord: Discord, troubles: Troubles) -> None:
        self._troubles = troubles
        self._service = service
        self._discord = discord
        self._limits = Limits(RATES)
        self._notes: TTLCache[int, int] = TTLCache(10_000, NOTE_LIFE, lambda: timing.steady())
        service.listeners.forgetters.append(self.drop_note)

    def note(self, user_id: int, match_id: int) -> None:
        """A launch carries nothing with it, so the match that it is for is noted beforehand."""
        self._notes[user_id] = match_id

    def drop_note(self, user_id: int) -> None:
        self._notes.pop(user_id, None)

    async def sign_in(self, request: web.Request) -> web.Response:
        """Answers with the person's token, a key, and the match to show if there is one."""
        asked = await _read(request)
        if cause := _SEEN_BY_THE_PAGE.get(asked.type):
            self._troubles.note(cause)
            return web.Response(status=204)
        code, instance_id = _credentials(asked)
        refuse = self._troubles.refuse
        try:
            account, venue = await self._verify(code, instance_id)
            user_id = account.user_id
            match_id = await self._choose_match(user_id, venue)
            key = await links.issue(self._service, user_id, venue, match_id, account.name)
        except Refusal as refusal:
            if refusal.reason == "slow-down":
                raise refuse(web.HTTPTooManyRequests, "busy") from None
            raise refuse(web.HTTPForbidden, "refused", refusal.reason) from None
        except WrongSecretError:
            raise refuse(web.HTTPServiceUnavailable, "secret") from None
        except NoAnswerError as error:
            raise refuse(web.HTTPServiceUnavailable, "discord", error) from None
        except StorageError as error:
            raise refuse(web.HTTPServiceUnavailable, "storage", error) from None
        self.drop_note(user_id)
        answer = {"token": account.token, "key": key, "match": match_id}
        return web.json_response(answer, headers={"Cache-Control": "no-store"})

    async def _verify(self, code: str, instance_id: str) -> tuple[Account, Venue]:
        # Behind two proxies, a stranger's address is not known, so all share one allowance.
        self._limits.spend(0, "everyone")
        account = await self._discord.account(code)
        if account is None:
            raise self._troubles.refuse(web.HTTPForbidden, "code")
        self._limits.spend(account.user_id, "person")
        instance = await self._discord.instance(instance_id)
        if instance is None or account.user_id not in instance.users:
            raise self._troubles.refuse(web.HTTPForbidden, "absent" if instance else "instance")
        where = instance.guild_id, instance.channel_id
        return account, await reach.venue_at(self._service, account.user_id, *where)

    async def _choose_match(self, user_id: int, venue: Venue) -> int | None:
        """The noted match, unless that cannot be opened from here; else the likeliest."""
        service, noted_id = self._service, self._notes.get(user_id)
        noted = await finding.by_number(service, noted_id) if noted_id else None
        if noted and links.may_issue(user_id, venue, noted):
            return noted.id
        match = await finding.to_look_at(service, venue.guild_id, venue.channel_id, user_id)
        return match.id if match else None


async def _read(request: web.Request) -> Asked:
    """The application limits the body's size."""
    try:
        async with asyncio.timeout(BODY_PATIENCE):
            body = await request.read()
        return Asked(body.decode(errors="replace"))
    except (MalformedMessageError, TimeoutError, ConnectionError):
        raise web.HTTPBadRequest from None


def _credentials(asked: Asked) -> tuple[str, str]:
    """The code and the instance's id."""
    try:
        code, instance_id = asked.text("code"), asked.text("instance")
    except MalformedMessageError:
        raise web.HTTPBadRequest from None
    # The id becomes part of an address that the bot calls with its own token.
    if not re.fullmatch(r"[!-~]{1,500}", code) or not re.fullmatch(
        r"(?a)[\w-]{1,200}", instance_id
    ):
        raise web.HTTPBadRequest
    return code, instance_id
