"""Servers: their settings, whether the bot is in them, and the removal of their data.

A person's direct messages count as a server of their own, under that person's id.
"""

import json
import sqlite3
from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Guild(NamedTuple):
    id: int
    threads: bool = True
    length: int = 3
    clock: str = "daily"
    language: str | None = None
    """None follows the server's own language."""
    season: int = 1
    removed_at: float | None = None
    direct: bool = False
    joined: bool = False
    """Whether the bot's user is known to be a member. An app can be installed without it."""
    paused_at: float | None = None
    game: str = "portes"
    channels: tuple[int, ...] = ()
    """Those in which matches may start. With none, they may anywhere."""
    role_id: int | None = None
    """The role that open challenges ping."""
    provisional_since: int = 1
    """The first season in which provisional ratings rank below the others."""


_INSERT = f"INSERT INTO guilds VALUES ({', '.join(f':{name}' for name in Guild._fields)})"


async def get(db: Reader, guild_id: int) -> Guild:
    row = await db.row("SELECT * FROM guilds WHERE id = ?", [guild_id])
    return _guild(row) if row else Guild(guild_id)


async def everything(db: Reader) -> list[Guild]:
    return [_guild(row) for row in await db.rows("SELECT * FROM guilds")]


async def add(tx: Transaction, guild: Guild) -> None:
    """Does nothing if the server is known."""
    await tx.run(f"{_INSERT} ON CONFLICT (id) DO NOTHING", _columns(guild))


async def save_settings(tx: Transaction, guild: Guild) -> None:
    # Not REPLACE, whose hidden delete would cascade to everything that the server has played.
    await tx.run(
        f"""{_INSERT} ON CONFLICT (id) DO UPDATE SET threads = :threads, length = :length,
            clock = :clock, language = :language, season = :season, game = :game,
            channels = :channels, role_id = :role_id""",
        _columns(guild),
    )


async def set_joined(tx: Transaction, guild_ids: Collection[int]) -> None:
    await tx.run_for_each(
        f"""{_INSERT} ON CONFLICT (id) DO UPDATE SET joined = 1, removed_at = NULL
        WHERE NOT joined OR removed_at IS NOT NULL""",
        [_columns(Guild(guild_id, joined=True)) for guild_id in guild_ids],
    )


async def set_removed(tx: Transaction, guild_id: int, at: float | None) -> None:
    await tx.run("UPDATE guilds SET removed_at = ?, joined = 0 WHERE id = ?", (at, guild_id))


async def delete(tx: Transaction, guild_id: int) -> None:
    """With all that was played there, and the choices of whoever is then known nowhere."""
    await tx.run("DELETE FROM guilds WHERE id = ?", [guild_id])
    for table in ("preferences", "days_off"):
        await tx.run(
            f"""DELETE FROM {table}
            WHERE NOT EXISTS (SELECT 1 FROM players WHERE players.user_id = {table}.user_id)"""
        )


def _guild(row: sqlite3.Row) -> Guild:
    return Guild(**dict(row))._replace(channels=tuple(json.loads(row["channels"])))


def _columns(guild: Guild) -> dict[str, object]:
    return {**guild._asdict(), "channels": json.dumps(guild.channels)}
