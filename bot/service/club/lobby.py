"""The lobby: what is open in a server, and a queue that pairs people whose terms fit."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from bot.clock import CLOCKS, DAY
from bot.rules.events import BLACK
from bot.rules.match import Terms
from bot.service import challenges, clocks, pairing, settings, turns
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Offer, Person, Venue
from bot.store import circles, days_off, matches, players, seeks, standings
from bot.store.circles import Circle
from bot.store.matches import Match
from bot.store.seeks import Seek, Wish
from bot.store.standings import Ladder

EXPIRY_JOB = "seek"
_DOUBLE_TAP = 5
"""Seconds after a pairing in which asking again only points to it."""

MaySee = Callable[[int], bool]
"""Whether the person who asks can see a channel."""


class Lobby(NamedTuple):
    challenges: list[Match]
    """Those that the asker may accept."""
    running: list[Match]
    waiting: list[Seek]
    """Other people's."""
    own: Seek | None


async def look(service: Kernel, guild_id: int, user_id: int, may_see: MaySee) -> Lobby:
    service.limits.spend(user_id, "standings")
    offered = await matches.in_circle(service.db, guild_id, "offered")
    running = await matches.in_circle(service.db, guild_id, "playing")
    queue = await seeks.of_guild(service.db, guild_id)
    return Lobby(
        challenges=_in_turns(
            [m for m in offered if _is_open_to(m, user_id) and may_see(m.channel_id)]
        ),
        running=[match for match in running if may_see(match.channel_id)],
        waiting=[s for s in queue if s.player.user_id != user_id and may_see(s.channel_id)],
        own=next((seek for seek in queue if seek.player.user_id == user_id), None),
    )


async def join(
    service: Kernel, venue: Venue, person: Person, wish: Wish, may_see: MaySee
) -> int | None:
    """Pair the person and return the match's id; or, if nobody fits, queue them.

    The match is played where the other one queued, as that is a place which both can see.
    """
    async with service.change() as change:
        tx = change.tx
        clocks.check_playable(service, wish.clock)
        await settings.check_may_start(tx, venue)
        await challenges.check_room(tx, venue.guild_id, person)
        service.limits.spend(person.user_id, "challenge")
        await circles.add(tx, Circle(venue.guild_id))
        guild = await circles.get(tx, venue.guild_id)
        player = await players.enrol(tx, guild.id, *person)
        if just_made := await _paired_since(change, player.id, change.now - _DOUBLE_TAP):
            return just_made
        if await matches.count_walkouts(tx, player.id, change.now - DAY) > turns.MOST_ABORTS:
            raise Refusal("walked-out", most=turns.MOST_ABORTS)
        if (await players.restrictions(tx, player.id)).barred:
            wish = wish._replace(rated=False)
        expires_at = change.now + CLOCKS[wish.clock].offer
        seek = Seek(player, guild.id, venue.channel_id, venue.language, expires_at, wish)
        if other := await _nearest(change, guild, seek, may_see):
            return await _pair(service, change, guild, other, seek)
        await seeks.save(tx, seek)
        change.plan(EXPIRY_JOB, player.id, expires_at)
        return None


async def leave(service: Kernel, guild_id: int, user_id: int) -> int | None:
    """For someone who comes too late, the id of the match that the queue has made for them."""
    async with service.change() as change:
        if (player := await players.find(change.tx, guild_id, user_id)) is None:
            return None
        if any(seek.player.id == player.id for seek in await seeks.of_guild(change.tx, guild_id)):
            await _remove(change, player.id)
            return None
        return await _paired_since(change, player.id, change.now - DAY)


async def expire(service: Kernel, player_id: int) -> None:
    """The job that takes someone out of the queue."""
    async with service.change(durable=False) as change:
        await _remove(change, player_id)


def _is_open_to(match: Match, user_id: int) -> bool:
    side = match.side_of(user_id)
    return side == BLACK or (side is None and match.black is None)


def _in_turns(offered: list[Match]) -> list[Match]:
    """Those to the asker first; and everyone's latest before anyone's second."""
    made, places = Counter[int](), {}
    for match in sorted(offered, key=lambda match: match.black is None):
        places[match] = made[match.white.id], match.black is None
        made[match.white.id] += 1
    return sorted(places, key=places.__getitem__)


async def _paired_since(change: Change, player_id: int, since: float) -> int | None:
    for status in ("paired", "playing"):
        for match in await matches.of_player(change.tx, player_id, status):
            if match.origin == "queue" and match.offered_at > since:
                return match.id
    return None


async def _is_free(change: Change, seek: Seek) -> bool:
    """Whether someone who queued a while ago can take a match now."""
    tx, player = change.tx, seek.player
    if seek.expires_at <= change.now:
        return False
    if await matches.count_commitments(tx, player.id) >= challenges.MOST_OPEN:
        return False
    if seek.wish.rated and (await players.restrictions(tx, player.id)).barred:
        return False
    if CLOCKS[seek.wish.clock].is_live:
        playing = await matches.of_player(tx, player.id, "playing")
        return not any(match.timer.control.is_live for match in playing)
    return (await days_off.get(tx, player.user_id or 0)).until <= change.now


def _fit(one: Wish, other: Wish) -> bool:
    games = {one.game, other.game} - {None}
    lengths = {one.length, other.length} - {None}
    same_stakes = (one.clock, one.rated) == (other.clock, other.rated)
    return same_stakes and len(games) <= 1 and len(lengths) <= 1


async def _nearest(change: Change, guild: Circle, seek: Seek, may_see: MaySee) -> Seek | None:
    """Of those who fit, the nearest in overall rating; of equals, whoever has waited longest."""
    tx, ladder = change.tx, Ladder(guild.id, guild.season)
    rating = (await standings.get(tx, ladder, seek.player.id)).rating
    gaps = {}
    for other in await seeks.of_guild(tx, guild.id):
        if (
            other.player.id != seek.player.id
            and _fit(seek.wish, other.wish)
            and may_see(other.channel_id)
            and await _is_free(change, other)
        ):
            gaps[other] = abs((await standings.get(tx, ladder, other.player.id)).rating - rating)
    return min(gaps, key=gaps.__getitem__, default=None)


async def _pair(service: Kernel, change: Change, guild: Circle, first: Seek, second: Seek) -> int:
    white, black = (Person(s.player.user_id or 0, s.player.name or "") for s in (first, second))
    terms = Terms(
        first.wish.game or second.wish.game or guild.game,
        first.wish.length or second.wish.length or guild.length,
    )
    offer = Offer(terms, first.wish.clock, black, rated=first.wish.rated)
    venue = Venue(guild.id, first.channel_id, first.language)
    match_id = await pairing.pair(change, venue, white, offer)
    async with service.within(change, match_id) as locked:
        locked.note_presence(BLACK)
    for seek in (first, second):
        await _remove(change, seek.player.id)
    return match_id


async def _remove(change: Change, player_id: int) -> None:
    await seeks.delete(change.tx, player_id)
    change.plan(EXPIRY_JOB, player_id, None)
