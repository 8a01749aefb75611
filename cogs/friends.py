"""What someone in a chat needs by buttons, as they may have no commands; and sharing a replay."""

from bot.service import Refusal, Service, finding, settings, sharing
from bot.service.kernel.scheduler import NotYetError
from bot.web import Site
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.reply import Reply
from cogs.plumbing.interactions.router import Handler
from cogs.screens import friends as screens


class Friends(PortesCog):
    def __init__(self, service: Service, presenter: Presenter, site: Site | None) -> None:
        super().__init__(service, presenter)
        self._site = site

    def buttons(self) -> dict[str, Handler]:
        return {
            "options": self.show_options,
            "turn-dms": self.set_turn_dms,
            "share-replay": self.share,
            "share-withdraw": self.withdraw,
            "share-consent": self.consent,
        }

    async def show_options(self, reply: Reply, match_id: int) -> None:
        match = await finding.for_person(self.service, reply.circle_id, match_id, reply.user_id)
        _, liked = await settings.for_board(self.service, reply.circle_id, reply.user_id)
        post = screens.options(reply.words, match, liked, reply.user_id, self.service.now())
        await reply.answer_privately(post)

    async def set_turn_dms(self, reply: Reply, is_on: int) -> None:
        """A first message is sent at once, so that nobody relies on one that cannot come."""
        _, liked = await settings.for_board(self.service, reply.circle_id, reply.user_id)
        if is_on and not liked.turn_dms:
            greeting = screens.turn_dms(reply.words, is_on=True)
            try:
                arrived = await self.presenter.turn_messages.send(
                    reply.user_id, greeting, str(reply.interaction.id)
                )
            except NotYetError:
                raise Refusal("dms-not-now") from None
            if not arrived:
                raise Refusal("dms-closed")
        await settings.change_player(self.service, reply.user_id, turn_dms=bool(is_on))
        await reply.answer_privately(screens.turn_dms(reply.words, is_on=bool(is_on)))

    async def share(self, reply: Reply, match_id: int) -> None:
        await self._share(reply, match_id, linked=True)

    async def withdraw(self, reply: Reply, match_id: int) -> None:
        await self._share(reply, match_id, linked=False)

    async def consent(self, reply: Reply, match_id: int, consents: int) -> None:
        await self._share(reply, match_id, consents=bool(consents))

    async def _share(self, reply: Reply, match_id: int, **choices: bool) -> None:
        if self._site is None:
            raise Refusal("no-touch-board")
        found = await sharing.choose(self.service, match_id, reply.user_id, **choices)
        url = found.own.token and self._site.replay(found.own.token)
        await reply.answer_privately(screens.sharing(reply.words, found, url))
