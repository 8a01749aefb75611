"""Telling Discord which slash commands there are."""

import logging
from typing import Any

import discord
from discord.app_commands import Command
from discord.ext import commands

from cogs.plumbing.calls import call, describe
from cogs.plumbing.interactions.translation import Translator

log = logging.getLogger(__name__)

_ENTRY_POINT = 4
_BY_A_SERVER, _IN_A_CHAT = 0, 2
"""An integration type, and a context."""

CommandIds = dict[str, int]
"""By a command's full name, such as `tournament list`. It is empty until a sync has succeeded."""


async def sync_commands(bot: commands.AutoShardedBot) -> CommandIds:
    """As `tree.sync`, but keeping the command that Discord adds when Activities are enabled.

    discord.py does not know that kind of command, and Discord refuses a whole sync that drops it.
    """
    application, translator = bot.application_id or 0, Translator()
    present: list[Any] = await call(bot.http.get_global_commands(application))
    ours: list[Any] = [
        await command.get_translated_payload(bot.tree, translator)
        for command in bot.tree.get_commands()
    ]
    launch = [command for command in present if command.get("type") == _ENTRY_POINT]
    synced = None
    if bot.application and bot.application.user_integration_config:
        try:
            synced = await call(bot.http.bulk_upsert_global_commands(application, ours + launch))
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            log.warning("Discord refused the commands for people's installs: %s", describe(error))
    if synced is None:
        log.info(
            "Matches in friends' DMs are off. To turn them on, tick User Install on your "
            "application's Installation page in Discord's developer portal, and restart."
        )
        wanted = [*map(_for_servers_alone, ours), *launch]
        synced = await call(bot.http.bulk_upsert_global_commands(application, wanted))
    ids = {command["name"]: int(command["id"]) for command in synced}
    # A subcommand goes by its group's id, and a group by itself cannot be mentioned.
    return {
        command.qualified_name: ids[(command.root_parent or command).name]
        for command in bot.tree.walk_commands()
        if isinstance(command, Command)
    }


def _for_servers_alone(command: Any) -> Any:
    contexts = [context for context in command["contexts"] if context != _IN_A_CHAT]
    return command | {"integration_types": [_BY_A_SERVER], "contexts": contexts}
