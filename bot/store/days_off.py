"""The days off that each person has taken."""

from hashlib import sha256
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class DaysOff(NamedTuple):
    year: int = 0
    taken: int = 0
    """In that year."""
    until: float = 0
    forgiven: float = 0
    """Seconds of that year's days which were begun, and given back all the same."""


async def get(db: Reader, user_id: int) -> DaysOff:
    row = await db.row(
        "SELECT year, taken, until, forgiven FROM days_off WHERE user_id = ?", [user_id]
    )
    return DaysOff(*row) if row else DaysOff()


async def save(tx: Transaction, user_id: int, days: DaysOff) -> None:
    await tx.insert("days_off", {"user_id": user_id, **days._asdict()}, replace=True)
    await keep(tx, user_id, days.year, 0)


async def kept(db: Reader, user_id: int, year: int) -> int:
    """The days that someone took in a year, before they were forgotten."""
    key = _hashed(user_id, year)
    row = await db.row("SELECT taken FROM kept_days_off WHERE user_hash = ?", [key])
    return int(row[0]) if row else 0


async def keep(tx: Transaction, user_id: int, year: int, taken: int) -> None:
    """With none taken, nothing is kept."""
    key = _hashed(user_id, year)
    await tx.run("DELETE FROM kept_days_off WHERE user_hash = ?", [key])
    if taken:
        await tx.insert("kept_days_off", {"user_hash": key, "year": year, "taken": taken})


async def delete_kept(tx: Transaction, year: int) -> None:
    await tx.run("DELETE FROM kept_days_off WHERE year <= ?", [year])


def _hashed(user_id: int, year: int) -> str:
    return sha256(f"days off:{year}:{user_id}".encode()).hexdigest()
