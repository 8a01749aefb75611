"""Making a match from seats and terms, whoever asked for it."""

from dataclasses import replace
from typing import NamedTuple

from bot import dice
from bot.clock import Clock
from bot.policy import Origin, policy_for
from bot.rules.match import Terms
from bot.service import pings
from bot.service.kernel.change import Change, News
from bot.service.kernel.core import Kernel
from bot.service.kernel.locked import CLOCK_JOB
from bot.service.kernel.refusal import Refusal
from bot.service.ratings import rated
from bot.store import circles, matches, players
from bot.store.circles import Circle
from bot.store.matches import Anyone, House, Match, Seat


class Person(NamedTuple):
    user_id: int
    name: str


class Venue(NamedTuple):
    """Where someone asks. `guild_id` is the circle's id, which is no server's if it is `direct`."""

    guild_id: int
    channel_id: int
    language: str
    thread_id: int | None = None
    direct: bool = False
    parent_id: int | None = None
    """The channel above, if `channel_id` is a thread or a forum's post."""
    chat_server_id: int | None = None

    @classmethod
    def chat(cls, channel_id: int, language: str, server_id: int | None = None) -> "Venue":
        """Friends' direct messages, or a channel of a server that lacks the bot."""
        circle_id = circles.chat_id(channel_id)
        return cls(circle_id, channel_id, language, direct=True, chat_server_id=server_id)

    @property
    def circle(self) -> Circle:
        """As it is before anyone has changed its settings."""
        return Circle(self.guild_id, direct=self.direct, chat_server_id=self.chat_server_id)


class Offer(NamedTuple):
    terms: Terms
    clock: str = "none"
    opponent: Person | House | Anyone = Anyone()
    rematch_of: int | None = None
    rated: bool = True
    tournament_id: int | None = None
    quiet: bool = False
    """Whether the person challenged is known to be watching, and so needs no ping."""
    private: bool = False
    """Only with the house. The rematch of a private match is always private."""
    by_link: bool = False
    """Whether it is an invitation for a guest, or a rematch with one."""


async def create(
    change: Change, venue: Venue, white: Person, offer: Offer, *, agreed: bool, present: bool
) -> int:
    """Save a match with its dice secret, and return its id.

    Unless it is `agreed`, Black has yet to accept it. White is not pinged at once if `present`.
    """
    tx, now = change.tx, change.now
    await circles.add(tx, venue.circle)
    first = await players.enrol(tx, venue.circle.id, *white)
    second: Seat
    if isinstance(offer.opponent, Person):
        second = await players.enrol(tx, venue.circle.id, *offer.opponent)
    else:
        second = offer.opponent
    origin: Origin = "invitation" if offer.by_link else "challenge"
    if agreed and isinstance(offer.opponent, Person):
        origin = "tournament" if offer.tournament_id else "queue"
    policy = policy_for(origin, with_the_house=isinstance(second, House))
    original = await matches.get(tx, offer.rematch_of) if offer.rematch_of else None
    is_practice_in_a_chat = isinstance(second, House) and circles.is_chat(venue.circle.id)
    private = offer.private or bool(original and original.private) or is_practice_in_a_chat
    if private and not isinstance(second, House):
        raise ValueError("Only a match with the house can be private.")
    match = Match(
        private=private,
        circle_id=venue.circle.id,
        server_id=venue.chat_server_id if venue.direct else venue.guild_id,
        channel_id=venue.channel_id,
        thread_id=venue.thread_id,
        language=venue.language,
        terms=offer.terms,
        timer=Clock(offer.clock, policy).offered(now),
        origin=origin,
        rematch_of=offer.rematch_of,
        tournament_id=offer.tournament_id,
        unrated=None if offer.rated else "chosen",
        offered_at=now,
        agreed_at=now if agreed else None,
        seats=(first, second),
        status="paired" if agreed else "offered",
        secret=dice.new_secret(),
        changed_at=now,
        white_acted_at=now if present else 0,
    )
    match = replace(match, unrated=await rated.objection_beforehand(tx, match, now))
    if origin in ("queue", "tournament"):
        match = replace(match, pings="players")
    elif not (agreed or offer.quiet):
        match = replace(match, pings=await pings.for_challenge(tx, match, now))
    match_id = await matches.create(tx, match)
    change.plan(CLOCK_JOB, match_id, match.timer.deadline)
    change.tell_watchers(News(match_id))
    return match_id


async def pair(change: Change, venue: Venue, white: Person, offer: Offer) -> int:
    """A match that needs no challenge, and that no cap on open matches holds back.

    A front end shows its dice hash, and then calls `begin`.
    """
    if isinstance(offer.opponent, Anyone):
        raise ValueError("Both seats of a pairing must be filled.")
    match_id = await create(change, venue, white, offer, agreed=True, present=False)
    change.announce(match_id)
    return match_id


async def begin(service: Kernel, match_id: int, salt: int) -> None:
    """Roll for a paired match. Nobody may have known `salt` before its hash was shown."""
    async with service.locked(match_id) as locked:
        if locked.match.status != "paired":
            raise Refusal("challenge-closed")
        locked.begin(salt)


async def call_off(service: Kernel, match_id: int) -> None:
    """End a match that has not begun, because its dice hash could not be shown."""
    async with service.locked(match_id) as locked:
        if locked.match.status in ("offered", "paired"):
            locked.close("withdrawn")
