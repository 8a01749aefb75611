"""The puzzles that people have answered, a server's daily puzzle, and streaks at it."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Answered(NamedTuple):
    code: str
    game: str
    answered_at: float
    due_at: float | None
    """When one that was missed comes again."""


class DailyPuzzle(NamedTuple):
    guild_id: int
    channel_id: int | None = None
    """None while it is turned off."""
    language: str = "en"
    number: int = 0
    """Of the latest that was posted."""
    posted_at: float = 0
    code: str | None = None
    """Of the latest, as its button carries it."""


class Streak(NamedTuple):
    number: int = 0
    """Of the latest daily puzzle that the player answered."""
    length: int = 0
    """How many in a row were solved, up to that one."""
    longest: int = 0


async def answered(db: Reader, user_id: int) -> dict[str, Answered]:
    """The person's last answer to each puzzle, in any circle. By code, the earliest first."""
    rows = await db.rows(
        """SELECT code, game, max(answered_at), due_at FROM players JOIN puzzles ON player_id = id
        WHERE user_id = ? GROUP BY code ORDER BY 3""",
        [user_id],
    )
    return {row["code"]: Answered(*row) for row in rows}


async def save_answer(tx: Transaction, player_id: int, answer: Answered) -> None:
    await tx.insert("puzzles", {"player_id": player_id, **answer._asdict()}, replace=True)


async def daily(db: Reader, guild_id: int) -> DailyPuzzle:
    row = await db.row("SELECT * FROM daily_puzzles WHERE guild_id = ?", [guild_id])
    return DailyPuzzle(*row) if row else DailyPuzzle(guild_id)


async def save_daily(tx: Transaction, puzzle: DailyPuzzle) -> None:
    await tx.insert("daily_puzzles", puzzle._asdict(), replace=True)


async def streak(db: Reader, player_id: int) -> Streak:
    row = await db.row(
        "SELECT number, length, longest FROM streaks WHERE player_id = ?", [player_id]
    )
    return Streak(*row) if row else Streak()


async def save_streak(tx: Transaction, player_id: int, latest: Streak) -> None:
    await tx.insert("streaks", {"player_id": player_id, **latest._asdict()}, replace=True)
