"""A tournament inside a `Change`, and the two jobs that follow from changing it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Literal

from bot.clock import HOUR, MINUTE
from bot.service.kernel.change import Change
from bot.service.kernel.refusal import Refusal
from bot.store import Reader, tournaments
from bot.store.tournaments import Entrant, Fixture, Tournament

DIRECT_JOB = "tournament"
SHOW_JOB = "tournament-card"
"""The outbox. A front end supplies its handler."""

GATHERING, SLOW_GATHERING = 5, MINUTE
"""News waits at most so long, to be shown with whatever follows it. The second is for a tournament
that is over an hour old, as Discord caps the edits to older messages."""


class LockedTournament:
    def __init__(self, change: Change, tournament: Tournament) -> None:
        self.change = change
        self.tournament = self._saved = tournament

    def put_entrant(self, entrant: Entrant) -> None:
        """In place of that player's entry, or else at the end."""
        by_player = {e.player.id: e for e in (*self.tournament.entrants, entrant)}
        self.tournament = replace(self.tournament, entrants=tuple(by_player.values()))

    def remove_entrant(self, entrant: Entrant) -> None:
        others = tuple(e for e in self.tournament.entrants if e != entrant)
        self.tournament = replace(self.tournament, entrants=others)

    def put_fixtures(self, *fixtures: Fixture) -> None:
        """Each in place of any that has its round and slot."""
        by_slot = {(f.round, f.slot): f for f in (*self.tournament.fixtures, *fixtures)}
        ordered = tuple(by_slot[key] for key in sorted(by_slot))
        self.tournament = replace(self.tournament, fixtures=ordered)

    def end(
        self, status: Literal["finished", "cancelled"], remark: Literal["unshown"] | None = None
    ) -> None:
        now = self.change.now
        self.tournament = replace(
            self.tournament, status=status, remark=remark, ended_at=now, removed=()
        )

    def look_in(self, seconds: float) -> None:
        """Have the directing job run."""
        self.change.plan(DIRECT_JOB, self.tournament.id, self.change.now + seconds)

    async def save(self) -> None:
        change, before, after = self.change, self._saved, self.tournament
        await tournaments.update(change.tx, before, after)
        if _stage_of(after) != _stage_of(before) or (after.missed_at and not before.missed_at):
            change.plan(SHOW_JOB, after.id, change.now)
        elif _shown_of(after) != _shown_of(before):
            is_old = change.now - after.created_at > HOUR
            wait = SLOW_GATHERING if is_old else GATHERING
            # At fixed times, so that steady news cannot put it off for ever.
            change.plan(SHOW_JOB, after.id, change.now + wait - change.now % wait)


@asynccontextmanager
async def lock(
    change: Change, tournament_id: int, guild_id: int | None = None
) -> AsyncIterator[LockedTournament]:
    """End no match of it in here: that locks it again, and one save would undo the other."""
    locked = LockedTournament(change, await read(change.tx, tournament_id, guild_id))
    yield locked
    await locked.save()


async def read(db: Reader, tournament_id: int, guild_id: int | None = None) -> Tournament:
    """With a `guild_id`, another server's tournament is refused as one that does not exist."""
    tournament = await tournaments.get(db, tournament_id)
    if tournament is None or guild_id not in (None, tournament.guild_id):
        raise Refusal("no-such-tournament")
    return tournament


def _stage_of(tournament: Tournament) -> object:
    """What is shown at once when it changes."""
    return tournament.status, tournament.channel_id, bool(tournament.fixtures)


def _shown_of(tournament: Tournament) -> Tournament:
    """Without what only the directing job cares about."""
    fixtures = tuple(fixture._replace(match_id=None) for fixture in tournament.fixtures)
    return replace(tournament, looked_at=None, stalled_at=None, missed_at=None, fixtures=fixtures)
