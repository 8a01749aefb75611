"""Who in the queue fits whom, where they can meet, and making their match."""

from bot.clock import CLOCKS
from bot.rules.events import BLACK
from bot.rules.match import Terms
from bot.service import challenges, pairing
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.pairing import Offer, Person, Venue
from bot.service.ratings import rated
from bot.store import Reader, days_off, matches, players, postings, seeks, standings
from bot.store.circles import Circle
from bot.store.matches import Match
from bot.store.seeks import Seek, Wish
from bot.store.standings import Ladder

JOB = "seek"
"""Looks for an opponent for someone in the queue, and ends their place when its time is up."""


def wish_of(match: Match) -> Wish:
    return Wish(match.terms.game, match.terms.length, match.clock, not match.unrated)


def allows(guild: Circle, channel_id: int, parent_id: int | None = None) -> bool:
    """Whether a match may start there today."""
    return not guild.channels or channel_id in guild.channels or parent_id in guild.channels


async def is_free(db: Reader, seek: Seek, now: float) -> bool:
    """Whether someone who queued a while ago can take a match now."""
    player = seek.player
    if seek.expires_at <= now:
        return False
    if await matches.count_commitments(db, player.id) >= challenges.MOST_OPEN:
        return False
    if seek.wish.rated and (await players.restrictions(db, player.id)).barred:
        return False
    if CLOCKS[seek.wish.clock].is_live:
        playing = await matches.of_players(db, [player.id], "playing")
        paired = await matches.of_players(db, [player.id], "paired")
        return not any(match.timer.control.is_live for match in playing + paired)
    return (await days_off.get(db, player.user_id or 0)).until <= now


def meeting_place(guild: Circle, first: Seek, second: Seek) -> Venue | None:
    """Where the first queued; or, if that is no longer allowed, a channel that both can see.

    Someone who cannot see where the first queued is not to learn of them at all.
    """
    places = [(seek.channel_id, seek.parent_id) for seek in (first, second)]
    places += [(channel_id, None) for channel_id in guild.channels]
    for channel_id, parent_id in places if second.may_see(first.channel_id) else ():
        both_see = first.may_see(channel_id) and second.may_see(channel_id)
        if both_see and allows(guild, channel_id, parent_id):
            return Venue(guild.id, channel_id, first.language)
    return None


async def rivals(db: Reader, guild: Circle, seek: Seek) -> list[Seek]:
    """The others in the queue who fit, free or not, the longest waiting first."""
    return [
        other
        for other in await seeks.of_guild(db, guild.id)
        if other.player.id != seek.player.id
        and _fit(seek.wish, other.wish)
        and meeting_place(guild, *_in_order(other, seek))
    ]


async def open_challenges(db: Reader, guild: Circle, seek: Seek) -> list[Match]:
    """Those that fit and whose dice hash is on show, the oldest first."""
    fitting = [
        match
        for match in reversed(await matches.in_circle(db, guild.id, "offered"))
        if match.is_open_to_anyone
        and match.white.id != seek.player.id
        and match.terms.opening == Terms().opening
        and _fit(seek.wish, wish_of(match))
        and seek.may_see(match.channel_id)
        and allows(guild, match.channel_id, seek.parent_id if match.place == seek.channel_id else 0)
    ]
    posted = await postings.of_matches(db, [match.id for match in fitting])
    return [match for match in fitting if posted[match.id].card_id]


async def find_match(
    service: Kernel, change: Change, guild: Circle, seek: Seek, *, present: bool
) -> int | None:
    """With the free rival who is nearest in overall rating; or else from an open challenge."""
    tx, ladder = change.tx, Ladder(guild.id, guild.season)
    rating = (await standings.get(tx, ladder, seek.player.id)).rating
    gaps = {
        other: abs((await standings.get(tx, ladder, other.player.id)).rating - rating)
        for other in await rivals(tx, guild, seek)
        if await is_free(tx, other, change.now)
    }
    if gaps:
        first, second = _in_order(min(gaps, key=gaps.__getitem__), seek)
        return await pair(service, change, guild, first, second, present=present)
    for match in await open_challenges(tx, guild, seek):
        async with service.within(change, match.id) as locked:
            locked.seat_from_the_queue(seek.player)
            locked.mark_unrated(await rated.objection_beforehand(tx, locked.match, change.now))
            locked.note_agreed()
            locked.agree()
            if present:
                locked.note_presence(BLACK)
        await remove(change, seek.player.id)
        return match.id
    return None


async def pair(
    service: Kernel, change: Change, guild: Circle, first: Seek, second: Seek, *, present: bool
) -> int:
    """They must have a `meeting_place`. If the second is `present`, only the first is pinged."""
    white, black = (Person(s.player.user_id or 0, s.player.name or "") for s in (first, second))
    terms = Terms(
        first.wish.game or second.wish.game or guild.game,
        first.wish.length or second.wish.length or guild.length,
    )
    offer = Offer(terms, first.wish.clock, black, rated=first.wish.rated)
    venue = meeting_place(guild, first, second)
    assert venue is not None
    match_id = await pairing.pair(change, venue, white, offer)
    if present:
        async with service.within(change, match_id) as locked:
            locked.note_presence(BLACK)
    for seek in (first, second):
        await remove(change, seek.player.id)
    return match_id


async def remove(change: Change, player_id: int) -> None:
    await seeks.delete(change.tx, player_id)
    change.plan(JOB, player_id, None)


def _fit(one: Wish, other: Wish) -> bool:
    games = {one.game, other.game} - {None}
    lengths = {one.length, other.length} - {None}
    same_stakes = (one.clock, one.rated) == (other.clock, other.rated)
    return same_stakes and len(games) <= 1 and len(lengths) <= 1


def _in_order(one: Seek, other: Seek) -> tuple[Seek, Seek]:
    """Places with the same clock last equally long, so the first to end was the first taken."""
    return (one, other) if one.expires_at <= other.expires_at else (other, one)
