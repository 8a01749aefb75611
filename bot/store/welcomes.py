"""Which servers have had their one welcome."""

from bot.store.database import Reader, Transaction


async def is_given(db: Reader, guild_id: int) -> bool:
    return await db.row("SELECT 1 FROM welcomes WHERE guild_id = ?", [guild_id]) is not None


async def add(tx: Transaction, guild_id: int) -> None:
    await tx.run("INSERT OR IGNORE INTO welcomes SELECT id FROM guilds WHERE id = ?", [guild_id])


async def delete(tx: Transaction, guild_id: int) -> None:
    await tx.run("DELETE FROM welcomes WHERE guild_id = ?", [guild_id])
