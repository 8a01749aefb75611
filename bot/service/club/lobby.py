"""The lobby: what is open in a server, and a queue that pairs people whose terms fit."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.clock import CLOCKS, DAY, MINUTE
from bot.rules.events import BLACK
from bot.rules.match import MatchState
from bot.service import challenges, clocks, settings, turns
from bot.service.club import matchmaking
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Channels, Refusal
from bot.service.kernel.timing import DOUBLE_TAP
from bot.service.pairing import Person, Venue
from bot.store import circles, matches, players, seeks
from bot.store.circles import Circle
from bot.store.matches import Match
from bot.store.seeks import Seek, Wish

_LOOK_AGAIN = 15 * MINUTE
"""While two fit and one is not free. Days off and a manager's restrictions end unannounced."""

MaySee = Callable[[int], bool]
"""Whether the person who asks can see a channel."""


class Lobby(NamedTuple):
    challenges: list[Match]
    """Those that the asker may accept."""
    running: list[Match]
    waiting: list[Seek]
    """Other people's."""
    own: Seek | None
    busy: frozenset[int] = frozenset()
    """The ids of those in the queue who cannot take a match just now."""


async def look(service: Kernel, guild_id: int, user_id: int, may_see: MaySee) -> Lobby:
    service.limits.spend(user_id, "standings")
    offered = await matches.in_circle(service.db, guild_id, "offered")
    running = await matches.in_circle(service.db, guild_id, "playing")
    queue = await seeks.of_guild(service.db, guild_id)
    waiting = [s for s in queue if s.player.user_id != user_id and may_see(s.channel_id)]
    busy = [s for s in queue if not await matchmaking.is_free(service.db, s, service.now())]
    return Lobby(
        challenges=_in_turns(
            [m for m in offered if _is_open_to(m, user_id) and may_see(m.channel_id)]
        ),
        running=[match for match in running if may_see(match.channel_id)],
        waiting=sorted(waiting, key=busy.__contains__),
        busy=frozenset(seek.player.id for seek in busy),
        own=next((seek for seek in queue if seek.player.user_id == user_id), None),
    )


async def join(
    service: Kernel,
    venue: Venue,
    person: Person,
    wish: Wish,
    may_see: MaySee,
    channels: Iterable[int] = (),
) -> int | None:
    """Pair the person and return the match's id; or, if nobody fits, queue them.

    Those of the server's `channels` that they can see are noted, for a match that is made later.
    """
    async with service.change() as change:
        await settings.check_may_start(change.tx, venue)
        guild, seek = await _seek_for(service, change, venue, person, wish, may_see, channels)
        if just_made := await _paired_since(change, seek.player.id, change.now - DOUBLE_TAP):
            return just_made
        if match_id := await matchmaking.find_match(service, change, guild, seek, present=True):
            return match_id
        await seeks.save(change.tx, seek)
        await _plan(change, guild, seek)
        return None


async def take(
    service: Kernel, venue: Venue, person: Person, player_id: int, wish: Wish, may_see: MaySee
) -> int:
    """Play someone in the queue, if they still wait on the terms `wish`. Returns the match's id."""
    async with service.change() as change:
        guild, own = await _seek_for(service, change, venue, person, wish, may_see, ())
        if just_made := await _paired_since(change, own.player.id, change.now - DOUBLE_TAP):
            return just_made
        other = await _find(change, guild.id, player_id)
        if other is None or other.wish != wish or player_id == own.player.id:
            raise Refusal("seek-gone")
        if own.wish != wish:
            raise Refusal("seek-rated")
        if not await matchmaking.is_free(change.tx, other, change.now):
            raise Refusal("seek-busy")
        if not matchmaking.meeting_place(guild, other, own):
            raise Refusal("seek-nowhere")
        return await matchmaking.pair(service, change, guild, other, own, present=True)


async def channel_instead(service: Kernel, made_in: Venue, may_see: MaySee) -> int | None:
    """Where a challenge's match must start, if its own channel is no longer allowed.

    Raises `Refusal` if whoever accepts it can see no channel that is.
    """
    guild = await circles.get(service.db, made_in.guild_id)
    if matchmaking.allows(guild, made_in.channel_id, made_in.parent_id):
        return None
    if channel_id := next(filter(may_see, guild.channels), None):
        return channel_id
    raise Refusal("wrong-channel", channels=Channels(guild.channels))


