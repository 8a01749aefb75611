"""Offering a match, and accepting, declining or withdrawing it."""

from typing import NamedTuple

from bot import dice
from bot.rules.match import Terms
from bot.service import timing
from bot.service.refusal import Refusal
from bot.service.table import Service, Table
from bot.store import Reader, guilds, matches, players
from bot.store.matches import Match, Status
from bot.store.players import Player

MOST_OPEN = 10
"""Matches in play plus challenges made, for one person in one server."""


class Person(NamedTuple):
    user_id: int
    name: str


class Venue(NamedTuple):
    guild_id: int
    channel_id: int
    language: str
    thread_id: int | None = None


class Offer(NamedTuple):
    """With a `level` it is against the house; with no `opponent` either, anyone may accept."""

    terms: Terms
    clock: str = "none"
    opponent: Person | None = None
    level: str | None = None
    rematch_of: int | None = None


async def make(service: Service, venue: Venue, challenger: Person, offer: Offer) -> int:
    """Record a challenge, with its dice secret, and return the match's id."""
    if offer.opponent and offer.opponent.user_id == challenger.user_id:
        raise Refusal("yourself")
    now = service.now()
    expiry = now + timing.CLOCKS["live" if offer.level else offer.clock].offer
    async with service.db.transaction() as tx:
        await guilds.save(tx, await guilds.get(tx, venue.guild_id))
        white = await players.enrol(tx, venue.guild_id, *challenger)
        await _check_room(tx, white)
        match = Match(
            **venue._asdict(),
            terms=offer.terms,
            clock=offer.clock,
            level=offer.level,
            rematch_of=offer.rematch_of,
            white=white,
            black=offer.opponent and await players.enrol(tx, venue.guild_id, *offer.opponent),
            secret=dice.new_secret(),
            changed_at=now,
            white_acted_at=now,
            deadline=expiry,
            due_at=expiry,
        )
        return await matches.create(tx, match)


def rematch_offer(match: Match, user_id: int) -> Offer:
    """The same terms again, from one of the players to the other."""
    if (side := match.side_of(user_id)) is None:
        raise Refusal("not-playing")
    opponent = None
    if other := match.players[1 - side]:
        if other.user_id is None or other.name is None:
            raise Refusal("opponent-gone")
        opponent = Person(other.user_id, other.name)
    return Offer(match.terms, match.clock, opponent, match.level, rematch_of=match.id)


async def accept(table: Table, person: Person, salt: int) -> None:
    """Start the match. `salt` must be a value that nobody knew when the dice hash was shown."""
    match = _standing_offer(table)
    if match.side_of(person.user_id) == 0:
        raise Refusal("own-challenge")
    if match.level or (match.black and match.black.user_id != person.user_id):
        raise Refusal("not-challenged")
    async with table.service.db.transaction() as tx:
        black = await players.enrol(tx, match.guild_id, *person)
        await _check_room(tx, black)
    await table.commit(black=black, salt=str(salt), black_acted_at=table.service.now())


async def start_with_house(table: Table, salt: int) -> None:
    await table.commit(salt=str(salt))


async def decline(table: Table, user_id: int) -> None:
    """Decline a challenge, or withdraw it if it is one's own."""
    match = _standing_offer(table)
    if (side := match.side_of(user_id)) is None:
        raise Refusal("not-challenged")
    await close(table, "declined" if side else "withdrawn")


async def close(table: Table, status: Status) -> None:
    """End a challenge or a match with no result."""
    await table.amend(status=status, mover=None, deadline=None, owed="news", failures=0)


def _standing_offer(table: Table) -> Match:
    if table.match.status != "offered":
        raise Refusal("challenge-closed")
    return table.match


async def _check_room(db: Reader, player: Player) -> None:
    playing = await matches.of_player(db, player.id, "playing")
    offered = [
        m for m in await matches.of_player(db, player.id, "offered") if m.white.id == player.id
    ]
    if len(playing) + len(offered) >= MOST_OPEN:
        raise Refusal("too-many", most=MOST_OPEN)
