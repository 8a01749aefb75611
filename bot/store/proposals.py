"""Tournaments, and changes to them, that wait for their organiser to confirm them."""

import json
from typing import NamedTuple, TypedDict

from bot.store.database import Reader, Transaction

_KEPT = 20
"""In one server. Those that nobody answers make way for newer ones."""


class Choices(TypedDict, total=False):
    name: str
    format: str
    game: str
    length: int
    clock: str
    starts_at: float | None
    role_id: int | None
    role_rights: int


class Proposal(NamedTuple):
    choices: Choices
    tournament_id: int | None = None
    """The one to change. None for a new one."""
    zone: str | None = None
    """One that the organiser named, for the server to remember."""


async def add(tx: Transaction, guild_id: int, proposal: Proposal) -> int:
    await tx.run(
        """DELETE FROM proposals WHERE id IN
        (SELECT id FROM proposals WHERE guild_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        (guild_id, _KEPT - 1),
    )
    await tx.insert("proposals", {"guild_id": guild_id, "content": json.dumps(proposal)})
    return await tx.last_id()


async def get(db: Reader, guild_id: int, proposal_id: int) -> Proposal | None:
    query = "SELECT content FROM proposals WHERE guild_id = ? AND id = ?"
    row = await db.row(query, (guild_id, proposal_id))
    return Proposal(*json.loads(row["content"])) if row else None


async def delete(tx: Transaction, proposal_id: int) -> None:
    await tx.run("DELETE FROM proposals WHERE id = ?", [proposal_id])
