"""From a finished match to results, FIBS ratings and standings."""

from itertools import groupby
from math import sqrt

from bot.rules.match import MatchState
from bot.service.change import Change
from bot.store import Transaction, guilds, results, standings
from bot.store.matches import Match
from bot.store.results import Result
from bot.store.standings import ALL_GAMES, PEOPLE, Ladder, Standing


def rating_change(mine: Standing, theirs: Standing, won: bool, length: int) -> float:
    """The FIBS formula, in which longer matches and newer players move more."""
    my_chance = 1 / (1 + 10 ** ((theirs.rating - mine.rating) * sqrt(length) / 2000))
    return 4 * max(1, 5 - mine.experience / 100) * sqrt(length) * (won - my_chance)


async def record(change: Change, match: Match, state: MatchState) -> None:
    """A finisher. A match that ended with no winner counts for nothing."""
    if match.status != "finished":
        return
    tx = change.tx
    season = (await guilds.get(tx, match.guild_id)).season
    gammons = [result.winner for result in state.results if result.points == 2]
    rows = [
        Result(
            match_id=match.id,
            player_id=player.id,
            opponent_id=opponent.id if (opponent := match.players[1 - side]) else None,
            guild_id=match.guild_id,
            season=season,
            game=match.terms.game,
            length=match.terms.length,
            level=match.level,
            # A hint takes a win off the standings, but it cannot erase a loss.
            assisted=match.assisted and state.winner == side,
            won=state.winner == side,
            gammons_won=gammons.count(side),
            gammons_lost=gammons.count(1 - side),
            rolls=state.rolls[side],
            doubles=state.doubles[side],
        )
        for side, player in enumerate(match.players)
        if player
    ]
    await results.add(tx, await _count(tx, rows))


async def rebuild(tx: Transaction) -> None:
    """Work all standings out again from the results."""
    await standings.clear(tx)
    for _, rows in groupby(await results.everything(tx), key=lambda result: result.match_id):
        await _count(tx, list(rows))


async def _count(tx: Transaction, rows: list[Result]) -> list[Result]:
    """Add one match to its ladders, and return its rows with the overall ratings filled in."""
    first = rows[0]
    if first.assisted:
        return rows
    overall = Ladder(first.guild_id, first.season, ALL_GAMES, first.level or PEOPLE)
    await _update_ladder(tx, overall._replace(game=first.game), rows)
    changes = await _update_ladder(tx, overall, rows)
    if first.level:
        return rows
    for row in rows:
        await _update_ladder(tx, overall._replace(against=str(row.opponent_id)), [row])
    return [
        row._replace(old_rating=old, new_rating=new)
        for row, (old, new) in zip(rows, changes, strict=True)
    ]


async def _update_ladder(
    tx: Transaction, ladder: Ladder, rows: list[Result]
) -> list[tuple[float, float]]:
    """Ratings move only when both players are on the ladder. Returns each one's old and new."""
    before = [await standings.get(tx, ladder, row.player_id) for row in rows]
    changes = []
    for row, mine, theirs in zip(rows, before, reversed(before), strict=True):
        change = rating_change(mine, theirs, row.won, row.length) if len(rows) == 2 else 0
        after = Standing(
            rating=mine.rating + change,
            experience=mine.experience + row.length,
            wins=mine.wins + row.won,
            losses=mine.losses + (not row.won),
            streak=max(mine.streak, 0) + 1 if row.won else min(mine.streak, 0) - 1,
            gammons_won=mine.gammons_won + row.gammons_won,
            gammons_lost=mine.gammons_lost + row.gammons_lost,
            rolls=mine.rolls + row.rolls,
            doubles=mine.doubles + row.doubles,
        )
        await standings.save(tx, ladder, row.player_id, after)
        changes.append((mine.rating, after.rating))
    return changes
