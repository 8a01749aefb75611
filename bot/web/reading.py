"""A page that shows a shared replay. Its reader can step through and study it, and nothing else."""

from bot.service import Service, views
from bot.service.sharing import Shared
from bot.telling.names import plain_names
from bot.web import messages, reviewing
from bot.web.asking import Asked
from bot.web.frames import Viewer
from bot.web.visitor import Visitor


class Reading:
    def __init__(self, service: Service, visitor: Visitor, shared: Shared) -> None:
        self._service = service
        self._visitor = visitor
        self._match = shared.match
        self._viewer = Viewer(shared.side, visitor.words, plain_names(visitor.words, shared.match))

    async def run(self, asked: Asked) -> None:
        if asked.type in ("ping", "visible"):
            self._visitor.pulse()
        elif asked.type in reviewing.COMMANDS:
            await reviewing.answer(self._service, self._visitor, asked, self._match, self._viewer)

    async def refresh(self) -> None:
        state = await self._service.state_of(self._match)
        view, liked = views.build(self._service, self._match, state), self._visitor.preferences
        self._visitor.tell(messages.shared_state(view, self._viewer, liked))
