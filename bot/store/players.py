"""People: who they are in each server, how they like the board, and forgetting them."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction

_FIND = "SELECT id, user_id, name FROM players WHERE user_id = ? AND guild_id = ?"


class Player(NamedTuple):
    """A person within one server. Once forgotten, they have no `user_id` and no `name`."""

    id: int
    user_id: int | None
    name: str | None


class Preferences(NamedTuple):
    style: str = "picture"
    mirror: bool = False
    confirm: bool = True
    """Whether a whole play waits for Confirm."""


async def find(db: Reader, guild_id: int, user_id: int) -> Player | None:
    row = await db.row(_FIND, (user_id, guild_id))
    return Player(*row) if row else None


async def enrol(tx: Transaction, guild_id: int, user_id: int, name: str) -> Player:
    """The person's player in this server, created if need be, under their present name."""
    # Without RETURNING, which needs SQLite 3.35 and so would shut out some long-lived systems.
    await tx.run(
        """INSERT INTO players (guild_id, user_id, name) VALUES (?, ?, ?)
        ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name""",
        (guild_id, user_id, name),
    )
    [row] = await tx.rows(_FIND, (user_id, guild_id))
    return Player(*row)


async def preferences(db: Reader, user_id: int) -> Preferences:
    row = await db.row(
        "SELECT style, mirror, confirm FROM preferences WHERE user_id = ?", [user_id]
    )
    return (
        Preferences(row["style"], bool(row["mirror"]), bool(row["confirm"]))
        if row
        else Preferences()
    )


async def presentation(
    db: Reader, guild_id: int, user_id: int | None
) -> tuple[str | None, Preferences]:
    """The server's chosen language and the person's preferences, which every tap needs."""
    row = await db.lookup(
        """SELECT language, style, mirror, confirm FROM (SELECT 1)
        LEFT JOIN guilds ON id = ? LEFT JOIN preferences ON user_id = ?""",
        (guild_id, user_id),
    )
    language, style, mirror, confirm = row or (None, None, None, None)
    return language, Preferences(style, bool(mirror), bool(confirm)) if style else Preferences()


async def save_preferences(tx: Transaction, user_id: int, chosen: Preferences) -> None:
    await tx.insert("preferences", {"user_id": user_id, **chosen._asdict()}, replace=True)


async def forget(tx: Transaction, user_id: int) -> None:
    """Unlink a person from all they played. Matches in direct messages go altogether."""
    for statement in (
        "DELETE FROM guilds WHERE id = ? AND direct",
        "UPDATE players SET user_id = NULL, name = NULL WHERE user_id = ?",
        "DELETE FROM preferences WHERE user_id = ?",
        "DELETE FROM links WHERE user_id = ?",
        "DELETE FROM review_requests WHERE user_id = ?",
    ):
        await tx.run(statement, [user_id])
