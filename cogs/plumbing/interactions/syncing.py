"""Telling Discord which slash commands there are."""

from typing import Any

from discord.app_commands import Command
from discord.ext import commands

from cogs.plumbing.calls import call
from cogs.plumbing.interactions.translation import Translator

_ENTRY_POINT = 4

CommandIds = dict[str, int]
"""By a command's full name, such as `tournament list`. It is empty until a sync has succeeded."""


async def sync_commands(bot: commands.AutoShardedBot) -> CommandIds:
    """As `tree.sync`, but keeping the command that Discord adds when Activities are enabled.

    discord.py does not know that kind of command, and Discord refuses a whole sync that drops it.
    """
    application, translator = bot.application_id or 0, Translator()
    present: list[Any] = await call(bot.http.get_global_commands(application))
    wanted: list[Any] = [
        await command.get_translated_payload(bot.tree, translator)
        for command in bot.tree.get_commands()
    ]
    wanted += [command for command in present if command.get("type") == _ENTRY_POINT]
    synced = await call(bot.http.bulk_upsert_global_commands(application, wanted))
    ids = {command["name"]: int(command["id"]) for command in synced}
    # A subcommand goes by its group's id, and a group by itself cannot be mentioned.
    return {
        command.qualified_name: ids[(command.root_parent or command).name]
        for command in bot.tree.walk_commands()
        if isinstance(command, Command)
    }
