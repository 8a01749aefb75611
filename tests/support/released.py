"""The files that earlier releases wrote, and the buttons that they posted."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
_DISCORD_IDS = "guild_id", "user_id", "channel_id"
_LEAST_OF_DISCORDS, _ASIDE = 2**50, 2**62


def copy_for(cafe, version, target):
    """A released database whose server, channel and members are the cafe's.

    The simulator numbers them in the same order on every run, but after the bot's commands, of
    which there are more by now.
    """
    shutil.copy(FIXTURES / f"format{version}" / "portes.db", target)
    with closing(sqlite3.connect(target)) as connection, connection:
        [(shift,)] = connection.execute(
            "SELECT ? - min(id) FROM guilds WHERE id > 0", [cafe.guild.id]
        )
        columns = connection.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        ).fetchall()
        for table, column in columns:
            if column in _DISCORD_IDS or (table, column) == ("guilds", "id"):
                # By way of huge numbers, so that no two rows clash in between.
                move = f"UPDATE {table} SET {column} = {column} + ? WHERE {column} > ?"
                connection.execute(move, (shift + _ASIDE, _LEAST_OF_DISCORDS))
                connection.execute(move, (-_ASIDE, _ASIDE))
    return target


async def tap_posted(cafe, member, label, custom_id, before=lambda message_id: None):
    """Tap a button as it was posted then. `before` is told the id of the message that holds it."""
    button = {"type": 2, "style": 2, "label": label, "custom_id": custom_id}
    backend, rows = cafe.env.backend, [{"type": 1, "components": [button]}]
    posted = backend.create_message(cafe.channel.id, backend.bot_user.id, label, components=rows)
    before(posted.id)
    return await member.click(cafe.reread(cafe.channel.id, posted.id), label=label)


def posted_buttons(version):
    return json.loads((FIXTURES / f"format{version}" / "buttons.json").read_text("utf-8"))
