"""What time does to a match: reminders, time-outs, expiry, and messages that are still owed."""

from bot.rules.events import Forfeited
from bot.service import challenges, timing, turns
from bot.service.table import Service, Table
from bot.store import guilds, schedule

_WORTH_A_REDRAW = timing.HOUR
"""After a shorter outage, boards go on showing their old deadline, which errs on the safe side."""


async def tick(table: Table) -> bool:
    """Apply whatever has fallen due, and say whether there is something to show."""
    match, now = table.match, table.service.now()
    if match.due_at is None or now < match.due_at:
        return False
    reminder = timing.reminder_time(match)
    if match.owed:
        if (
            match.status == "playing"
            and match.failures
            and now - match.changed_at > timing.IDLE_LIMIT
        ):
            await challenges.close(table, "abandoned")
    elif reminder is not None and now >= reminder:
        # However late we are, nobody loses on time without having been warned.
        await table.amend(owed="reminder", reminded=True)
    elif match.deadline is not None and now >= match.deadline:
        if match.mover is None:
            await challenges.close(table, "expired")
        elif match.clock == "none":
            await challenges.close(table, "abandoned")
        else:
            await table.commit(Forfeited(match.mover, "clock"))
    else:
        await table.amend()
    return table.match.owed is not None


def user_to_ping(table: Table) -> int | None:
    """The player to move, if they are owed a reminder, or news while they are not watching."""
    match = table.match
    acted_at = match.black_acted_at if match.mover else match.white_acted_at
    away = table.service.now() - acted_at >= timing.PRESENT_FOR
    player = match.player_to_move
    if player and (match.owed == "reminder" or (match.owed == "news" and away)):
        return player.user_id
    return None


def fair_deadline(table: Table) -> float | None:
    """The deadline if the board is shown now: a turn, and a warning, start when they are seen."""
    match, now = table.match, table.service.now()
    clock = timing.CLOCKS[match.clock]
    if match.status != "playing" or match.deadline is None or not match.owed:
        return match.deadline
    if match.owed == "news" or match.board_id is None:
        return now + clock.turn
    return max(match.deadline, now + (clock.reminder or 0))


async def shown(table: Table, deadline: float | None) -> None:
    """Discord is up to date. The house may still owe a turn, which is tried again later."""
    if turns.house_to_play(table):
        await not_shown(table)
    else:
        await table.amend(owed=None, failures=0, deadline=deadline)


async def not_shown(table: Table) -> None:
    match = table.match
    give_up = match.status != "playing" and match.failures >= timing.LAST_RETRIES
    await table.amend(owed=None if give_up else match.owed or "redraw", failures=match.failures + 1)


async def note_alive(service: Service, seconds_ago: float = 0) -> None:
    async with service.db.transaction() as tx:
        await schedule.beat(tx, service.now() - seconds_ago)


async def refund_downtime(service: Service) -> None:
    """Put deadlines back by the time since the bot was last known to be up and connected.

    After more than a whole turn nobody is still watching, so the turn is announced afresh.
    """
    async with service.db.transaction() as tx:
        now, since = service.now(), await schedule.last_heartbeat(tx) or 0
        if since > now:
            since = 0  # The machine's clock was set back, so the heartbeat says nothing.
        await schedule.put_back_deadlines(tx, since, now)
        for name, clock in timing.CLOCKS.items():
            if clock.reminder and now - since > clock.turn:
                await schedule.restart_turns(tx, name, now)
            elif clock.reminder and now - since > _WORTH_A_REDRAW:
                await schedule.owe_redraws(tx, name, now)
        await schedule.beat(tx, now)


async def due_matches(service: Service, limit: int) -> list[int]:
    return await schedule.due(service.db, service.now(), limit)


async def postpone(service: Service, match_id: int) -> None:
    """Set aside a match that could not be attended to, so that it holds up no other."""
    async with service.db.transaction() as tx:
        await schedule.note_failure(tx, match_id, service.now() + 10 * timing.MINUTE)


async def next_due(service: Service) -> float | None:
    removal = await guilds.earliest_removal(service.db)
    times = await schedule.next_due(service.db), removal and removal + timing.KEPT_AFTER_REMOVAL
    return min((time for time in times if time is not None), default=None)
