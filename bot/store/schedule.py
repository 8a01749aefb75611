"""Which matches need a look and when, and how long the bot has been away."""

from bot.store.database import Reader, Transaction


async def due(db: Reader, now: float, limit: int) -> list[int]:
    rows = await db.rows(
        "SELECT id FROM matches WHERE due_at <= ? ORDER BY due_at LIMIT ?", (now, limit)
    )
    return [match_id for (match_id,) in rows]


async def next_due(db: Reader) -> float | None:
    row = await db.row("SELECT due_at FROM matches WHERE due_at IS NOT NULL ORDER BY 1 LIMIT 1")
    return float(row[0]) if row else None


async def set_due(tx: Transaction, match_id: int, at: float) -> None:
    await tx.run("UPDATE matches SET due_at = ? WHERE id = ?", (at, match_id))


async def note_failure(tx: Transaction, match_id: int, retry_at: float) -> None:
    await tx.run(
        "UPDATE matches SET failures = failures + 1, due_at = ? WHERE id = ?", (retry_at, match_id)
    )


async def last_heartbeat(db: Reader) -> float | None:
    row = await db.row("SELECT at FROM heartbeat")
    return float(row[0]) if row else None


async def beat(tx: Transaction, now: float) -> None:
    await tx.insert("heartbeat", {"id": 1, "at": now}, replace=True)


async def put_back_deadlines(tx: Transaction, since: float, now: float) -> None:
    """Give every open match the time from `since`, or from its last change if later, to `now`."""
    lost = "max(:now - max(:since, changed_at), 0)"
    await tx.run(
        f"""UPDATE matches SET deadline = deadline + {lost},
            due_at = CASE WHEN owed IS NULL THEN due_at + {lost}
                WHEN failures THEN due_at ELSE :now END
        WHERE due_at IS NOT NULL""",
        {"since": since, "now": now},
    )


async def restart_turns(tx: Transaction, clock: str, now: float) -> None:
    await tx.run(
        """UPDATE matches SET owed = 'news', reminded = 0, due_at = ?
        WHERE due_at IS NOT NULL AND NOT failures AND status = 'playing' AND clock = ?""",
        (now, clock),
    )


async def owe_redraws(tx: Transaction, clock: str, now: float) -> None:
    await tx.run(
        """UPDATE matches SET owed = 'redraw', due_at = ?
        WHERE due_at IS NOT NULL AND owed IS NULL AND status = 'playing' AND clock = ?""",
        (now, clock),
    )
