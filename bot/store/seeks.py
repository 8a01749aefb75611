"""The lobby's queue: who waits for an opponent, where, and on what terms."""

import json
from typing import NamedTuple

from bot.store.database import Reader, Transaction
from bot.store.players import Player


class Wish(NamedTuple):
    """A game or a length of None fits any."""

    game: str | None
    length: int | None
    clock: str
    rated: bool


class Seek(NamedTuple):
    player: Player
    guild_id: int
    channel_id: int
    language: str
    expires_at: float
    wish: Wish
    parent_id: int | None = None
    """The channel above, if `channel_id` is a thread."""
    sees: tuple[int, ...] = ()
    """The other channels that the player could see on joining, so that a match can go there."""

    def may_see(self, channel_id: int) -> bool:
        return channel_id == self.channel_id or channel_id in self.sees


async def of_guild(db: Reader, guild_id: int) -> list[Seek]:
    """The first to expire comes first."""
    rows = await db.rows(
        """SELECT id, user_id, name, seeks.guild_id, channel_id, language, expires_at,
            game, length, clock, rated, parent_id, sees
        FROM seeks JOIN players ON id = player_id WHERE seeks.guild_id = ? ORDER BY expires_at""",
        [guild_id],
    )
    return [
        Seek._make(
            [Player(*row[:3]), *row[3:7], Wish(*row[7:11]), row[11], tuple(json.loads(row[12]))]
        )
        for row in rows
    ]


async def guild_of(db: Reader, player_id: int) -> int | None:
    """None for a player who is not in the queue."""
    row = await db.lookup("SELECT guild_id FROM seeks WHERE player_id = ?", [player_id])
    return row[0] if row else None


async def save(tx: Transaction, seek: Seek) -> None:
    """In place of any that the player had."""
    row = {**seek._asdict(), **seek.wish._asdict(), "player_id": seek.player.id}
    del row["player"], row["wish"]
    await tx.insert("seeks", {**row, "sees": json.dumps(seek.sees)}, replace=True)


async def delete_in(tx: Transaction, channel_id: int) -> None:
    await tx.run("DELETE FROM seeks WHERE channel_id = ?", [channel_id])


async def delete(tx: Transaction, player_id: int) -> None:
    await tx.run("DELETE FROM seeks WHERE player_id = ?", [player_id])
