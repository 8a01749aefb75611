"""Telling Discord which slash commands there are."""

from typing import Any

from discord.ext import commands

from cogs.plumbing.calls import call
from cogs.plumbing.interactions.translation import Translator

_ENTRY_POINT = 4


async def sync_commands(bot: commands.AutoShardedBot) -> None:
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
    await call(bot.http.bulk_upsert_global_commands(application, wanted))
