"""The house as a teacher: /hint and /review."""

import asyncio
import logging
import time
from functools import partial

import discord
from discord import app_commands

from bot.locales import words_for
from bot.service import Service, finding, opponent, review_queue, reviews, views
from bot.service.keyed import Memo
from bot.service.review_queue import ReviewQueue
from bot.service.scheduler import NotYetError
from bot.service.timing import MINUTE
from bot.store.matches import Match
from bot.store.reviews import Request
from cogs.plumbing.asking import suggest_finished, which_finished, which_match
from cogs.plumbing.calls import FAILURES, call, describe, is_final, quietly
from cogs.plumbing.presenter import Presenter
from cogs.plumbing.reply import Reply, answering
from cogs.plumbing.router import Handler, PortesCog
from cogs.plumbing.translation import described, phrase
from cogs.screens import analysis as screens
from cogs.screens import cards
from cogs.screens.post import Post

log = logging.getLogger(__name__)

TOKEN_PATIENCE = 13 * MINUTE
"""How long a review is waited for in its own message, which can be edited for 15 minutes."""
_PROGRESS_SECONDS = 3
_NOTICE_JOB = "review-notice"


class Analysis(PortesCog):
    def __init__(self, service: Service, presenter: Presenter) -> None:
        super().__init__(service, presenter)
        self._queue = ReviewQueue(service)
        self._pages = Memo[tuple[Match, str], list[Post]](32)
        service.scheduler.handlers[_NOTICE_JOB] = self._say_ready

    async def cog_load(self) -> None:
        await review_queue.take_up_requests(self.service, _NOTICE_JOB)

    def buttons(self) -> dict[str, Handler]:
        return {
            "hint": self.offer_hint,
            "assist": self.give_hint,
            "review": self.open_review,
            "review-page": self.turn_page,
        }

    @app_commands.command(description=phrase("command-hint"))
    async def hint(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            if match := await which_match(self.service, reply, "hint"):
                await self.offer_hint(reply, match.id, match.seq)

    async def offer_hint(self, reply: Reply, match_id: int, seq: int) -> None:
        """A match's first hint has a price, so that is asked about."""
        if await opponent.hint_is_free(self.service, match_id, reply.user_id, seq):
            await self.give_hint(reply, match_id, seq)
        else:
            match = (await views.of(self.service, match_id)).match
            named = cards.named(reply.words, match, reply.user_id, self.service.now())
            await reply.answer_privately(screens.hint_question(reply.words, named, match_id, seq))

    async def give_hint(self, reply: Reply, match_id: int, seq: int) -> None:
        candidates = await opponent.hint(self.service, match_id, reply.user_id, seq)
        await reply.answer_privately(screens.hint(reply.words, match_id, candidates))

    @app_commands.command(description=phrase("command-review"))
    @described(match="match")
    async def review(self, interaction: discord.Interaction, match: str | None = None) -> None:
        async with answering(interaction) as reply:
            found = await which_finished(self.service, reply, match, own=False)
            await self.open_review(reply, found.id)

    @review.autocomplete("match")
    async def suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggest_finished(self.service, Reply(interaction), typed)

    async def open_review(self, reply: Reply, match_id: int) -> None:
        self.service.limits.spend(reply.user_id, "review")
        match = await finding.finished(self.service, reply.guild_id, match_id)
        if await reviews.is_stored(self.service, match.id):
            await reply.send(await self._page(reply, match, 0), private=True)
            for request_id in await review_queue.requests(self.service, reply.user_id, match.id):
                await review_queue.close_request(self.service, _NOTICE_JOB, request_id)
        else:
            with self._queue.admitted(reply.user_id):
                await self._wait_for_review(reply, match)

    async def turn_page(self, reply: Reply, match_id: int, page: int) -> None:
        self.service.limits.spend(reply.user_id, "review")
        match = await finding.finished(self.service, reply.guild_id, match_id)
        if await reviews.is_stored(self.service, match.id):
            await reply.edit(await self._page(reply, match, page))

    async def _wait_for_review(self, reply: Reply, match: Match) -> None:
        """Show progress and then the review. Failing that, even by a restart, a job tells them."""
        service = self.service
        message_id = await reply.send(screens.progress(reply.words, 0), private=True)
        request = Request(match.id, reply.user_id, reply.channel_id, reply.words.language)
        request_id = await review_queue.note_request(
            service, request, _NOTICE_JOB, TOKEN_PATIENCE + MINUTE
        )
        telling = asyncio.create_task(self._show_progress(reply, match, message_id))
        try:
            await self._queue.judged(match, reply.user_id)
        except Exception:
            await review_queue.close_request(service, _NOTICE_JOB, request_id)
            raise
        finally:
            in_time = telling.cancel()
        if in_time:
            # Read again, as a player may have been forgotten meanwhile.
            match = await finding.finished(service, reply.guild_id, match.id)
            await reply.revise(message_id, await self._page(reply, match, 0))
            await review_queue.close_request(service, _NOTICE_JOB, request_id)

    async def _show_progress(self, reply: Reply, match: Match, message_id: int) -> None:
        """Until it is cancelled, or the token is about to expire."""
        shown, give_up_at = screens.progress(reply.words, 0), time.monotonic() + TOKEN_PATIENCE
        while time.monotonic() < give_up_at:
            await asyncio.sleep(_PROGRESS_SECONDS)
            post = screens.progress(reply.words, self._queue.progress.get(match.id))
            if post != shown:
                await quietly(reply.revise(message_id, shown := post))
        await quietly(reply.revise(message_id, Post(reply.words("review-late"))))

    async def _say_ready(self, request_id: int) -> None:
        request, match = await review_queue.open_request(self.service, request_id)
        await self._queue.judged(match, request.user_id)
        await review_queue.open_request(self.service, request_id)  # They may be forgotten by now.
        post = screens.ready(words_for(request.language), match.id, request.user_id)
        channel = self.presenter.client.get_partial_messageable(request.channel_id)
        try:
            await call(channel.send(**post.to_send(), nonce=f"review-{request_id}"))
        except FAILURES as error:
            log.warning("The review of match %s was not announced: %s", match.id, describe(error))
            if not is_final(error):
                raise NotYetError from error
        await review_queue.close_request(self.service, _NOTICE_JOB, request_id)

    async def _page(self, reply: Reply, match: Match, page: int) -> Post:
        """All of a review's pages are made at once, off the event loop, and kept."""
        language = reply.words.language
        show = partial(screens.review_pages, language, match)
        pages = await self._pages.get(
            (match, language), partial(reviews.present, self.service, match, show)
        )
        post = pages[min(page, len(pages) - 1)]
        return post if reply.may_attach else post._replace(upload=None)
