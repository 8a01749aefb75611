"""When the bot was last up, and changes to the clocks of many matches at once."""

import json
from collections.abc import Collection

from bot.store.database import Reader, Transaction
from bot.store.matches import IS_OPEN

_GIVEN = "(SELECT value FROM json_each(:ids))"
_OPEN_ANYWHERE = f"guild_id IN (SELECT id FROM guilds) AND {IS_OPEN}"
"""Naming the servers lets SQLite find the open matches by an index."""


async def last_heartbeat(db: Reader) -> float | None:
    row = await db.row("SELECT at FROM heartbeat")
    return float(row[0]) if row else None


async def beat(tx: Transaction, now: float) -> None:
    await tx.insert("heartbeat", {"id": 1, "at": now}, replace=True)


async def last_change(db: Reader) -> float | None:
    [(at,)] = await db.rows(f"SELECT max(changed_at) FROM matches WHERE {_OPEN_ANYWHERE}")
    return None if at is None else float(at)


async def shift_times(tx: Transaction, seconds: float) -> None:
    """Move every time from which a wait is measured."""
    for statement in (
        f"""UPDATE matches SET deadline = deadline + :by, changed_at = changed_at + :by,
            white_acted_at = white_acted_at + :by, black_acted_at = black_acted_at + :by
        WHERE {_OPEN_ANYWHERE}""",
        "UPDATE jobs SET due_at = due_at + :by",
        "UPDATE seeks SET expires_at = expires_at + :by",
        "UPDATE days_off SET until = until + :by",
        "UPDATE guilds SET paused_at = paused_at + :by WHERE paused_at IS NOT NULL",
        "UPDATE heartbeat SET at = at + :by",
    ):
        await tx.run(statement, {"by": seconds})


async def pause(tx: Transaction, circle_ids: Collection[int], since: float) -> None:
    """A server that is paused already keeps its earlier time."""
    await tx.run(
        f"UPDATE guilds SET paused_at = :since WHERE paused_at IS NULL AND id IN {_GIVEN}",
        {"since": since, "ids": json.dumps(list(circle_ids))},
    )


async def resume(
    tx: Transaction, circle_ids: Collection[int], now: float
) -> list[tuple[int, str, float]]:
    """Give each open match the time since its server was paused, or since its last change.

    Returns, for each match that is being played, its id, its clock and the length of the pause.
    """
    given = {"now": now, "ids": json.dumps(list(circle_ids))}
    paused = f"SELECT id FROM guilds WHERE paused_at IS NOT NULL AND id IN {_GIVEN}"
    since = "(SELECT paused_at FROM guilds WHERE id = guild_id)"
    affected = f"guild_id IN ({paused}) AND {IS_OPEN}"
    rows = await tx.rows(
        f"SELECT id, clock, :now - {since} FROM matches WHERE {affected} AND status = 'playing'",
        given,
    )
    for statement in (
        f"""UPDATE matches SET deadline = deadline + max(:now - max({since}, changed_at), 0)
        WHERE {affected}""",
        # A clock that fell due in the pause was dropped. The others look early, and wait on.
        f"INSERT OR IGNORE INTO jobs SELECT 'clock', id, :now, 0 FROM matches WHERE {affected}",
        f"UPDATE guilds SET paused_at = NULL WHERE id IN ({paused})",
    ):
        await tx.run(statement, given)
    return [(match_id, clock, seconds) for match_id, clock, seconds in rows]


async def running_on(db: Reader, clock: str) -> list[int]:
    rows = await db.rows(
        f"SELECT id FROM matches WHERE {_OPEN_ANYWHERE} AND status = 'playing' AND clock = ?",
        [clock],
    )
    return [match_id for (match_id,) in rows]


async def restart_turns(tx: Transaction, match_ids: Collection[int], free: float) -> None:
    """Those with reserves get at least so many `free` seconds, and a deadline as much later."""
    await tx.run(
        f"""UPDATE matches SET unseen = 'turn', reminded = 0, free_time = max(free_time, :free),
            deadline = deadline + coalesce(max(:free - free_time, 0), 0)
        WHERE id IN {_GIVEN}""",
        {"ids": json.dumps(list(match_ids)), "free": free},
    )


async def revise(tx: Transaction, match_ids: Collection[int]) -> None:
    await tx.run(
        f"UPDATE matches SET revision = revision + 1 WHERE id IN {_GIVEN}",
        {"ids": json.dumps(list(match_ids))},
    )


async def give_back(tx: Transaction, since: float, now: float) -> None:
    """Put back every running clock by the time since then, or since its match's last change."""
    await tx.run(
        """UPDATE matches INDEXED BY matches_playing
        SET deadline = deadline + max(:now - max(:since, changed_at), 0)
        WHERE status = 'playing'
            AND (SELECT paused_at FROM guilds WHERE id = guild_id) IS NULL""",
        {"since": since, "now": now},
    )
