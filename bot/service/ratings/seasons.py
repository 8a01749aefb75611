"""Beginning a season, and the podium of the one that ends."""

from itertools import product

from bot.house import LEVELS
from bot.rules import ROTATIONS
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store import circles, recounts, standings
from bot.store.standings import ALL_GAMES, PEOPLE, Ladder, Rung


async def start(service: Kernel, circle_id: int, season: int) -> None:
    """Begin that season, if it is the next one, so that a double tap cannot skip one."""
    async with service.change() as change:
        circle = await circles.get(change.tx, circle_id)
        if season != circle.season + 1:
            raise Refusal("season-begun", current=circle.season)
        if await recounts.owed(change.tx, circle_id):
            raise Refusal("recounting")
        for game, against in product((ALL_GAMES, *ROTATIONS), (PEOPLE, *LEVELS)):
            await standings.save_podium(change.tx, Ladder(circle_id, circle.season, game, against))
        await circles.save_settings(change.tx, circle._replace(season=season))


async def podium(service: Kernel, circle_id: int, season: int) -> list[Rung]:
    """Those who had a medal when the season ended. Nothing that happens later changes that."""
    return await standings.podium(service.db, circle_id, season)
