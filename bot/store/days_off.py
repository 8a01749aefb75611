"""The days off that each person has taken."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class DaysOff(NamedTuple):
    year: int = 0
    taken: int = 0
    """In that year."""
    until: float = 0


async def get(db: Reader, user_id: int) -> DaysOff:
    row = await db.row("SELECT year, taken, until FROM days_off WHERE user_id = ?", [user_id])
    return DaysOff(*row) if row else DaysOff()


async def save(tx: Transaction, user_id: int, days: DaysOff) -> None:
    await tx.insert("days_off", {"user_id": user_id, **days._asdict()}, replace=True)
