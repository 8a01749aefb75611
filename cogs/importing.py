"""The buttons that say which side of a match from a file is yours."""

from bot.service import Service
from bot.service.reviews import importing
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.reply import Reply
from cogs.plumbing.interactions.router import Handler
from cogs.screens import importing as screens


class Importing(PortesCog):
    def __init__(self, service: Service, presenter: Presenter, open_review: Handler) -> None:
        super().__init__(service, presenter)
        self._open_review = open_review

    def buttons(self) -> dict[str, Handler]:
        return {"import-side": self.take_side}

    async def take_side(self, reply: Reply, match_id: int, side: int) -> None:
        await importing.take_side(self.service, match_id, reply.user_id, side)
        await reply.edit(screens.kept(reply.words, match_id, side))
        await self._open_review(reply, match_id)
