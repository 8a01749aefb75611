"""Bringing a page's draft to the message in Discord: soon, but not with an edit for each touch."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.service import Refusal, Service, outbox
from bot.service.kernel import timing
from bot.service.kernel.limits import Limit, Limits
from bot.store import StorageError

log = logging.getLogger(__name__)

STILL_FOR = 2
"""Seconds that a draft must stand, at least. A turn that is confirmed sooner costs no edit."""
EDITS = Limit(burst=4, every=timing.GATHERING)
"""For each match."""


class DraftRelay:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._waits: dict[int, asyncio.Task[None]] = {}
        self._changed: set[int] = set()
        self._limits = Limits({"edit": EDITS})

    def note(self, match_id: int) -> None:
        """A page has changed the match's draft."""
        self._changed.add(match_id)
        if match_id not in self._waits:
            self._waits[match_id] = self._service.scheduler.spawn(self._relay(match_id))

    @contextmanager
    def playing(self, match_id: int) -> Iterator[None]:
        """A play is news by itself. In a crowd it may have to wait, and must not add an edit."""
        was_waiting = match_id in self._waits
        self._drop(match_id)
        try:
            yield
        except Exception:
            if was_waiting:
                self.note(match_id)
            raise

    def _drop(self, match_id: int) -> None:
        self._changed.discard(match_id)
        if wait := self._waits.pop(match_id, None):
            wait.cancel()

    def stop(self) -> None:
        for match_id in list(self._waits):
            self._drop(match_id)

    async def _relay(self, match_id: int) -> None:
        while match_id in self._changed or not self._may_edit(match_id):
            self._changed.discard(match_id)
            await asyncio.sleep(STILL_FOR)
        del self._waits[match_id]
        try:
            await outbox.hurry(self._service, match_id)
        except StorageError as error:
            log.error("%s", error)

    def _may_edit(self, match_id: int) -> bool:
        try:
            self._limits.spend(match_id, "edit")
        except Refusal:
            return False
        return True
