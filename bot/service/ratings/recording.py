"""From a finished match to its results and the standings."""

import asyncio

from bot.rules.match import MatchState
from bot.service.kernel.change import Change
from bot.service.ratings.tally import Tally, ladders_of
from bot.store import Transaction, circles, results, standings
from bot.store.matches import Match
from bot.store.results import Result
from bot.store.standings import ALL_GAMES, Ladder


async def record(change: Change, match: Match, state: MatchState) -> None:
    """Add a finished match to its circle's standings, if it is one that they count."""
    if match.status != "finished" or match.private or match.is_between_friends:
        return
    tx = change.tx
    season = (await circles.get(tx, match.circle_id)).season
    gammons = [r.winner for r in state.results if r.is_gammon]
    rows = [
        Result(
            match_id=match.id,
            player_id=player.id,
            opponent_id=opponent.id if (opponent := match.players[1 - side]) else None,
            circle_id=match.circle_id,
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
            rated=match.unrated is None,
        )
        for side, player in enumerate(match.players)
        if player
    ]
    tally = await _tally_before(tx, rows)
    await results.add(tx, tally.add(rows))
    await standings.save(tx, tally.totals)


async def rebuild(tx: Transaction) -> None:
    """Work all standings out again from the results, at one go. The bot uses `recounting`."""
    rows, tally = await results.everything(tx), Tally()
    counted = await asyncio.to_thread(tally.add, rows)
    await standings.clear(tx)
    await standings.save(tx, tally.totals)
    await results.set_ratings(tx, set(counted) - set(rows))


async def _tally_before(tx: Transaction, rows: list[Result]) -> Tally:
    """As much of the stored standings as one match touches."""
    tally = Tally()
    games = await results.games_rated(tx, rows[0])
    for row in rows:
        for ladder in ladders_of(row):
            tally.totals[ladder, row.player_id] = await standings.get(tx, ladder, row.player_id)
        for game in (ALL_GAMES, *games) if games else ():
            tally.met.add((Ladder(row.circle_id, row.season, game), row.player_id, row.opponent_id))
    return tally
