"""One transaction, with the jobs that it plans and the news that it makes."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, Protocol

from bot.rules.match import MatchState
from bot.service.kernel.drafts import Taps
from bot.service.kernel.presence import Presence
from bot.store import Transaction
from bot.store.jobs import Job
from bot.store.matches import Match
from bot.store.players import Preferences

Finisher = Callable[["Change", Match, MatchState], Awaitable[None]]


class News(NamedTuple):
    """A match has changed, if only by the start of its clock."""

    match_id: int
    latest: tuple[Match, MatchState] | None = None
    """With no dice secret. None when many matches changed at once, so that it must be read."""


@dataclass
class Listeners:
    """Who is told when a match changes."""

    outboxes: list[str] = field(default_factory=list)
    """Kinds of job. One of each is saved with any news, and retried until it has delivered it."""
    watchers: list[Callable[[News], None]] = field(default_factory=list)
    """Called once a change is saved. They must not wait, and are not retried."""
    finishers: list[Finisher] = field(default_factory=list)
    """Called in the transaction in which a match or a challenge ends, however it ends."""
    forgetters: list[Callable[[int], None]] = field(default_factory=list)
    """Given the id of a user who has been forgotten."""
    revokers: list[Callable[[int], None]] = field(default_factory=list)
    """Given the id of each link to the touch board that has been deleted."""
    unsharers: list[Callable[[int], None]] = field(default_factory=list)
    """Given the id of each match whose replay links have died, or now show other names."""
    drafters: list[Callable[[Match, Taps, object], None]] = field(default_factory=list)
    """Given each change to a draft, and whoever made it, if they said."""
    preferrers: list[Callable[[int, Preferences], None]] = field(default_factory=list)
    """Given the id of a user who has changed their preferences, and the new ones."""
    presence: Presence = field(default_factory=Presence)


class Change:
    """Nothing else is written while one is open, so nothing slow may be awaited inside it."""

    def __init__(self, tx: Transaction, now: float, listeners: Listeners) -> None:
        self.tx = tx
        self.now = now
        self.listeners = listeners
        self.plans: dict[Job, float | None] = {}
        self.after_commit: list[Callable[[], object]] = []

    def plan(self, kind: str, subject: int, due_at: float | None) -> None:
        """Set a job's time, in place of any that it had; None calls the job off."""
        self.plans[Job(kind, subject)] = due_at

    def announce(self, match_id: int, delay: float = 0) -> None:
        """Fill the outboxes. Each front end then reads the newest state for itself."""
        for kind in self.listeners.outboxes:
            self.plan(kind, match_id, self.now + delay)

    def tell_watchers(self, news: News) -> None:
        self.after_commit += [partial(watcher, news) for watcher in self.listeners.watchers]


class OpenChange(Protocol):
    """The type of `Kernel.change`."""

    def __call__(self, *, durable: bool = True) -> AbstractAsyncContextManager[Change]: ...
