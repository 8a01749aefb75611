"""Reading a match's events back, and noticing when they cannot be."""

from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from bot.clock import CLOCKS
from bot.rules import ROTATIONS
from bot.rules.events import Event
from bot.rules.match import MatchState, fold
from bot.store import Reader, events, matches
from bot.store.matches import Match

REMEMBERED = 1024


class DamagedMatchError(Exception):
    """What is stored for a match makes no sense to this version."""

    def __init__(self, match_id: int, problem: str) -> None:
        super().__init__(problem)
        self.match_id = match_id


class States:
    """Folds kept for reuse. Events never change, so a kept fold needs only the newer ones."""

    def __init__(self) -> None:
        self._folds = LRUCache[int, MatchState](REMEMBERED)

    async def of(self, db: Reader, match: Match) -> MatchState:
        """The state that goes with this header. Raises `DamagedMatchError`."""
        with blaming(match):
            if match.clock not in CLOCKS or match.terms.game not in ROTATIONS:
                raise ValueError("its clock or its game is unknown")
            state = self._folds.get(match.id)
            if state is None or state.seq > match.seq:
                state = MatchState.begin(match.terms)
            if state.seq < match.seq:
                state = fold(state, await read_events(db, match, state.seq))
            if match.status == "playing" and (not state.decision or state.mover != match.mover):
                raise ValueError("its events do not lead to the decision that is waiting")
        self.remember(match.id, state)
        return state

    def remember(self, match_id: int, state: MatchState) -> None:
        """Only for a state that is committed."""
        if state.seq >= self._folds.get(match_id, state).seq:
            self._folds[match_id] = state


async def read_events(db: Reader, match: Match, after: int = 0) -> list[Event]:
    """Raises `DamagedMatchError`."""
    with blaming(match):
        if match.version > matches.VERSION:
            raise ValueError(f"it is in version {match.version}, from a newer release")
        found = await events.since(db, match.id, after, match.seq)
        if len(found) != match.seq - after:
            raise ValueError("some of its events are missing")
        return found


@contextmanager
def blaming(match: Match) -> Iterator[None]:
    """Around the use of what is stored for a match."""
    try:
        yield
    except (ValueError, TypeError, LookupError) as error:
        raise DamagedMatchError(match.id, str(error)) from error
