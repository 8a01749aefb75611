"""Telling Discord which slash commands there are."""

import logging
from typing import Any

import discord
from discord.app_commands import Command
from discord.ext import commands
from discord.http import Route

from cogs.plumbing.calls import call, describe
from cogs.plumbing.interactions.translation import Translator

log = logging.getLogger(__name__)

_ENTRY_POINT = 4
_DISCORD_LAUNCHES = 2
_BY_A_SERVER, _IN_A_CHAT = 0, 2
"""An integration type, and a context."""

CommandIds = dict[str, int]
"""By a command's full name, such as `tournament list`. It is empty until a sync has succeeded."""


async def sync_commands(bot: commands.AutoShardedBot) -> CommandIds:
    """As `tree.sync`, but keeping the command that Discord adds when Activities are enabled.

    discord.py does not know that kind of command, and Discord refuses a whole sync that drops it.
    """
    application, translator = bot.application_id or 0, Translator()
    route = Route("GET", "/applications/{application_id}/commands", application_id=application)
    present = await call(bot.http.request(route, params={"with_localizations": "true"}))
    ours: list[Any] = [
        await command.get_translated_payload(bot.tree, translator)
        for command in bot.tree.get_commands()
    ]
    launch = [command for command in present if command.get("type") == _ENTRY_POINT]
    synced = None
    if bot.application and bot.application.user_integration_config:
        try:
            synced = await _overwrite(bot, ours, launch)
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            log.warning("Discord refused the commands for people's installs: %s", describe(error))
    if synced is None:
        log.info(
            "Matches in friends' DMs are off. To turn them on, tick User Install on your "
            "application's Installation page in Discord's developer portal, and restart."
        )
        ours, launch = [*map(_for_servers_alone, ours)], [*map(_for_servers_alone, launch)]
        synced = await _overwrite(bot, ours, launch)
    ids = {command["name"]: int(command["id"]) for command in synced}
    # A subcommand goes by its group's id, and a group by itself cannot be mentioned.
    return {
        command.qualified_name: ids[(command.root_parent or command).name]
        for command in bot.tree.walk_commands()
        if isinstance(command, Command)
    }


async def _overwrite(bot: commands.AutoShardedBot, ours: list[Any], launch: list[Any]) -> list[Any]:
    """Once Activities are off, Discord refuses Launch's handler.

    It does not say whether Launch may then be dropped, so that is tried, and then keeping it bare.
    """

    async def put(kept: list[Any]) -> list[Any]:
        return await call(
            bot.http.bulk_upsert_global_commands(bot.application_id or 0, ours + kept)
        )

    if launch:
        whole = [each | {"handler": each.get("handler") or _DISCORD_LAUNCHES} for each in launch]
        for kept in whole, []:
            try:
                return await put(kept)
            except discord.HTTPException as error:
                if error.status != 400:
                    raise
    return await put([{k: v for k, v in each.items() if k != "handler"} for each in launch])


def _for_servers_alone(command: Any) -> Any:
    contexts = [context for context in command.get("contexts") or () if context != _IN_A_CHAT]
    return command | {"integration_types": [_BY_A_SERVER], "contexts": contexts or None}