async def leave(service: Kernel, guild_id: int, user_id: int) -> int | None:
    """For someone who comes too late, the id of the match that the queue has made for them."""
    async with service.change() as change:
        if (player := await players.find(change.tx, guild_id, user_id)) is None:
            return None
        if any(seek.player.id == player.id for seek in await seeks.of_guild(change.tx, guild_id)):
            await matchmaking.remove(change, player.id)
            return None
        return await _paired_since(change, player.id, change.now - DAY)


async def look_again(service: Kernel, guild_id: int) -> None:
    """After something that may let the queue make a match, such as a new open challenge."""
    if queue := await seeks.of_guild(service.db, guild_id):
        async with service.change(durable=False) as change:
            for seek in queue:
                change.plan(matchmaking.JOB, seek.player.id, change.now)


async def note_freed(change: Change, match: Match, state: MatchState) -> None:
    """A match has ended, so any of its players who are in the queue may now be free."""
    for player in filter(None, match.players):
        if await seeks.guild_of(change.tx, player.id):
            change.plan(matchmaking.JOB, player.id, change.now)


async def tend(service: Kernel, player_id: int) -> None:
    """The job that pairs someone in the queue once they can be, or ends their place."""
    async with service.change() as change:
        guild = await circles.get(change.tx, await seeks.guild_of(change.tx, player_id) or 0)
        seek = await _find(change, guild.id, player_id)
        if seek is None or seek.expires_at <= change.now:
            await matchmaking.remove(change, player_id)
            return
        is_free = await matchmaking.is_free(change.tx, seek, change.now)
        if not (
            is_free and await matchmaking.find_match(service, change, guild, seek, present=False)
        ):
            await _plan(change, guild, seek)


async def _seek_for(
    service: Kernel,
    change: Change,
    venue: Venue,
    person: Person,
    wish: Wish,
    may_see: MaySee,
    channels: Iterable[int],
) -> tuple[Circle, Seek]:
    """The place that the person would have, unless they may not use the queue."""
    tx = change.tx
    clocks.check_playable(service, wish.clock)
    await challenges.check_room(tx, venue.guild_id, person)
    service.limits.spend(person.user_id, "challenge")
    await circles.add(tx, Circle(venue.guild_id))
    guild = await circles.get(tx, venue.guild_id)
    player = await players.enrol(tx, guild.id, *person)
    if await matches.count_walkouts(tx, player.id, change.now - DAY) > turns.MOST_ABORTS:
        raise Refusal("walked-out", most=turns.MOST_ABORTS)
    if (await players.restrictions(tx, player.id)).barred:
        wish = wish._replace(rated=False)
    known = {*channels, *guild.channels}
    known |= {other.channel_id for other in await seeks.of_guild(tx, guild.id)}
    known |= {match.channel_id for match in await matches.in_circle(tx, guild.id, "offered")}
    expires_at, sees = change.now + CLOCKS[wish.clock].offer, tuple(filter(may_see, sorted(known)))
    where = guild.id, venue.channel_id, venue.language
    return guild, Seek(player, *where, expires_at, wish, venue.parent_id, sees)


async def _find(change: Change, guild_id: int, player_id: int) -> Seek | None:
    queue = await seeks.of_guild(change.tx, guild_id)
    return next((seek for seek in queue if seek.player.id == player_id), None)


async def _plan(change: Change, guild: Circle, seek: Seek) -> None:
    tx, due_at = change.tx, seek.expires_at
    if await matchmaking.rivals(tx, guild, seek) or await matchmaking.open_challenges(
        tx, guild, seek
    ):
        due_at = min(due_at, change.now + _LOOK_AGAIN)
    change.plan(matchmaking.JOB, seek.player.id, due_at)


def _is_open_to(match: Match, user_id: int) -> bool:
    side = match.side_of(user_id)
    return side == BLACK or (side is None and match.is_open_to_anyone)


def _in_turns(offered: list[Match]) -> list[Match]:
    """Those to the asker first; and everyone's latest before anyone's second."""
    made, places = Counter[int](), {}
    for match in sorted(offered, key=lambda match: match.black is None):
        places[match] = made[match.white.id], match.black is None
        made[match.white.id] += 1
    return sorted(places, key=places.__getitem__)


async def _paired_since(change: Change, player_id: int, since: float) -> int | None:
    for status in ("paired", "playing"):
        for match in await matches.of_players(change.tx, [player_id], status):
            if match.origin == "queue" and (match.agreed_at or match.offered_at) > since:
                return match.id
    return None
