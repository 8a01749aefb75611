"""What a server's managers and each player have chosen."""

from typing import Any

from bot.service.refusal import Refusal
from bot.service.table import Service
from bot.store import guilds, players
from bot.store.guilds import Guild
from bot.store.players import Preferences


async def of_guild(service: Service, guild_id: int) -> Guild:
    return await guilds.get(service.db, guild_id)


async def change_guild(service: Service, guild_id: int, **changes: Any) -> Guild:
    async with service.db.transaction() as tx:
        guild = (await guilds.get(tx, guild_id))._replace(**changes)
        await guilds.save(tx, guild)
    return guild


async def start_season(service: Service, guild_id: int, season: int) -> None:
    """Begin that season, if it is the next one, so that a double tap cannot skip one."""
    async with service.db.transaction() as tx:
        guild = await guilds.get(tx, guild_id)
        if season != guild.season + 1:
            raise Refusal("season-begun", current=guild.season)
        await guilds.save(tx, guild._replace(season=season))


async def for_board(
    service: Service, guild_id: int, user_id: int | None
) -> tuple[str | None, Preferences]:
    """The language that the server has set, if any, and how the person likes the board."""
    return await players.presentation(service.db, guild_id, user_id)


async def change_player(service: Service, user_id: int, **changes: Any) -> None:
    async with service.db.transaction() as tx:
        chosen = (await players.preferences(tx, user_id))._replace(**changes)
        await players.save_preferences(tx, user_id, chosen)
