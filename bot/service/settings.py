"""What a server's managers and each player have chosen."""

from typing import TypedDict

from bot.service.core import Service
from bot.service.refusal import Refusal
from bot.store import guilds, players
from bot.store.guilds import Guild
from bot.store.players import Preferences


class GuildChanges(TypedDict, total=False):
    threads: bool
    length: int
    clock: str
    language: str | None


async def of_guild(service: Service, guild_id: int) -> Guild:
    return await guilds.get(service.db, guild_id)


async def change_guild(service: Service, guild_id: int, changes: GuildChanges) -> Guild:
    async with service.change() as change:
        guild = (await guilds.get(change.tx, guild_id))._replace(**changes)
        await guilds.save_settings(change.tx, guild)
    return guild


async def start_season(service: Service, guild_id: int, season: int) -> None:
    """Begin that season, if it is the next one, so that a double tap cannot skip one."""
    async with service.change() as change:
        guild = await guilds.get(change.tx, guild_id)
        if season != guild.season + 1:
            raise Refusal("season-begun", current=guild.season)
        await guilds.save_settings(change.tx, guild._replace(season=season))


async def for_board(
    service: Service, guild_id: int, user_id: int | None
) -> tuple[str | None, Preferences]:
    """The language that the server has set, if any, and how the person likes the board."""
    return await players.presentation(service.db, guild_id, user_id)


async def change_player(
    service: Service,
    user_id: int,
    *,
    style: str | None = None,
    mirror: bool | None = None,
    confirm: bool | None = None,
) -> None:
    """What is not given stays as it was."""
    async with service.change() as change:
        old = await players.preferences(change.tx, user_id)
        new = Preferences(
            style or old.style,
            old.mirror if mirror is None else mirror,
            old.confirm if confirm is None else confirm,
        )
        await players.save_preferences(change.tx, user_id, new)
