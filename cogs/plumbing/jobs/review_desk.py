"""Waiting for a review: progress in the asker's own message, and a ping if that outlasts it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from bot.clock import MINUTE
from bot.locales import words_for
from bot.service import Service, finding
from bot.service.kernel import timing
from bot.service.kernel.scheduler import NotYetError
from bot.service.reviews import queueing, verdicts
from bot.store.matches import Match
from bot.store.reviews import Request
from cogs.plumbing.calls import FAILURES, call, describe, is_final, quietly
from cogs.plumbing.interactions.reply import Reply
from cogs.screens import reviews as screens
from cogs.screens.post import Post

log = logging.getLogger(__name__)

TOKEN_PATIENCE = 13 * MINUTE
"""How long a review is waited for in its own message, which can be edited for 15 minutes."""
_PROGRESS_SECONDS = 3
_NOTICE_JOB = "review-notice"

Page = Callable[[Match], Awaitable[Post]]


class ReviewDesk:
    def __init__(self, client: discord.Client, service: Service) -> None:
        self._client = client
        self._service = service
        service.scheduler.handlers[_NOTICE_JOB] = self._say_ready

    async def open(self) -> None:
        await queueing.take_up_requests(self._service, _NOTICE_JOB)

    async def show(self, reply: Reply, match: Match, page: Page) -> None:
        """Answer privately with a page that needs the match's review, judging it if need be."""
        service = self._service
        if await verdicts.is_stored(service, match.id):
            await reply.answer_privately(await page(match))
            for request_id in await queueing.requests(service, reply.user_id, match.id):
                await queueing.close_request(service, _NOTICE_JOB, request_id)
        else:
            with queueing.admitted(service, reply.user_id):
                await self._wait(reply, match, page)

    async def _wait(self, reply: Reply, match: Match, page: Page) -> None:
        """Show progress and then the review. Failing that, even by a restart, a job tells them."""
        service = self._service
        message_id = await reply.send(screens.progress(reply.words, 0), private=True)
        channel_id = reply.channel_id if _may_announce(reply, match) else 0
        request = Request(match.id, reply.user_id, channel_id, reply.words.language)
        request_id = await queueing.note_request(
            service, request, _NOTICE_JOB, TOKEN_PATIENCE + MINUTE
        )
        telling = asyncio.create_task(self._show_progress(reply, match, message_id))
        try:
            await queueing.judged(self._service, match, reply.user_id)
        except Exception:
            await queueing.close_request(service, _NOTICE_JOB, request_id)
            raise
        finally:
            in_time = telling.cancel()
        if in_time:
            # Read again, as a player may have been forgotten meanwhile.
            match = await finding.finished(service, match.id)
            await reply.revise(message_id, await page(match))
            await queueing.close_request(service, _NOTICE_JOB, request_id)

    async def _show_progress(self, reply: Reply, match: Match, message_id: int) -> None:
        """Until it is cancelled, or the token is about to expire."""
        shown, give_up_at = screens.progress(reply.words, 0), timing.steady() + TOKEN_PATIENCE
        while timing.steady() < give_up_at:
            await asyncio.sleep(_PROGRESS_SECONDS)
            post = screens.progress(reply.words, self._service.study.progress.get(match.id))
            if post != shown:
                await quietly(reply.revise(message_id, shown := post))
        late = reply.words(
            "review-late" if _may_announce(reply, match) else "review-late-in-private"
        )
        await quietly(reply.revise(message_id, Post(late)))

    async def _say_ready(self, request_id: int) -> None:
        request, match = await queueing.open_request(self._service, request_id)
        await queueing.judged(self._service, match, request.user_id)
        await queueing.open_request(self._service, request_id)  # They may be forgotten by now.
        post = screens.ready(words_for(request.language), match.id, request.user_id)
        channel = self._client.get_partial_messageable(request.channel_id)
        try:
            if request.channel_id and not match.private:
                await call(channel.send(**post.to_send(), nonce=f"review-{request_id}"))
        except FAILURES as error:
            log.warning("The review of match %s was not announced: %s", match.id, describe(error))
            if not is_final(error):
                raise NotYetError from error
        await queueing.close_request(self._service, _NOTICE_JOB, request_id)


def _may_announce(reply: Reply, match: Match) -> bool:
    return match.circle_id == reply.circle_id and not (match.private or match.in_chat)
