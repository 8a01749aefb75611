"""The job that moves a tournament on: it draws rounds, makes their matches, and ends it.

Each run works from what is saved, and saves a match with its fixture, so a restart at any moment
makes none twice.
"""

from contextlib import suppress
from functools import partial

from bot.clock import MINUTE
from bot.rules.events import Forfeited
from bot.service import pairing
from bot.service.kernel.change import Change
from bot.service.kernel.core import Kernel
from bot.service.kernel.limits import Limit, Limits
from bot.service.kernel.refusal import Refusal
from bot.service.pairing import Offer, Person, Venue
from bot.service.tournaments import formats, results, starting, swiss, table
from bot.service.tournaments.formats import KNOCKOUT, LEAGUE, SWISS, Pairing
from bot.service.tournaments.locked import LockedTournament, lock, read
from bot.store import matches
from bot.store.matches import OPEN, Match
from bot.store.tournaments import ENTERING, Fixture, Tournament

PACE = Limit(burst=3, every=7)
"""Of new matches in one server. That is 46 in five minutes, in which Discord allows 50 threads."""

_SwissRound = tuple[list[swiss.Contender], list[Pairing]]
"""A round's pairings, with what they were worked out from."""


class Director:
    def __init__(self, service: Kernel) -> None:
        self._service = service
        self._pace = Limits({"match": PACE})

    async def direct(self, tournament_id: int) -> None:
        paired = await self._pair_swiss(await read(self._service.db, tournament_id))
        async with self._service.change() as change:
            async with lock(change, tournament_id) as locked:
                if locked.tournament.status in ENTERING:
                    await starting.look(locked)
                if locked.tournament.status == "running":
                    _draw(locked, paired)
                if locked.tournament.status == "running":
                    await self._make_matches(locked)
            await self._tend_matches(change, locked.tournament)

    async def _pair_swiss(self, tournament: Tournament) -> _SwissRound | None:
        """In another process, and with nothing locked."""
        is_swiss = tournament.status == "running" and tournament.format == SWISS
        if not (is_swiss and formats.next_round(tournament)):
            return None
        ranked = swiss.contenders(tournament)
        return ranked, await self._service.replay_worker.run(partial(swiss.pair, ranked))

    async def _make_matches(self, locked: LockedTournament) -> None:
        """At the pace, and no more while a few are waiting for a front end to show them."""
        tournament, now = locked.tournament, locked.change.now
        unshown = [
            m for m in await _open_matches(locked.change, tournament) if m.status == "paired"
        ]
        waiting = [f for f in tournament.fixtures if not f.outcome and not f.match_id]
        made = 0
        with suppress(Refusal):
            for fixture in waiting[: max(PACE.burst - len(unshown), 0)]:
                self._pace.spend(tournament.guild_id, "match")
                locked.put_fixtures(await _with_match(locked.change, tournament, fixture))
                made += 1
        if made < len(waiting):
            held_up_for = max((now - match.changed_at for match in unshown), default=0)
            locked.look_in(min(max(held_up_for / 4, PACE.every), 10 * MINUTE))

    async def _tend_matches(self, change: Change, tournament: Tournament) -> None:
        """End those that nobody is to play on, and send unshown ones after a moved tournament."""
        for match in await _open_matches(change, tournament):
            left = [e.player.id for e in tournament.entrants if e.out]
            leavers = [side for side, p in enumerate(match.players) if p and p.id in left]
            is_astray = match.status == "paired" and match.channel_id != tournament.channel_id
            if not (leavers or is_astray or tournament.status == "cancelled"):
                continue
            async with self._service.within(change, match.id) as locked:
                if match.status == "paired":
                    locked.close("withdrawn")
                elif tournament.status == "cancelled":
                    locked.stop_waiting()
                    locked.abort()
                else:
                    locked.record(_forfeit(tournament, match, leavers[0]))


def _forfeit(tournament: Tournament, match: Match, side: int) -> Forfeited:
    """Someone whom an organiser took out has not resigned."""
    player = match.players[side]
    was_removed = player and player.user_id and tournament.has_removed(player.user_id)
    return Forfeited(side, "awarded" if was_removed else "resigned-match")


def _draw(locked: LockedTournament, paired: _SwissRound | None) -> None:
    """Decide and draw all that needs no match, and finish the tournament if nothing is left."""
    while True:
        tournament = locked.tournament
        unmade = (f for f in tournament.fixtures if not f.outcome and not f.match_id)
        locked.put_fixtures(*filter(None, (results.without_a_match(tournament, f) for f in unmade)))
        fixtures = _following(locked.tournament, paired)
        if fixtures is None:
            locked.look_in(0)
            return
        if not fixtures:
            break
        locked.put_fixtures(*fixtures)
    if all(fixture.outcome for fixture in locked.tournament.fixtures):
        for seed, place in table.places(locked.tournament).items():
            locked.put_entrant(locked.tournament.seeded(seed)._replace(place=place))
        locked.end("finished")


def _following(tournament: Tournament, paired: _SwissRound | None) -> list[Fixture] | None:
    """The fixtures that can be drawn now. None if a Swiss round has first to be paired."""
    if tournament.format == KNOCKOUT:
        return formats.knockout_fixtures(tournament)
    if (number := formats.next_round(tournament)) is None:
        return []
    if tournament.format == LEAGUE:
        return formats.as_round(number, formats.league_round(len(tournament.entrants), number))
    if paired is None or paired[0] != swiss.contenders(tournament):
        return None
    return formats.as_round(number, paired[1])


async def _with_match(change: Change, tournament: Tournament, fixture: Fixture) -> Fixture:
    players = (tournament.seeded(seed).player for seed in fixture.seeds)
    white, black = (Person(player.user_id or 0, player.name or "") for player in players)
    venue = Venue(tournament.guild_id, tournament.channel_id, tournament.language)
    offer = Offer(tournament.terms, tournament.clock, black, tournament_id=tournament.id)
    return fixture._replace(match_id=await pairing.pair(change, venue, white, offer))


async def _open_matches(change: Change, tournament: Tournament) -> list[Match]:
    match_ids = [f.match_id for f in tournament.fixtures if f.match_id and not f.outcome]
    found = [await matches.get(change.tx, match_id) for match_id in match_ids]
    return [match for match in found if match and match.status in OPEN]
