"""The files that earlier releases wrote, and the buttons that they posted."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
_DISCORD_IDS = "guild_id", "user_id", "channel_id"


def copy_for(cafe, version, target):
    """A released database whose server, channel and members are the cafe's.

    The simulator numbers them in the same order on every run, but after the bot's commands, of
    which there are more by now.
    """
    shutil.copy(FIXTURES / f"format{version}" / "portes.db", target)
    with closing(sqlite3.connect(target)) as connection, connection:
        [(shift,)] = connection.execute("SELECT ? - min(id) FROM guilds", [cafe.guild.id])
        columns = connection.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        ).fetchall()
        for table, column in columns:
            if column in _DISCORD_IDS or (table, column) == ("guilds", "id"):
                # By way of negative numbers, so that no two rows clash in between.
                connection.execute(f"UPDATE {table} SET {column} = -({column} + {shift})")
                connection.execute(f"UPDATE {table} SET {column} = -{column}")
    return target


def posted_buttons(version):
    return json.loads((FIXTURES / f"format{version}" / "buttons.json").read_text("utf-8"))
