"""What a server's managers and each player have chosen."""

from typing import TypedDict

from bot.service.core import Service
from bot.service.pairing import Venue
from bot.service.refusal import Refusal
from bot.store import Reader, guilds, players
from bot.store.guilds import Guild
from bot.store.players import Preferences

MOST_CHANNELS = 25


class GuildChanges(TypedDict, total=False):
    threads: bool
    length: int
    clock: str
    language: str | None
    game: str
    channels: tuple[int, ...]
    role_id: int | None


async def of_guild(service: Service, guild_id: int) -> Guild:
    return await guilds.get(service.db, guild_id)


async def change_guild(service: Service, guild_id: int, changes: GuildChanges) -> Guild:
    async with service.change() as change:
        guild = (await guilds.get(change.tx, guild_id))._replace(**changes)
        await guilds.save_settings(change.tx, guild)
    return guild


async def toggle_channel(service: Service, guild_id: int, channel_id: int) -> None:
    """Add it to those in which matches may start, or take it off."""
    async with service.change() as change:
        guild = await guilds.get(change.tx, guild_id)
        channels = set(guild.channels) ^ {channel_id}
        if len(channels) > MOST_CHANNELS:
            raise Refusal("too-many-channels", most=MOST_CHANNELS)
        await guilds.save_settings(change.tx, guild._replace(channels=tuple(sorted(channels))))


async def note_channel_deleted(service: Service, guild_id: int, channel_id: int) -> None:
    if channel_id in (await of_guild(service, guild_id)).channels:
        await toggle_channel(service, guild_id, channel_id)


async def check_may_start(db: Reader, venue: Venue) -> None:
    """Raises `Refusal` outside the channels that the server keeps for matches, if it has any."""
    allowed = (await guilds.get(db, venue.guild_id)).channels
    if allowed and venue.channel_id not in allowed and venue.parent_id not in allowed:
        raise Refusal("wrong-channel", channels=" ".join(f"<#{each}>" for each in allowed))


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
    pings: bool | None = None,
) -> None:
    """What is not given stays as it was."""
    async with service.change() as change:
        old = await players.preferences(change.tx, user_id)
        new = Preferences(
            style or old.style,
            old.mirror if mirror is None else mirror,
            old.confirm if confirm is None else confirm,
            old.pings if pings is None else pings,
        )
        await players.save_preferences(change.tx, user_id, new)
