"""The daily copy of the database, and the removal of every copy of ours once its time is up."""

import asyncio
import logging
from pathlib import Path
from threading import Event

from bot.clock import DAY, HOUR
from bot.service.kernel.core import Kernel
from bot.store import StorageError, copies
from bot.store.copies import Copy

log = logging.getLogger(__name__)

JOB = "backups"
KEPT_FOR = copies.KEPT_FOR


class Backups:
    """One copy for each day in UTC. What is due is read from the files, which a restore spares."""

    def __init__(self, service: Kernel) -> None:
        self._service = service
        self.folder: Path | None = None
        """Where the daily copies go. Without it there are only those beside the database."""
        self.latest = 0.0
        """When the newest daily copy was made."""
        self._found: list[Copy] = []
        self._failing: set[str] = set()

    @property
    def are_kept(self) -> bool:
        """Whether a copy may hold someone after they are forgotten."""
        return bool(self.folder or self._found)

    async def begin(self) -> None:
        await asyncio.to_thread(self._look)
        if self.are_kept:
            await self._plan(self._service.now())

    async def tend(self, _: int) -> None:
        """The job. It looks again within the hour, for a copy that failed or a clock that leapt."""
        stop = Event()
        try:
            await asyncio.to_thread(self._tend, self._service.now(), stop)
        finally:
            stop.set()  # or a bot that is stopping would wait for the whole copy
        if self.are_kept:
            now = self._service.now()
            times = [(now // DAY + 1) * DAY, *(copy.made_at + KEPT_FOR for copy in self._found)]
            await self._plan(min(now + HOUR, *(time for time in times if time > now)))

    async def _plan(self, due_at: float) -> None:
        async with self._service.change(durable=False) as change:
            change.plan(JOB, 0, due_at)

    def _tend(self, now: float, stop: Event) -> None:
        self._look()
        for copy in self._found:
            if not copy.is_whole or copy.made_at + KEPT_FOR <= now:
                self._remove(copy.path)
        days = {copy.made_at // DAY for copy in self._found if _is_daily(copy)}
        if self.folder and now // DAY not in days:
            self._copy(self.folder, now, stop)
        self._look()

    def _copy(self, folder: Path, now: float, stop: Event) -> None:
        database = self._service.db.path.resolve()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            target = copies.new_name(database, folder, "daily", now)
            copies.write(database, target, stop)
        except (OSError, StorageError) as error:
            if not stop.is_set():
                message = "No daily copy was made in PORTES_BACKUPS; it is tried every hour."
                self._say_once("copy", f"{message} {error}")
        else:
            self._failing.discard("copy")
            log.info("The daily copy is %s.", target)

    def _remove(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self._say_once(str(path), f"The old copy {path} cannot be removed: {error.strerror}.")

    def _look(self) -> None:
        database, found = self._service.db.path.resolve(), []
        for folder in {database.parent, self.folder or database.parent}:
            try:
                found += copies.find(database, folder)
            except OSError as error:
                self._say_once(str(folder), f"{folder} cannot be read: {error.strerror}.")
        self._found = found
        self.latest = max((copy.made_at for copy in found if _is_daily(copy)), default=0.0)

    def _say_once(self, subject: str, message: str) -> None:
        if subject not in self._failing:
            self._failing.add(subject)
            log.error("%s", message)


def _is_daily(copy: Copy) -> bool:
    return copy.kind == "daily" and copy.is_whole
