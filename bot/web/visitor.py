"""One open page: whose it is, which match it shows, and what it has been sent."""

import logging
from collections.abc import Awaitable

from bot.house.worker import WorkerError
from bot.locales import Words
from bot.rules import RulesError, Turn
from bot.service import Refusal, Service, outbox
from bot.service.sharing import Shared
from bot.service.views import MatchView
from bot.store import StorageError
from bot.store.links import Link
from bot.store.players import Preferences
from bot.telling import refusals
from bot.web import messages, shapes
from bot.web.outlet import Outlet

log = logging.getLogger(__name__)


class Visitor:
    def __init__(
        self, service: Service, outlet: Outlet, link: Link, words: Words, shared: Shared | None
    ) -> None:
        self.link = link
        self.shared = shared
        """The replay that it shows, if it came by a shared link and is nobody's."""
        self.user_id = link.user_id
        self.words = words
        self.outlet = outlet
        self.view: MatchView | None = None
        self.visible = False
        self.preferences = Preferences()
        self.heard = 0
        """The page's own name for the last draft that it sent."""
        self.rematch_id: int | None = None
        """The last that it was told of, so that it can be told the answer too."""
        self._service = service
        self._told: int | None = None
        self._asked = False
        self._turn: Turn | None = None
        """Held so that the rules need not find its steps again for each draft and the play."""

    @property
    def side(self) -> int | None:
        """None for a watcher."""
        return self.view.match.side_of(self.user_id) if self.view else None

    def open(self, view: MatchView, told: int | None) -> None:
        self.view, self._told, self.rematch_id = view, told, None
        self.resend(view)

    def resend(self, view: MatchView) -> None:
        """The whole state, because the page asked or is mistaken."""
        self._asked = True
        self.update(view)
        self.outlet.send("state", self._state)

    def update(self, view: MatchView) -> None:
        """Send what is new in a view. One that was read before a newer one is passed over."""
        shown = self.view
        if (
            shown
            and shown.match.id == view.match.id
            and shown.match.revision <= view.match.revision
        ):
            self.view = view
            if shown.match.revision < view.match.revision:
                self.outlet.send("state", self._state)
            else:
                self.pulse()

    def note_turn_sent(self) -> None:
        if self.view and self.side is not None and self.side == self.view.match.mover:
            outbox.sent_to_page(self._service, self.view.match, in_view=self.visible)

    def pulse(self) -> None:
        self.outlet.send("pulse", self._pulse)

    def tell(self, message: shapes.Message) -> None:
        self.outlet.send(message["type"], lambda: messages.encode(message))

    def refuse(self, what: str, error: Exception) -> None:
        self.tell({"type": "refused", "what": what, "text": explain(self.words, error)})

    def meanwhile(self, what: str, work: Awaitable[None]) -> None:
        """Finish a slow command in the background, so that the page's next is not kept waiting."""

        async def run() -> None:
            try:
                await work
            except (Refusal, StorageError) as error:
                self.refuse(what, error)

        self._service.scheduler.spawn(run())

    def dismiss(self, text: str, *, retry: bool = False) -> None:
        self.outlet.close(messages.encode({"type": "bye", "text": text, "retry": retry}))

    def _state(self) -> str:
        assert self.view
        state = messages.match_state(
            self._service,
            self.view,
            self.words,
            self.user_id,
            self.preferences,
            self._told,
            asked=self._asked,
        )
        self._asked, self._told = False, state["told"]
        self._turn = self.view.board.turn
        self.note_turn_sent()
        return messages.encode(state)

    def _pulse(self) -> str:
        if self.view is None:
            return messages.encode(messages.NO_PULSE)
        return messages.encode(messages.pulse(self._service, self.view, self.side or 0))


def explain(words: Words, error: Exception) -> str:
    if isinstance(error, Refusal):
        return refusals.explain(words, error)
    if isinstance(error, RulesError):
        return words(f"cause-{error.cause}", **error.details)
    expected = isinstance(error, StorageError | WorkerError)
    log.error("A page's command failed: %s", error, exc_info=None if expected else error)
    return words("sorry-storage" if isinstance(error, StorageError) else "sorry")
