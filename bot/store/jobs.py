"""Timers of every kind: what is to be done, for what, and when."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Job(NamedTuple):
    """There is at most one job of a kind for a subject, which is usually a match's id."""

    kind: str
    subject: int


Plans = Mapping[Job, float | None]
"""When each job is due; None for one that is called off."""


async def save(tx: Transaction, plans: Plans) -> None:
    """A job that is planned afresh starts with no failures."""
    for job, due_at in plans.items():
        if due_at is None:
            tx.queue("DELETE FROM jobs WHERE kind = ? AND subject = ?", job)
        else:
            tx.queue("REPLACE INTO jobs VALUES (?, ?, ?, 0)", (*job, due_at))


async def due(db: Reader, now: float, limit: int) -> list[Job]:
    """The longest overdue first."""
    rows = await db.rows(
        "SELECT kind, subject FROM jobs WHERE due_at <= ? ORDER BY due_at LIMIT ?", (now, limit)
    )
    return [Job(*row) for row in rows]


async def next_after(db: Reader, now: float) -> float | None:
    row = await db.row("SELECT due_at FROM jobs WHERE due_at > ? ORDER BY 1 LIMIT 1", [now])
    return float(row[0]) if row else None


async def due_at(db: Reader, job: Job) -> float | None:
    row = await db.row("SELECT due_at FROM jobs WHERE kind = ? AND subject = ?", job)
    return float(row[0]) if row else None


async def failures(db: Reader, job: Job) -> int:
    row = await db.row("SELECT failures FROM jobs WHERE kind = ? AND subject = ?", job)
    return int(row[0]) if row else 0


async def note_failure(tx: Transaction, job: Job, retry_at: float) -> None:
    await tx.run(
        "UPDATE jobs SET failures = failures + 1, due_at = ? WHERE kind = ? AND subject = ?",
        (retry_at, *job),
    )
