"""One open page: whose it is, which match it shows, and what it has been sent."""

from bot.locales import Words
from bot.rules import Turn
from bot.service import Service
from bot.service.views import MatchView
from bot.store.links import Link
from bot.store.players import Preferences
from bot.web import messages, shapes
from bot.web.outlet import Outlet


class Visitor:
    def __init__(self, service: Service, outlet: Outlet, link: Link, words: Words) -> None:
        self.link = link
        self.user_id = link.user_id
        self.words = words
        self.outlet = outlet
        self.view: MatchView | None = None
        self.visible = False
        self.preferences = Preferences()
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
        self.view, self._told = view, told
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

    def pulse(self) -> None:
        self.outlet.send("pulse", self._pulse)

    def tell(self, message: shapes.Message) -> None:
        self.outlet.send(message["type"], lambda: messages.encode(message))

    def dismiss(self, text: str, *, retry: bool = False) -> None:
        self.outlet.close(messages.encode({"type": "bye", "text": text, "retry": retry}))

    def _state(self) -> str:
        assert self.view
        state = messages.match_state(
            self._service, self.view, self.words, self.user_id, self.preferences, self._told
        )
        state["asked"], self._asked, self._told = self._asked, False, state["told"]
        self._turn = self.view.board.turn
        return messages.encode(state)

    def _pulse(self) -> str:
        if self.view is None:
            return messages.encode(messages.NO_PULSE)
        return messages.encode(messages.pulse(self._service, self.view, self.side or 0))
