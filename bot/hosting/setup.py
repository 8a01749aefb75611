"""`portes setup`: from a token to `.env` and an invite link."""

import asyncio
import getpass
import os
import sys

import discord

from bot import config
from bot.hosting import envfile, installs
from bot.reaching import UnreachableError, logged_in
from cogs.plumbing.calls import describe, is_final


def set_up() -> None:
    """The questions are asked outside the event loop, which would swallow a Ctrl-C."""
    saved = config.bare_token(config.saved_in(config.ENV_FILE).get("DISCORD_TOKEN", ""))
    overriding = config.bare_token(os.environ.get("DISCORD_TOKEN", ""))
    print(f"Press Reset Token on {config.WHERE_TOKENS_ARE}")
    keep = ", or press Enter to keep the present one" if saved or overriding else ""
    given = config.bare_token(_ask(f"Paste the token (it stays hidden){keep}: ", hidden=True) or "")
    token = given or saved or overriding
    if not token:
        raise config.ConfigError("No token was given. Run `portes setup` again, and paste one.")
    application = asyncio.run(_application(config.Config(token=token).well_shaped_token()))
    print(f"Discord knows the token, as that of {application.name!r}.")
    if given or saved:
        envfile.save_token(config.ENV_FILE, token)
        # Windows has no such mode, and the file takes its folder's rights.
        privacy = ", which only its owner can read" if os.name == "posix" else ""
        print(f"It is saved in {config.ENV_FILE.absolute()}{privacy}.")
    if overriding and overriding != token:
        print("The environment has another DISCORD_TOKEN, which wins over .env. Unset it.")
    if not installs.are_complete(application):
        _offer_installs(token)
    print(f"Invite the bot to a server with {installs.invite_link(application)}")
    print("Then start it with `portes run`. If anything is amiss, try `portes check --online`.")


def _offer_installs(token: str) -> None:
    answer = _ask("Set the app's install settings, so that servers and people can add it? [Y/n] ")
    if answer is None or answer.lower() not in ("", "y", "yes"):
        print("The install settings are left as they were.")
        return
    try:
        asyncio.run(_complete_installs(token))
    except UnreachableError as error:
        print(f"The install settings were not set. {error}")
    else:
        print("Servers can now add the bot, and people can add the app for their DMs.")


def _ask(question: str, *, hidden: bool = False) -> str | None:
    """None once the input has ended, so that a pipe agrees to nothing by running dry."""
    try:
        if sys.stdin.isatty():
            return (getpass.getpass if hidden else input)(question).strip()
        print(question, flush=True)
        # PowerShell may begin a pipe with a byte order mark.
        return input().strip().lstrip("\ufeff")
    except EOFError:
        return None
    except UnicodeDecodeError as error:
        raise config.ConfigError("The answer is not text. Send it as UTF-8.") from error


async def _application(token: str) -> discord.AppInfo:
    async with logged_in(token) as client:
        assert client.application
        return client.application


async def _complete_installs(token: str) -> None:
    async with logged_in(token) as client:
        assert client.application
        try:
            await installs.complete(client.application)
        except discord.HTTPException as error:
            if not is_final(error):
                raise
            raise UnreachableError(
                f"Discord refused them: {describe(error)}. "
                "Set them on your application's Installation page."
            ) from error
