"""What `portes check --online` asks Discord about the application. It changes nothing there."""

import asyncio
from collections.abc import AsyncIterator

import aiohttp
import discord
from discord.http import Route

from bot.config import Config, ConfigError
from bot.hosting import installs
from bot.hosting.findings import Finding
from bot.reaching import UnreachableError, logged_in
from cogs.plumbing import calls

_SERVERS_A_PAGE = 200
_SERVERS_NAMED = 5


async def findings(settings: Config) -> AsyncIterator[Finding]:
    subject = "Token"
    try:
        async with logged_in(settings.well_shaped_token()) as client:
            application = client.application
            assert application
            yield Finding("ok", subject, f"Discord knows it, as that of {application.name!r}.")
            subject = "Discord"
            yield await _secret(client, settings.client_secret)
            if settings.client_secret:
                yield _activity(application, settings)
            yield _taps(application)
            yield _installs(application)
            yield await _permissions(client, installs.invite_link(application))
    except (ConfigError, UnreachableError) as error:
        yield Finding("FIX", subject, str(error))


async def _secret(client: discord.Client, secret: str) -> Finding:
    if not secret:
        return Finding(
            "note", "Secret", "DISCORD_CLIENT_SECRET is not set. Only the Activity needs it."
        )
    form = {
        "client_id": str(client.application_id),
        "client_secret": secret,
        "grant_type": "client_credentials",
        "scope": "identify",
    }
    # Not through discord.py, which would send the bot's token, and can log what it sends.
    async with (
        asyncio.timeout(calls.TIMEOUT),
        aiohttp.ClientSession(headers={"User-Agent": client.http.user_agent}) as session,
        session.post(f"{Route.BASE}/oauth2/token", data=form) as response,
    ):
        if response.status == 200:
            return Finding("ok", "Secret", "Discord accepts it.")
    if response.status in (400, 401):
        text = (
            "Discord rejected DISCORD_CLIENT_SECRET. "
            "Copy it again from your application's OAuth2 page."
        )
    else:
        text = f"Discord answered with error {response.status}. Check again later."
    return Finding("FIX", "Secret", text)


def _activity(application: discord.AppInfo, settings: Config) -> Finding:
    needs = {
        "set PORTES_URL": settings.url,
        "tick Enable Activities under Activities, Settings": application.flags.embedded,
        "add the redirect https://127.0.0.1 under OAuth2": application.redirect_uris,
    }
    if steps := [step for step, done in needs.items() if not done]:
        text = f"It cannot open until you {', and '.join(steps)}. To do without, unset the secret."
        return Finding("FIX", "Activity", text)
    return Finding("ok", "Activity", "It is enabled. Its URL mapping cannot be seen from here.")


def _taps(application: discord.AppInfo) -> Finding:
    if not application.interactions_endpoint_url:
        return Finding("ok", "Taps", "No interactions URL takes them away.")
    return Finding(
        "FIX",
        "Taps",
        "Discord sends every command and tap to an Interactions Endpoint URL, and none here. "
        "Clear that field on your application's General Information page.",
    )


def _installs(application: discord.AppInfo) -> Finding:
    if application.bot_require_code_grant:
        text = "No invite link works. Turn off Requires OAuth2 Code Grant on the Bot page."
        return Finding("FIX", "Installs", text)
    remedy = "Run `portes setup`, accept the install settings, and restart the bot."
    if trouble := installs.trouble_for_servers(application):
        return Finding("FIX", "Installs", f"As it is set, {trouble}. {remedy}")
    if not application.user_integration_config:
        return Finding("note", "Installs", f"People cannot add the app for their DMs. {remedy}")
    return Finding("ok", "Installs", "Servers and people can add the app.")


async def _permissions(client: discord.Client, invite: str) -> Finding:
    servers = page = await calls.call(client.http.get_guilds(_SERVERS_A_PAGE, with_counts=False))
    while len(page) == _SERVERS_A_PAGE:
        page = await calls.call(
            client.http.get_guilds(_SERVERS_A_PAGE, after=page[-1]["id"], with_counts=False)
        )
        servers = servers + page
    if not servers:
        return Finding("note", "Permissions", f"The bot is in no server. Invite it with {invite}")
    short = [
        f"{server['name']!r} withholds {', '.join(missing)}"
        for server in servers
        if (missing := installs.lacking(discord.Permissions(int(server.get("permissions", 0)))))
    ]
    if not short:
        text = f"Every server ({len(servers)}) grants them all. A channel may still withhold some."
        return Finding("ok", "Permissions", text)
    if len(short) > _SERVERS_NAMED:
        short[_SERVERS_NAMED:] = [f"and {len(short) - _SERVERS_NAMED} more"]
    remedy = f"Give them to the bot's role, or invite it again with {invite}"
    return Finding("FIX", "Permissions", f"{'; '.join(short)}. {remedy}")
