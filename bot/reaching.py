"""Why Discord, or any other address, could not be reached, in words for whoever hosts the bot."""

import ssl
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import aiohttp
import discord

from bot.config import ConfigError
from cogs.plumbing.calls import call


class UnreachableError(Exception):
    """Discord could not be reached just now. Starting again later may work."""


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure of Discord's into `UnreachableError`, or `ConfigError` if it will last."""
    try:
        yield
    except discord.LoginFailure as error:
        raise ConfigError(
            "Discord rejected DISCORD_TOKEN. Reset the token on your application's Bot page, "
            "and give the new one to `portes setup`."
        ) from error
    except aiohttp.ClientConnectorCertificateError as error:
        require_root_certificates()
        raise UnreachableError(
            f"Discord's certificate is not trusted ({distrust(error)}). Check this machine's date. "
            "If a proxy or an antivirus opens its traffic, set SSL_CERT_FILE to their certificate."
        ) from error
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise UnreachableError(
            f"Discord cannot be reached ({type(error).__name__}). "
            "Check this machine's network, and start again."
        ) from error
    except discord.RateLimited as error:
        raise UnreachableError(
            f"Discord is limiting this machine. Start again in {error.retry_after:.0f} seconds."
        ) from error
    except discord.ConnectionClosed as error:
        raise UnreachableError(
            f"Discord closed the connection with code {error.code}. Start again; "
            "if the token was reset, put the new one in .env first."
        ) from error
    except discord.HTTPException as error:
        raise UnreachableError(
            f"Discord answered with error {error.status}. "
            "See https://discordstatus.com, and start again later."
        ) from error


def distrust(error: aiohttp.ClientConnectorCertificateError) -> str:
    """OpenSSL's reason, such as "certificate has expired"."""
    return str(getattr(error.certificate_error, "verify_message", "no reason given")).rstrip(".")


def require_root_certificates() -> None:
    # Those in a folder are loaded only when needed, so the context does not count them.
    folder = ssl.get_default_verify_paths().capath
    if ssl.create_default_context().get_ca_certs() or (folder and any(Path(folder).glob("*.0"))):
        return
    remedy = (
        'Run "Install Certificates.command", in Python\'s folder under Applications'
        if sys.platform == "darwin"
        else "Install the system's ca-certificates package"
    )
    raise ConfigError(
        "This Python has no root certificates, so it can trust no HTTPS address, Discord's "
        f"included. {remedy}, or set SSL_CERT_FILE to a file of them."
    )


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.Client]:
    """A client that never joins the gateway, and so takes no taps from a running bot."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(
        intents=discord.Intents(guilds=True), max_ratelimit_timeout=30
    ) as client:
        with explained():
            await call(client.login(token))
            yield client
