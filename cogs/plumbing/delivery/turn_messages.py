"""Telling a player of their turn in a chat, by a direct message from the bot, if they asked."""

import logging

import discord

from bot.service import Service, settings
from bot.service.kernel import timing
from bot.service.kernel.scheduler import NotYetError
from bot.service.views import MatchView
from cogs.plumbing.calls import FAILURES, call, describe, is_final
from cogs.plumbing.delivery.composer import Composer
from cogs.plumbing.delivery.ledger import Ledger
from cogs.screens import friends
from cogs.screens.post import Post

log = logging.getLogger(__name__)

_TOO_FAST = 40003


class TurnMessages:
    def __init__(
        self, client: discord.Client, service: Service, composer: Composer, ledger: Ledger
    ) -> None:
        self._client = client
        self._service = service
        self._composer = composer
        self._ledger = ledger

    async def tell(self, view: MatchView) -> bool:
        """Whether the mover has now been told. Raises `NotYetError` if it is worth another try."""
        match, mover = view.match, view.match.player_to_move
        if view.clock_waits and mover and await self._is_wanted_by(mover.user_id):
            # If they have only just acted, they may yet leave without seeing this turn.
            await self._ledger.owe(match.id, timing.PRESENT_FOR)
        words = await self._composer.words_of(match)
        posting = await self._ledger.postings.of(match.id)
        told: list[int] = []
        for user_id in filter(None, (view.to_notify, view.also_to_notify)):
            if await self._is_wanted_by(user_id):
                post = friends.turn_message(
                    words, view, posting, user_id, self._composer.has_touch_board
                )
                if await self.send(user_id, post, f"{match.id}.{match.revision}.{len(told)}"):
                    told.append(user_id)
        return view.to_notify in told

    async def send(self, user_id: int, post: Post, nonce: str) -> bool:
        """Whether it arrived. If Discord refuses, the person's choice is turned off."""
        try:
            channel = await call(self._client.create_dm(discord.Object(user_id)))
            await call(channel.send(**post.to_send(), nonce=nonce))
        except FAILURES as error:
            log.info("A direct message was not sent: %s", describe(error))
            if not is_final(error) or getattr(error, "code", None) == _TOO_FAST:
                raise NotYetError from error
            await settings.change_player(self._service, user_id, turn_dms=False)
            return False
        return True

    async def _is_wanted_by(self, user_id: int | None) -> bool:
        return (await settings.for_board(self._service, 0, user_id))[1].turn_dms
