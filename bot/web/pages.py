"""All the open pages, by match and by person, and passing the service's news on to them."""

import logging
import time
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import suppress

from bot.service import Refusal, Service, access, clocks, finding, outbox, views
from bot.service.kernel.change import News
from bot.service.kernel.drafts import Taps
from bot.service.kernel.limits import Limit, Limits
from bot.service.views import MatchView
from bot.store import StorageError
from bot.store.matches import Match
from bot.store.players import Preferences
from bot.web import frames, messages
from bot.web.gate import Gate
from bot.web.relay import DraftRelay
from bot.web.visitor import Visitor

log = logging.getLogger(__name__)

MOST_EACH = 6
"""One more page of a person's takes the place of their oldest."""
MOST_READERS = 50
"""The same for those who read one shared replay."""
ENDED_LISTED = 3
RATE = Limit(burst=100, every=0.05)
"""Frames of any kind, from all of one person's pages together. No hand moves that fast."""


class OpenPages:
    def __init__(self, service: Service, url: str) -> None:
        self._service = service
        self.url = url
        self._readers: dict[int, set[Visitor]] = defaultdict(set)
        """By match."""
        self.gate = Gate()
        self.relay = DraftRelay(service)
        self._by_user: dict[int, list[Visitor]] = defaultdict(list)
        self._by_match: dict[int, set[Visitor]] = defaultdict(set)
        self._by_link: dict[int, set[Visitor]] = defaultdict(set)
        self.count = 0
        self.limits = Limits({"page": RATE}, clock=time.perf_counter)
        """In real time even in the simulator, as it guards real work."""
        service.listeners.watchers.append(self._hear)
        service.listeners.drafters.append(self._pass_on_draft)
        service.listeners.preferrers.append(self._pass_on_preferences)
        service.listeners.forgetters.append(self._forget)
        service.listeners.revokers.append(self._revoke)
        service.listeners.unsharers.append(self._unshare)

    # Coming and going

    def admit(self, visitor: Visitor) -> None:
        if self.count >= self.gate.most_pages:
            raise Refusal("board-full")
        self.count += 1
        self._by_link[visitor.link.id].add(visitor)
        own = self._by_user[visitor.user_id]
        own.append(visitor)
        most = MOST_READERS if visitor.shared else MOST_EACH
        if visitor.shared:
            self._readers[visitor.shared.match.id].add(visitor)
        for oldest in own[:-most]:
            oldest.dismiss(oldest.words("refused-too-many-pages", most=most))

    def seat(self, visitor: Visitor, view: MatchView, told: int | None) -> None:
        """Show the visitor this match from now on."""
        visible = visitor.visible
        self._unseat(visitor)
        self._by_match[view.match.id].add(visitor)
        visitor.open(view, told)
        self.set_visible(visitor, visible)

    def set_visible(self, visitor: Visitor, visible: bool) -> None:
        was_visible, visitor.visible = visitor.visible, visible
        if visitor.view is None or visible == was_visible:
            return
        match, presence = visitor.view.match, self._service.listeners.presence
        if visible:
            presence.arrive(visitor.user_id, match)
        else:
            presence.leave(visitor.user_id, match)
        if visitor.side is not None:
            for other in self._by_match[match.id] - {visitor}:
                other.pulse()
            if visible:
                visitor.note_turn_sent()
                self._note_come(visitor, match)
            if not visible and match.status == "playing":
                self._in_background(outbox.hurry(self._service, match.id))

    def leave(self, visitor: Visitor) -> None:
        self._unseat(visitor)
        self.count -= 1
        if visitor.shared:
            _discard(self._readers, visitor.shared.match.id, visitor)
        _discard(self._by_link, visitor.link.id, visitor)
        self._by_user[visitor.user_id].remove(visitor)
        if not self._by_user[visitor.user_id]:
            del self._by_user[visitor.user_id]

    def dismiss_all(self) -> None:
        """With no word, so that each page keeps trying until the bot is back."""
        self.gate.close_strangers()
        self.relay.stop()
        for own in self._by_user.values():
            for visitor in own:
                visitor.outlet.close()

    def _note_come(self, visitor: Visitor, match: Match) -> None:
        """No clock waits for a player who has the match in view."""
        if visitor.visible and match.timer.waits_for(visitor.side):
            self._in_background(clocks.arrive(self._service, match.id, visitor.user_id))
            if match.timer.excused == visitor.side:
                visitor.tell({"type": "advice", "text": visitor.words("advice-moved")})

    def _unseat(self, visitor: Visitor) -> None:
        self.set_visible(visitor, False)
        if visitor.view:
            _discard(self._by_match, visitor.view.match.id, visitor)

    # News

    async def list_matches(self, visitor: Visitor) -> None:
        service, view, user_id = self._service, visitor.view, visitor.user_id
        own = await finding.own_matches(service, user_id, "playing")
        own += await finding.own_matches(service, user_id, "finished", ENDED_LISTED)
        own = [match for match in own if access.may_open(visitor.link, match)]
        rematch = None
        if view and view.match.status == "finished" and visitor.side is not None:
            rematch = await finding.open_rematch(service, view.match.id)
            if rematch:
                visitor.rematch_id = rematch.id
            elif visitor.rematch_id:
                rematch = await finding.by_number(service, visitor.rematch_id)
        visitor.tell(messages.listing(visitor.words, own, user_id, rematch, service.now()))

    def pass_on_phrase(self, match: Match, side: int, phrase: str) -> None:
        """To the two players' pages, and no watcher's."""
        for visitor in self._by_match.get(match.id, ()):
            if visitor.side is not None and visitor.visible:
                near = visitor.side == side
                visitor.tell({"type": "said", "match": match.id, "near": near, "phrase": phrase})

    def _pass_on_draft(self, match: Match, taps: Taps, by: object) -> None:
        """To the mover's other pages, and nobody else's."""
        for visitor in self._by_match.get(match.id, ()):
            if visitor is not by and visitor.side == match.mover:
                visitor.tell(
                    {
                        "type": "draft",
                        "match": match.id,
                        "seq": match.seq,
                        "taps": frames.draft(taps),
                        "heard": visitor.heard,
                    }
                )
        if isinstance(by, Visitor):
            self.relay.note(match.id)

    def _pass_on_preferences(self, user_id: int, liked: Preferences) -> None:
        for visitor in self._by_user.get(user_id, ()):
            visitor.preferences = liked
            visitor.tell(
                {
                    "type": "preferred",
                    "mirror": liked.mirror,
                    "confirm": liked.confirm,
                    "autoRoll": liked.auto_roll,
                }
            )

    def _hear(self, news: News) -> None:
        if not self._by_user:
            return
        if news.latest and news.latest[0].status == "playing":
            self._pass_on(views.build(self._service, *news.latest))
        else:
            self._in_background(self._read_and_pass_on(news.match_id))

    async def _read_and_pass_on(self, match_id: int) -> None:
        self._pass_on(await views.of(self._service, match_id))

    def _pass_on(self, view: MatchView) -> None:
        match = view.match
        visitors = self._by_match.get(match.id, ())
        # Whoever is to move is the one who is kept waiting, so their pages are written to first.
        for visitor in sorted(visitors, key=lambda visitor: visitor.side != match.mover):
            if access.may_open(visitor.link, match):
                visitor.update(view)
                self._note_come(visitor, match)
            else:
                visitor.dismiss(visitor.words("refused-not-yours-to-open"))
        for visitor in self._pages_of_its_players(match):
            if not visitor.view or visitor.view.match.id != match.id:
                self._in_background(self.list_matches(visitor))

    def _pages_of_its_players(self, match: Match) -> list[Visitor]:
        users = (player.user_id for player in match.players if player and player.user_id)
        pages = (visitor for user_id in users for visitor in self._by_user.get(user_id, ()))
        return [visitor for visitor in pages if visitor.view or not visitor.link.exercise]

    def _forget(self, user_id: int) -> None:
        for visitor in self._by_user.get(user_id, ()):
            gone = "refused-guest-gone" if visitor.link.is_guest else "refused-link-dead"
            visitor.dismiss(visitor.words(gone))
        for others in self._by_user.values():
            for other in others:
                if other.view and other.view.match.side_of(user_id) is not None:
                    self._in_background(self._show_again(other, other.view.match.id))

    async def _show_again(self, visitor: Visitor, match_id: int) -> None:
        view = await views.of(self._service, match_id)
        if visitor.view and visitor.view.match.id == match_id:
            visitor.resend(view)

    def _unshare(self, match_id: int) -> None:
        """With no word, so that each comes back by itself, and is shown what it now may be."""
        for visitor in self._readers.get(match_id, ()):
            visitor.outlet.close()

    def _revoke(self, link_id: int) -> None:
        for visitor in self._by_link.get(link_id, ()):
            visitor.dismiss(visitor.words("refused-link-dead"))

    def _in_background(self, work: Awaitable[None]) -> None:
        async def run() -> None:
            try:
                with suppress(Refusal):
                    await work
            except StorageError as error:
                log.error("%s", error)

        self._service.scheduler.spawn(run())


def _discard(visitors: dict[int, set[Visitor]], key: int, visitor: Visitor) -> None:
    visitors[key].discard(visitor)
    if not visitors[key]:
        del visitors[key]
