"""Finished matches to step through, and each person's list of them."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from bot.rules.events import Event, Opened
from bot.rules.match import CubeTurned, Entry, GameResult, MatchState, Terms, TurnTaken, history
from bot.service import access, finding
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.views import BoardView
from bot.store import matches, players, reviews
from bot.store.matches import Match
from bot.store.reviews import JudgedTurn

PAGE_SIZE = 8


class Frame(NamedTuple):
    """A turn, a cube action or a game's end, the match just before it, and any verdict on it."""

    state: MatchState
    entry: TurnTaken | CubeTurned | GameResult
    verdict: JudgedTurn | None
    on_the_roll: JudgedTurn | None = None
    """The verdict on rolling for this turn, where its side could have doubled."""

    @property
    def before_the_roll(self) -> MatchState:
        """For a turn whose side could have doubled."""
        return self.state._replace(seq=self.state.seq - 1, dice=None, could_have_doubled=False)

    @property
    def board(self) -> BoardView:
        """Before a turn, with its dice; or as a game ended, with the score after it."""
        board = BoardView(self.state)
        return board.at_the_end_of(self.entry) if isinstance(self.entry, GameResult) else board


async def step_through(
    service: Kernel, circle_id: int, match_id: int, user_id: int
) -> tuple[Match, list[Frame]]:
    """For someone who asks for one step of a finished match."""
    service.limits.spend(user_id, "step")
    match = await finding.finished_for(service, circle_id, match_id, user_id)
    return match, await frames(service, match)


async def step_on(service: Kernel, match_id: int, user_id: int) -> list[Frame]:
    """The same for someone who has already been let in to it."""
    service.limits.spend(user_id, "step")
    return await frames(service, await finding.finished(service, match_id))


async def to_share(service: Kernel, circle_id: int, match_id: int, user_id: int) -> Match:
    """The finished match, for someone who is about to post a part of it for all to see."""
    match = await finding.finished_for(service, circle_id, match_id, user_id)
    if not access.may_post(match, circle_id):
        raise Refusal("played-elsewhere")
    service.limits.spend(user_id, "share")
    return match


async def frames(service: Kernel, match: Match) -> list[Frame]:
    """The match must be finished. It is replayed once, in the replay worker."""

    async def replay() -> list[tuple[MatchState, Entry]]:
        events = await service.events_of(match)
        return await service.replay_worker.run(partial(_history, match.terms, events))

    entries = await service.study.histories.get(match.id, replay)
    return framed(entries, await reviews.get(service.db, match.id) or ())


def framed(
    entries: Iterable[tuple[MatchState, Entry]], judged: Iterable[JudgedTurn] = ()
) -> list[Frame]:
    """From a match's `history`, and any verdicts, in the order of its decisions."""
    verdicts, found = iter(judged), []
    for state, entry in entries:
        if isinstance(entry, GameResult):
            found.append(Frame(state, entry, None))
        elif not isinstance(entry, Opened):
            on_the_roll = next(verdicts, None) if state.could_have_doubled else None
            found.append(Frame(state, entry, next(verdicts, None), on_the_roll))
    return found


async def past(
    service: Kernel, circle_id: int, user_id: int, page: int, *, asker: int
) -> tuple[list[Match], bool]:
    """One page of a person's finished matches, the latest first; and whether there is another.

    They see their own from everywhere. Anyone else sees only those of this circle.
    """
    service.limits.spend(asker, "standings")
    own, end = asker == user_id, (page + 1) * PAGE_SIZE
    everywhere = await players.everywhere(service.db, user_id)
    player_ids = [each for circle, each in everywhere.items() if own or circle == circle_id]
    found = await matches.of_players(service.db, player_ids, "finished", end + 1, private_too=own)
    return found[end - PAGE_SIZE : end], len(found) > end


def _history(terms: Terms, events: list[Event]) -> list[tuple[MatchState, Entry]]:
    return [(state._replace(log=()), entry) for state, entry in history(terms, events)]
