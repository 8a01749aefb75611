"""What a server's managers can do. The front end checks their rights, and says each in public."""

from typing import NamedTuple

from bot.clock import HOUR
from bot.rules.events import Forfeited
from bot.rules.match import MatchState
from bot.service import access
from bot.service.kernel.core import Kernel
from bot.service.kernel.locked import LockedMatch, unrated_at_the_end
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Person
from bot.service.ratings import recounting
from bot.service.tournaments import questions
from bot.service.tournaments.locked import SHOW_JOB, read
from bot.service.tournaments.questions import UNASKED
from bot.service.tournaments.results import goes_through
from bot.store import Reader, circles, matches, players, results
from bot.store.circles import Circle
from bot.store.matches import Match
from bot.store.players import Restrictions


class Stakes(NamedTuple):
    """What a manager is told before ending a match. A move alone changes none of it in a match
    that is going along, or the question could never be answered."""

    score: tuple[int, int] | None
    is_idle: bool
    is_rated: bool
    """Whether an award would move ratings."""
    through: int | None = None
    """The side that goes through in a knockout, if there is no result."""
    is_final: bool = False


async def running(service: Kernel, guild_id: int) -> list[Match]:
    """Between people, the one that has stood still longest first."""
    return (await matches.in_circle(service.db, guild_id, "playing"))[::-1]


async def voidable(service: Kernel, guild_id: int) -> list[Match]:
    """Of the latest hundred between people."""
    latest = await matches.in_circle(service.db, guild_id, "finished", 100)
    return [match for match in latest if match.unrated != "void"]


async def restricted(service: Kernel, guild_id: int) -> list[tuple[str, Restrictions]]:
    return await players.restricted(service.db, guild_id)


def check_running(match: Match | None, guild_id: int) -> Match:
    match = access.in_circle(match, guild_id)
    if match.status != "playing":
        raise Refusal("not-running")
    return match


def check_voidable(match: Match | None, guild_id: int) -> Match:
    match = access.in_circle(match, guild_id)
    if match.status != "finished":
        raise Refusal("not-finished")
    if match.unrated == "void":
        raise Refusal("void-already")
    return match


async def stakes(service: Kernel, match: Match) -> Stakes:
    return await _stakes(service.db, match, await service.state_of(match), service.now())


async def end(service: Kernel, guild_id: int, match_id: int, seen: int = UNASKED) -> Stakes:
    """With no result. `seen` is the stamp of the `Stakes` that the manager was told."""
    async with service.locked(match_id) as locked:
        check_running(locked.match, guild_id)
        found = await _check_stakes(locked, seen)
        locked.stop_waiting()
        locked.abort()
    return found


async def award(
    service: Kernel, guild_id: int, match_id: int, side: int, seen: int = UNASKED
) -> None:
    """It counts as if the other side had resigned."""
    async with service.locked(match_id) as locked:
        if check_running(locked.match, guild_id).level:
            raise Refusal("award-house")
        await _check_stakes(locked, seen)
        locked.record(Forfeited(1 - side, "awarded"))


async def void(service: Kernel, guild_id: int, match_id: int) -> None:
    """Strike a result off, and work its season's ratings out again. The match itself is kept."""
    async with service.locked(match_id) as locked:
        check_voidable(locked.match, guild_id)
        tx = locked.change.tx
        locked.mark_unrated("void")
        locked.make_news()
        await results.set_void(tx, match_id)
        if locked.match.tournament_id:
            locked.change.plan(SHOW_JOB, locked.match.tournament_id, locked.change.now)
        # A match with a guest is in no season.
        if counted := await results.of_match(tx, match_id):
            await recounting.request(locked.change, guild_id, counted[0].season)
    await recounting.finished(service, guild_id)


async def restrict(
    service: Kernel, guild_id: int, person: Person, *, barred: bool | None, unlisted: bool | None
) -> Restrictions:
    """What is None stays as it was. Barring also unrates the matches that the person has open."""
    async with service.change() as change:
        tx = change.tx
        await circles.add(tx, Circle(guild_id))
        player = await players.enrol(tx, guild_id, *person)
        old = await players.restrictions(tx, player.id)
        new = Restrictions(
            old.barred if barred is None else barred, old.unlisted if unlisted is None else unlisted
        )
        if new == old:
            raise Refusal("no-change")
        await players.restrict(tx, player.id, new)
        for match_id in await matches.open_for(tx, person.user_id) if barred else ():
            async with service.within(change, match_id) as locked:
                _unrate(locked, guild_id)
    return new


async def _stakes(db: Reader, match: Match, state: MatchState, now: float) -> Stakes:
    is_rated = not (match.level or unrated_at_the_end(match, state))
    found = Stakes(match.score, now - match.changed_at > HOUR, is_rated)
    if match.tournament_id is None:
        return found
    tournament = await read(db, match.tournament_id)
    for fixture in tournament.fixtures:
        if fixture.match_id == match.id and (seed := goes_through(tournament, fixture, match)):
            is_final = fixture.round == tournament.rounds
            return found._replace(through=fixture.seeds.index(seed), is_final=is_final)
    return found


async def _check_stakes(locked: LockedMatch, seen: int) -> Stakes:
    found = await _stakes(locked.change.tx, locked.match, locked.state, locked.change.now)
    questions.check(seen, questions.stamp(found))
    return found


def _unrate(locked: LockedMatch, guild_id: int) -> None:
    match = locked.match
    if match.circle_id == guild_id and not (match.level or match.unrated):
        locked.mark_unrated("barred")
        locked.make_news()
