"""The application's Installation page: how servers and people add the app."""

import discord

from bot.client import PERMISSIONS
from cogs.plumbing.calls import call

_COMMANDS = "applications.commands"


def invite_link(application: discord.AppInfo) -> str:
    return discord.utils.oauth_url(application.id, permissions=PERMISSIONS)


def lacking(granted: discord.Permissions) -> list[str]:
    """The permissions that the bot wants and these leave out, as Discord's settings name them."""
    missing = discord.Permissions.none() if granted.administrator else PERMISSIONS & ~granted
    names = ("view_channel" if name == "read_messages" else name for name, on in missing if on)
    return [name.replace("_", " ").title().replace(" In ", " in ") for name in names]


def trouble_for_servers(application: discord.AppInfo) -> str | None:
    if application.guild_integration_config is None:
        return "servers cannot install the app"
    asked = application.guild_integration_config.oauth2_install_params
    if asked is None and not application.bot_public:
        return None  # A private app has no Add App button, and our link asks for all it needs.
    if asked is None or "bot" not in asked.scopes:
        return "Add App leaves out the bot user"
    if missing := lacking(asked.permissions):
        return f"Add App does not ask for {', '.join(missing)}"
    return None


def are_complete(application: discord.AppInfo) -> bool:
    return not trouble_for_servers(application) and bool(application.user_integration_config)


async def complete(application: discord.AppInfo) -> None:
    """Any further permission that the host asks for stays."""
    servers = application.guild_integration_config
    asked = servers.oauth2_install_params if servers else None
    await call(
        application.edit(
            guild_install_scopes=["bot", _COMMANDS],
            guild_install_permissions=PERMISSIONS | asked.permissions if asked else PERMISSIONS,
            user_install_scopes=[_COMMANDS],
        )
    )
