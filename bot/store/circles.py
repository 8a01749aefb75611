"""Circles: their settings, whether they can be reached, and the removal of their data.

A circle is the people among whom a match is played: a server; one person's direct messages with the
bot; or a chat, which is any channel that the bot is not in. It decides who may look at a match and
whose standings count. The schema calls it a guild.
"""

import json
import sqlite3
from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Circle(NamedTuple):
    id: int
    """The server's; that of the person whose direct messages it is; or a `chat_id`."""
    threads: bool = True
    length: int = 3
    clock: str = "daily"
    language: str | None = None
    """None follows the server's own language."""
    season: int = 1
    removed_at: float | None = None
    direct: bool = False
    """Whether it is no server."""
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
    organiser_role_id: int | None = None
    """Its members may run tournaments, as managers may."""
    zone: str | None = None
    """The time zone in which its start times are read, once an organiser has named one."""
    invitations: bool = True
    """Whether a challenge may be made into a link for a guest."""
    chat_server_id: int | None = None
    """For a chat in a server that lacks the bot."""


def chat_id(channel_id: int) -> int:
    """An old server's first channel has the server's own id, so a chat's is kept apart by sign."""
    return -channel_id


def is_chat(circle_id: int) -> bool:
    return circle_id < 0


_BULKY = (
    ("matches", "id", 10),
    ("tournaments", "id", 5),
    ("standings", "guild_id, season, game, against, player_id", 500),
    ("players", "id", 20),
)
"""The tables that grow with a circle's history, their keys, and the rows that one step deletes."""
_INSERT = f"INSERT INTO guilds VALUES ({', '.join(f':{name}' for name in Circle._fields)})"


async def get(db: Reader, circle_id: int) -> Circle:
    row = await db.row("SELECT * FROM guilds WHERE id = ?", [circle_id])
    return _circle(row) if row else Circle(circle_id)


async def is_known(db: Reader, circle_id: int) -> bool:
    return await db.row("SELECT 1 FROM guilds WHERE id = ?", [circle_id]) is not None


async def everything(db: Reader) -> list[Circle]:
    return [_circle(row) for row in await db.rows("SELECT * FROM guilds")]


async def add(tx: Transaction, circle: Circle) -> None:
    """Does nothing if the circle is known."""
    await tx.run(f"{_INSERT} ON CONFLICT (id) DO NOTHING", _columns(circle))


async def save_settings(tx: Transaction, circle: Circle) -> None:
    # Not REPLACE, whose hidden delete would cascade to everything that the server has played.
    await tx.run(
        f"""{_INSERT} ON CONFLICT (id) DO UPDATE SET threads = :threads, length = :length,
            clock = :clock, language = :language, season = :season, game = :game,
            channels = :channels, role_id = :role_id, organiser_role_id = :organiser_role_id,
            zone = :zone, invitations = :invitations""",
        _columns(circle),
    )


async def set_joined(tx: Transaction, circle_ids: Collection[int]) -> None:
    await tx.run_for_each(
        f"""{_INSERT} ON CONFLICT (id) DO UPDATE SET joined = 1, removed_at = NULL
        WHERE NOT joined OR removed_at IS NOT NULL""",
        [_columns(Circle(circle_id, joined=True)) for circle_id in circle_ids],
    )


async def set_removed(tx: Transaction, circle_id: int, at: float | None) -> None:
    await tx.run("UPDATE guilds SET removed_at = ?, joined = 0 WHERE id = ?", (at, circle_id))


async def delete_some(tx: Transaction, circle_id: int) -> bool:
    """One short step of deleting a circle with all that was played there. False once it is gone."""
    for table, key, most in _BULKY:
        found = f"SELECT {key} FROM {table} WHERE guild_id = ? LIMIT {most}"
        if await tx.row(found, [circle_id]):
            if table == "players":
                await _delete_choices(tx, circle_id, found)
            await tx.run(f"DELETE FROM {table} WHERE ({key}) IN ({found})", [circle_id])
            return True
    await tx.run("DELETE FROM guilds WHERE id = ?", [circle_id])
    return False


async def _delete_choices(tx: Transaction, circle_id: int, player_ids: str) -> None:
    """Of those among some players who are known in no other circle."""
    for table in ("preferences", "days_off"):
        await tx.run(
            f"""DELETE FROM {table} WHERE user_id IN (
                SELECT user_id FROM players p WHERE id IN ({player_ids}) AND NOT EXISTS
                    (SELECT 1 FROM players WHERE user_id = p.user_id AND id != p.id))""",
            [circle_id],
        )


def _circle(row: sqlite3.Row) -> Circle:
    return Circle(**dict(row))._replace(channels=tuple(json.loads(row["channels"])))


def _columns(circle: Circle) -> dict[str, object]:
    return {**circle._asdict(), "channels": json.dumps(circle.channels)}
