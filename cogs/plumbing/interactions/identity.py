"""Asking Discord who is at the Activity's page, and where. See `bot.web.activity.Discord`."""

import asyncio
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.web.activity import Account, Instance, NoAnswerError, WrongSecretError
from cogs.plumbing.calls import FAILURES, call, describe

TIMEOUT = 8.0
"""Seconds for each of the two questions. Someone is looking at an empty page meanwhile."""
_OAUTH_ERRORS = "invalid_request", "invalid_scope", "unauthorized_client", "unsupported_grant_type"
"""The rest of RFC 6749's. No other text of an answer is logged, as it might repeat the request."""


class Identity:
    def __init__(self, bot: discord.Client, client_secret: str) -> None:
        self._bot = bot
        self._client_secret = client_secret

    async def account(self, code: str) -> Account | None:
        # Not through discord.py, which would send the bot's token, and can log what it sends.
        try:
            async with asyncio.timeout(TIMEOUT), aiohttp.ClientSession() as session:
                session.headers["User-Agent"] = self._bot.http.user_agent
                token = await self._exchange(session, code)
                if token is None:
                    return None
                bearer = {"Authorization": f"Bearer {token}"}
                async with session.get(f"{Route.BASE}/users/@me", headers=bearer) as response:
                    user = await _json(response)
                name = user.get("global_name") or user.get("username", "")
                return Account(int(user["id"]), token, name)
        except (*FAILURES, KeyError, ValueError) as error:
            raise NoAnswerError(describe(error)) from None

    async def instance(self, instance_id: str) -> Instance | None:
        route = Route(
            "GET",
            "/applications/{application_id}/activity-instances/{instance_id}",
            application_id=self._bot.application_id,
            instance_id=instance_id,
        )
        try:
            found = await call(self._bot.http.request(route), TIMEOUT)
        except discord.NotFound:
            return None
        except FAILURES as error:
            raise NoAnswerError(describe(error)) from None
        location = found["location"]
        guild_id = int(location["guild_id"]) if location.get("guild_id") else None
        return Instance(guild_id, int(location["channel_id"]), frozenset(map(int, found["users"])))

    async def _exchange(self, session: aiohttp.ClientSession, code: str) -> str | None:
        form = {
            "client_id": str(self._bot.application_id),
            "client_secret": self._client_secret,
            "grant_type": "authorization_code",
            "code": code,
        }
        async with session.post(f"{Route.BASE}/oauth2/token", data=form) as response:
            if response.status not in (400, 401):
                return str((await _json(response))["access_token"])
            error = (await response.json()).get("error")
            if error == "invalid_grant":
                return None
            if error == "invalid_client":
                raise WrongSecretError
            raise NoAnswerError(error if error in _OAUTH_ERRORS else f"status {response.status}")


async def _json(response: aiohttp.ClientResponse) -> Any:
    if response.status != 200:
        raise NoAnswerError(f"status {response.status}")
    return await response.json()
