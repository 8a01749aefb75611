"""What a member sees. Each look is a new member's, so that none runs into a limit."""

from bot.rules import ROTATIONS
from bot.service.club import lobby
from bot.service.ratings import standings
from bot.store.standings import ALL_GAMES, Ladder

LADDERS = ALL_GAMES, *ROTATIONS


async def leaderboard(stage, server, season, game=ALL_GAMES):
    """All of its pages."""
    ladder, rungs, page, pages = Ladder(server.id, season, game), [], 0, 1
    while page < pages:
        shown = await standings.leaderboard(stage.service, ladder, page, stage.new_id())
        rungs, page, pages = rungs + shown.rungs, page + 1, shown.pages
    return rungs


async def medals(stage, server, season):
    """By leaderboard, the lines that have one."""
    return {
        game: [rung for rung in await leaderboard(stage, server, season, game) if rung.medal]
        for game in LADDERS
    }


async def stats(stage, server, user_id, versus=None):
    return await standings.stats(stage.service, server.id, user_id, versus, asker=stage.new_id())


async def queue(stage, server):
    seen = await lobby.look(stage.service, server.id, stage.new_id(), lambda channel: True)
    return [seek.player for seek in seen.waiting]
