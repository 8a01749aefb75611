"""What a page can ask for once it has shown its key. The service checks each for itself."""

from collections.abc import Awaitable, Callable

from bot.rules import BAR
from bot.service import (
    Refusal,
    Service,
    access,
    banter,
    challenges,
    finding,
    outbox,
    plays,
    sharing,
    turns,
    views,
)
from bot.service.pairing import Person
from bot.store.matches import Match
from bot.web import addresses, messages, personal, reviewing
from bot.web.asking import Asked, MalformedMessageError
from bot.web.pages import OpenPages
from bot.web.visitor import Visitor


class Commands:
    def __init__(self, service: Service, pages: OpenPages, visitor: Visitor) -> None:
        self._service = service
        self._pages = pages
        self._visitor = visitor

    async def run(self, asked: Asked) -> None:
        handlers: dict[str, Callable[[Asked], Awaitable[None]]] = {
            "abort": self._abort,
            "cube": self._decide,
            "decline": self._decline,
            "draft": self._draft,
            "open": self.open,
            "ping": self._ping,
            "play": self._play,
            "plays": self._plays,
            "rematch": self._rematch,
            "resign": self._resign,
            "say": self._say,
            "seen": self._seen,
            "share": self._share,
            "visible": self._set_visible,
            "why": self._why,
            **dict.fromkeys(reviewing.COMMANDS, self._study),
        }
        if asked.type not in handlers:
            raise MalformedMessageError
        await handlers[asked.type](asked)

    async def open(self, asked: Asked) -> None:
        """Show the match that is named; else the link's own; else the first that is waiting."""
        service, visitor, link = self._service, self._visitor, self._visitor.link
        match_id = asked.optional_number("match") or link.match_id
        if match_id is None:
            own = await finding.own_matches(service, link.user_id, "playing")
            if link.is_guest:
                own += await finding.own_matches(service, link.user_id, "finished", 1)
                own += await finding.own_matches(service, link.user_id, "aborted", 1)
            if not own:
                visitor.tell({"type": "no-match"})
                return
            match_id = own[0].id
        access.check_may_open(link, await finding.by_number(service, match_id))
        view = await views.of(service, match_id)
        if not view.match.seq:
            raise Refusal("not-yours-to-open")
        self._pages.seat(visitor, view, asked.optional_number("told"))
        # News that came between the reading and the seating reached nobody.
        visitor.update(await views.of(service, match_id))
        await self._pages.list_matches(visitor)

    async def refresh(self) -> None:
        if view := self._visitor.view:
            self._visitor.resend(await views.of(self._service, view.match.id))

    async def _ping(self, asked: Asked) -> None:
        self._visitor.pulse()

    async def _set_visible(self, asked: Asked) -> None:
        self._pages.set_visible(self._visitor, asked.flag("visible"))
        if self._visitor.visible and self._visitor.view:
            await self.refresh()
        elif self._visitor.visible:
            self._visitor.pulse()

    async def _seen(self, asked: Asked) -> None:
        """The turn is on the mover's own screen, so their clock starts. Reserves do not wait."""
        match = self._match(asked)
        if (
            match.timer.unseen
            and not (match.timer.bank or match.timer.awaited)
            and self._visitor.visible
            and match.mover == self._visitor.side
        ):
            await outbox.shown(self._service, match.id, asked.number("revision"))

    async def _draft(self, asked: Asked) -> None:
        self._visitor.heard = asked.optional_number("act") or 0
        await turns.draft(self._service, *self._turn(asked), asked.taps(), by=self._visitor)

    async def _play(self, asked: Asked) -> None:
        with self._pages.relay.playing(self._match(asked).id):
            await turns.play(self._service, *self._turn(asked), asked.moves())

    async def _decide(self, asked: Asked) -> None:
        await turns.decide(self._service, *self._turn(asked), asked.text("act"))

    async def _plays(self, asked: Asked) -> None:
        match, visitor = self._match(asked), self._visitor
        listed = await plays.since(self._service, match.id, visitor.user_id, asked.number("game"))
        viewer = messages.viewer_of(visitor.words, match, visitor.user_id)
        visitor.tell(messages.plays(match.id, viewer, *listed))

    async def _say(self, asked: Asked) -> None:
        match, phrase = self._match(asked), asked.text("phrase")
        side = banter.say(self._service, match, self._visitor.user_id, phrase)
        self._pages.pass_on_phrase(match, side, phrase)

    async def _why(self, asked: Asked) -> None:
        move = asked.number("source", BAR), asked.optional_number("target", BAR)
        raise await turns.explain(self._service, *self._turn(asked), asked.moves(), move)

    async def _abort(self, asked: Asked) -> None:
        await turns.abort(self._service, self._match(asked).id, self._visitor.user_id)

    async def _resign(self, asked: Asked) -> None:
        match, game = self._match(asked), asked.optional_number("game")
        shown = None
        if (points := asked.optional_number("points")) is not None:
            shown = turns.AtStake(asked.number("shownGame"), points, asked.flag("rated"))
        await turns.resign(
            self._service, match.id, self._visitor.user_id, game_number=game, shown=shown
        )

    async def _rematch(self, asked: Asked) -> None:
        match, visitor = self._match(asked), self._visitor
        player = None if visitor.side is None else match.players[visitor.side]
        if player is None or player.name is None:
            raise Refusal("not-playing")
        person = Person(visitor.user_id, player.name)
        new_id, outcome = await challenges.rematch(self._service, match.id, person)
        await self._pages.list_matches(visitor)
        if outcome == "accepted" or (outcome == "offered" and match.level):
            visitor.meanwhile("rematch", personal.begin(self._service, visitor, new_id))

    async def _decline(self, asked: Asked) -> None:
        """The rematch that is on offer; or withdraw it, if it is one's own."""
        if rematch := await finding.open_rematch(self._service, self._match(asked).id):
            await challenges.decline(self._service, rematch.id, self._visitor.user_id)
        await self._pages.list_matches(self._visitor)

    async def _share(self, asked: Asked) -> None:
        linked, consents = asked.optional_flag("linked"), asked.optional_flag("consents")
        match_id, visitor = self._match(asked).id, self._visitor
        found = await sharing.choose(
            self._service, match_id, visitor.user_id, linked=linked, consents=consents
        )
        url = found.own.token and addresses.replay(self._pages.url, found.own.token)
        visitor.tell(messages.sharing(visitor.words, found, url or ""))

    async def _study(self, asked: Asked) -> None:
        match, visitor = self._match(asked), self._visitor
        viewer = messages.viewer_of(visitor.words, match, visitor.user_id)
        await reviewing.answer(self._service, visitor, asked, match, viewer)

    def _match(self, asked: Asked) -> Match:
        """A command names its match, in case the page has just changed over to another."""
        view = self._visitor.view
        if view is None or view.match.id != asked.number("match"):
            raise Refusal("old-board")
        return view.match

    def _turn(self, asked: Asked) -> tuple[int, int, int]:
        return self._match(asked).id, self._visitor.user_id, asked.number("seq")
