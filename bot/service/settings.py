"""What a server's managers and each player have chosen."""

from contextlib import suppress
from typing import TypedDict

from bot.clock import CLOCKS
from bot.service import clocks
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Channels, Refusal
from bot.service.pairing import Venue
from bot.store import Reader, circles, players
from bot.store.circles import Circle
from bot.store.players import Preferences

MOST_CHANNELS = 25


class CircleChanges(TypedDict, total=False):
    threads: bool
    length: int
    clock: str
    language: str | None
    game: str
    channels: tuple[int, ...]
    role_id: int | None
    organiser_role_id: int | None
    zone: str | None
    invitations: bool


async def of_circle(service: Kernel, circle_id: int) -> Circle:
    return await circles.get(service.db, circle_id)


async def change_circle(
    service: Kernel, circle_id: int, changes: CircleChanges, *, toggled: int | None = None
) -> Circle:
    """All are saved, or with a `Refusal` none.

    The channel `toggled` is added to those in which matches may start, or taken off.
    """
    if "clock" in changes:
        clocks.check_playable(service, changes["clock"])
    # A server's id is also that of its @everyone.
    if changes.get("role_id") == circle_id:
        raise Refusal("role-everyone")
    if changes.get("organiser_role_id") == circle_id:
        raise Refusal("organisers-everyone")
    async with service.change() as change:
        circle = (await circles.get(change.tx, circle_id))._replace(**changes)
        channels = set(circle.channels) ^ ({toggled} if toggled else set())
        if len(channels) > MOST_CHANNELS:
            raise Refusal("too-many-channels", most=MOST_CHANNELS)
        circle = circle._replace(channels=tuple(sorted(channels)))
        await circles.save_settings(change.tx, circle)
    return circle


def playable_clocks(service: Kernel) -> list[str]:
    playable = []
    for clock in CLOCKS:
        with suppress(Refusal):
            clocks.check_playable(service, clock)
            playable.append(clock)
    return playable


async def note_channel_deleted(service: Kernel, circle_id: int, channel_id: int) -> None:
    if channel_id in (await of_circle(service, circle_id)).channels:
        await change_circle(service, circle_id, {}, toggled=channel_id)


async def note_role_deleted(service: Kernel, circle_id: int, role_id: int) -> None:
    circle = await of_circle(service, circle_id)
    if circle.role_id == role_id:
        await change_circle(service, circle_id, {"role_id": None})
    if circle.organiser_role_id == role_id:
        await change_circle(service, circle_id, {"organiser_role_id": None})


async def check_may_start(db: Reader, venue: Venue) -> None:
    """Raises `Refusal` outside the channels that the server keeps for matches, if it has any."""
    allowed = (await circles.get(db, venue.circle.id)).channels
    if allowed and venue.channel_id not in allowed and venue.parent_id not in allowed:
        raise Refusal("wrong-channel", channels=Channels(allowed))


async def for_board(
    service: Kernel, circle_id: int, user_id: int | None
) -> tuple[str | None, Preferences]:
    """The language that the server has set, if any, and how the person likes the board."""
    return await players.presentation(service.db, circle_id, user_id)


async def change_player(
    service: Kernel,
    user_id: int,
    *,
    style: str | None = None,
    mirror: bool | None = None,
    confirm: bool | None = None,
    pings: bool | None = None,
    turn_dms: bool | None = None,
    auto_roll: bool | None = None,
) -> None:
    """What is not given stays as it was."""
    async with service.change() as change:
        old = await players.preferences(change.tx, user_id)
        new = Preferences(
            style or old.style,
            old.mirror if mirror is None else mirror,
            old.confirm if confirm is None else confirm,
            old.pings if pings is None else pings,
            old.turn_dms if turn_dms is None else turn_dms,
            old.auto_roll if auto_roll is None else auto_roll,
        )
        await players.save_preferences(change.tx, user_id, new)
    for preferrer in service.listeners.preferrers:
        preferrer(user_id, new)
