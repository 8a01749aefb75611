"""People: who they are in each circle, how they like the board, and forgetting them."""

from hashlib import sha256
from typing import NamedTuple

from bot.store.database import Reader, Transaction

_FIND = "SELECT id, user_id, name FROM players WHERE user_id = ? AND guild_id = ?"


class Player(NamedTuple):
    """A person within one circle. Once forgotten, they have no `user_id` and no `name`.

    Someone from a match file has only a `name`.
    """

    id: int
    user_id: int | None
    name: str | None

    @property
    def is_guest(self) -> bool:
        return is_guest(self.user_id)


def guest_id(match_id: int) -> int:
    """The user id of whoever takes that match's invitation. No id of Discord's is negative."""
    return -match_id


def is_guest(user_id: int | None) -> bool:
    return user_id is not None and user_id < 0


class Preferences(NamedTuple):
    style: str = "picture"
    mirror: bool = False
    confirm: bool = True
    """Whether a whole play waits for Confirm."""
    pings: bool = True
    """Whether a challenge pings them."""
    turn_dms: bool = False
    """Whether the bot tells them by direct message of their turns in chats."""
    auto_roll: bool = False
    """Whether their dice roll by themselves even when they could double."""


class Restrictions(NamedTuple):
    """What a server's managers keep a player out of."""

    barred: bool = False
    """From rated play."""
    unlisted: bool = False


async def find(db: Reader, circle_id: int, user_id: int) -> Player | None:
    row = await db.row(_FIND, (user_id, circle_id))
    return Player(*row) if row else None


async def enrol(tx: Transaction, circle_id: int, user_id: int, name: str) -> Player:
    """The person's player in this circle, created if need be, under their present name."""
    # Without RETURNING, which needs SQLite 3.35 and so would shut out some long-lived systems.
    await tx.run(
        """INSERT INTO players (guild_id, user_id, name) VALUES (?, ?, ?)
        ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name""",
        (circle_id, user_id, name),
    )
    [row] = await tx.rows(_FIND, (user_id, circle_id))
    player, key = Player(*row), [hashed(circle_id, user_id)]
    if kept := await tx.row(
        "SELECT barred, unlisted FROM kept_restrictions WHERE user_hash = ?", key
    ):
        await restrict(tx, player.id, Restrictions(*kept))
        await tx.run("DELETE FROM kept_restrictions WHERE user_hash = ?", key)
    return player


async def add_name(tx: Transaction, circle_id: int, name: str) -> Player:
    """Someone who is known only as a name in a file."""
    await tx.insert("players", {"guild_id": circle_id, "name": name})
    return Player(await tx.last_id(), None, name)


async def is_newcomer(db: Reader, user_id: int) -> bool:
    """Whether the person has been in one match at most, anywhere."""
    seated = "SELECT 1 FROM players JOIN matches ON {} = players.id WHERE user_id = :user"
    both = f"{seated.format('white_id')} UNION ALL {seated.format('black_id')} LIMIT 2"
    return len(await db.rows(both, {"user": user_id})) < 2


async def everywhere(db: Reader, user_id: int) -> dict[int, int]:
    """A person's player ids, by circle."""
    rows = await db.rows("SELECT guild_id, id FROM players WHERE user_id = ?", [user_id])
    return {row["guild_id"]: row["id"] for row in rows}


async def known_in(db: Reader, circle_id: int) -> list[int]:
    """The user ids of the circle's players who have not been forgotten."""
    rows = await db.rows("SELECT user_id FROM players WHERE guild_id = ? AND user_id", [circle_id])
    return [user_id for (user_id,) in rows]


async def preferences(db: Reader, user_id: int) -> Preferences:
    return (await presentation(db, 0, user_id))[1]


async def presentation(
    db: Reader, circle_id: int, user_id: int | None
) -> tuple[str | None, Preferences]:
    """The server's chosen language and the person's preferences, which every tap needs."""
    row = await db.lookup(
        """SELECT language, style, mirror, confirm, pings, turn_dms, auto_roll FROM (SELECT 1)
        LEFT JOIN guilds ON id = ? LEFT JOIN preferences ON user_id = ?""",
        (circle_id, user_id),
    )
    language, style, *switches = row or (None, None)
    return language, Preferences(style, *map(bool, switches)) if style else Preferences()


async def save_preferences(tx: Transaction, user_id: int, chosen: Preferences) -> None:
    await tx.insert("preferences", {"user_id": user_id, **chosen._asdict()}, replace=True)


async def restrictions(db: Reader, player_id: int) -> Restrictions:
    row = await db.row("SELECT barred, unlisted FROM players WHERE id = ?", [player_id])
    return Restrictions(*map(bool, row)) if row else Restrictions()


async def restrict(tx: Transaction, player_id: int, chosen: Restrictions) -> None:
    await tx.run("UPDATE players SET barred = ?, unlisted = ? WHERE id = ?", (*chosen, player_id))


async def restricted(db: Reader, circle_id: int) -> list[tuple[str, Restrictions]]:
    """By name."""
    rows = await db.rows(
        """SELECT name, barred, unlisted FROM players
        WHERE guild_id = ? AND (barred OR unlisted) AND user_id IS NOT NULL ORDER BY name""",
        [circle_id],
    )
    return [(name, Restrictions(bool(barred), bool(unlisted))) for name, barred, unlisted in rows]


async def forget(tx: Transaction, user_id: int) -> None:
    """Unlink a person from all they played. Matches in direct messages go altogether.

    A manager's restrictions are kept, apart from the player, so that this cannot lift them.
    """
    for circle_id, player_id in (await everywhere(tx, user_id)).items():
        if any(kept := await restrictions(tx, player_id)):
            row = {
                "user_hash": hashed(circle_id, user_id),
                "guild_id": circle_id,
                **kept._asdict(),
            }
            await tx.insert("kept_restrictions", row)
    for statement in (
        "DELETE FROM guilds WHERE id = ? AND id > 0 AND direct",
        "DELETE FROM seeks WHERE player_id IN (SELECT id FROM players WHERE user_id = ?)",
        "DELETE FROM puzzles WHERE player_id IN (SELECT id FROM players WHERE user_id = ?)",
        "DELETE FROM streaks WHERE player_id IN (SELECT id FROM players WHERE user_id = ?)",
        "DELETE FROM days_off WHERE user_id = ?",
        """UPDATE players SET user_id = NULL, name = NULL,
            forgotten_in = (SELECT season FROM guilds WHERE id = guild_id) WHERE user_id = ?""",
        "DELETE FROM preferences WHERE user_id = ?",
        "DELETE FROM links WHERE user_id = ?",
        "DELETE FROM review_requests WHERE user_id = ?",
    ):
        await tx.run(statement, [user_id])


def hashed(circle_id: int, user_id: int) -> str:
    """Stands for a person where something must outlast their being forgotten."""
    return sha256(f"{circle_id}:{user_id}".encode()).hexdigest()
