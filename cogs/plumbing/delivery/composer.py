"""From a view of a match to its messages, in the language and the style of the place."""

from bot.locales import Words, words_for
from bot.rules.events import WHITE
from bot.service import Service, settings
from bot.service.views import MatchView
from bot.store.matches import Match
from bot.store.players import Preferences
from cogs.plumbing.interactions.reply import Reply
from cogs.plumbing.turnstile import Turnstile
from cogs.screens import cards
from cogs.screens.board import BoardScreen
from cogs.screens.diagrams import Look
from cogs.screens.post import Post


class Composer:
    def __init__(self, service: Service, has_touch_board: bool) -> None:
        self.has_touch_board = has_touch_board
        self._service = service
        self._turnstile = Turnstile()

    async def shared_words(self, circle_id: int, locale: str) -> Words:
        """For what everyone sees: the language set with /settings, or else `locale`."""
        return words_for((await settings.of_circle(self._service, circle_id)).language or locale)

    async def words_of(self, match: Match) -> Words:
        return await self.shared_words(match.circle_id, match.language)

    async def look(self, reply: Reply) -> Look:
        """For a private answer."""
        _, liked = await settings.for_board(self._service, reply.circle_id, reply.user_id)
        return Look(reply.words, liked, reply.may_attach, self.has_touch_board)

    async def shared_look(self, reply: Reply) -> Look:
        words = await self.shared_words(reply.circle_id, reply.shared_locale)
        return Look(words, Preferences(), reply.may_attach)

    async def card(self, match: Match) -> Post:
        circle = await settings.of_circle(self._service, match.circle_id)
        words, may_invite = words_for(circle.language or match.language), circle.invitations
        return cards.card(words, match, circle.role_id, may_invite and self.has_touch_board)

    async def screen(
        self, view: MatchView, *, actor: int | None, ping: int | None = None, page: int = 0
    ) -> BoardScreen:
        """The board as the person to move sees and likes it.

        With none, it is as the user `actor` does, if they are playing; or else as White does.
        """
        match = view.match
        side = match.mover if match.player_to_move else actor and match.side_of(actor)
        player = match.players[side or WHITE] or match.white
        if player.is_guest:  # They see only their page.
            side = 1 - (side or WHITE)
            player = match.players[side] or player
        language, preferences = await settings.for_board(
            self._service, match.circle_id, player.user_id
        )
        words = words_for(language or match.language)
        return BoardScreen(
            words, view, side or WHITE, preferences, ping, page, self.has_touch_board
        )

    async def draw(self, screen: BoardScreen, may_attach: bool) -> Post:
        """A board is too quick to be worth a thread. In a rush, other work runs between two."""
        await self._turnstile.pass_through()
        return screen.post(may_attach)
