"""/review: a match's summary, each side's mistakes, and sharing them."""

import asyncio
from functools import partial

import discord
from discord import app_commands

from bot.locales import Words
from bot.service import Refusal, Service, access
from bot.service.kernel.keyed import Memo
from bot.service.reviews import replays, verdicts
from bot.service.reviews.verdicts import AnyMoment, Moment, Review
from bot.store.matches import Match
from cogs.plumbing import importing
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.asking import suggest_finished, which_finished
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import described, phrase
from cogs.plumbing.jobs.review_desk import ReviewDesk
from cogs.screens import reviews as screens
from cogs.screens.diagrams import Look
from cogs.screens.post import Post


class Reviews(PortesCog):
    def __init__(self, service: Service, presenter: Presenter, desk: ReviewDesk) -> None:
        super().__init__(service, presenter)
        self._desk = desk
        self._summaries = Memo[tuple[Match, str], Post](32)

    async def cog_load(self) -> None:
        await self._desk.open()

    def buttons(self) -> dict[str, Handler]:
        return {
            "review": self.open_review,
            "review-page": self.turn_page,
            "mistake": self.show_mistake,
            "share": self.share,
        }

    @app_commands.command(description=phrase("command-review"))
    @described(match="match", file="review-file")
    async def review(
        self,
        interaction: discord.Interaction,
        match: str | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            if file and match:
                raise Refusal("match-and-file")
            if file:
                await importing.offer(self.service, reply, file)
                return
            found = await which_finished(self.service, reply, match, own=False)
            await self.open_review(reply, found.id)

    @review.autocomplete("match")
    async def suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggest_finished(self.service, Reply(interaction), typed)

    async def open_review(self, reply: Reply, match_id: int) -> None:
        await self._desk.show(
            reply, await self._admit(reply, match_id), partial(self._page, reply, 0)
        )

    async def turn_page(self, reply: Reply, match_id: int, page: int) -> None:
        """Page 0 is the summary, and the asker's own mistakes follow."""
        match = await self._admit(reply, match_id)
        await self._desk.show(reply, match, partial(self._page, reply, page))

    async def show_mistake(self, reply: Reply, match_id: int, seq: int) -> None:
        match = await self._admit(reply, match_id)
        review = await verdicts.of(self.service, match)
        await reply.answer_privately(
            await self._own_mistake(reply, match, review, review.decision_at(seq))
        )

    async def share(self, reply: Reply, match_id: int, seq: int) -> None:
        match = await replays.to_share(self.service, reply.circle_id, match_id, reply.user_id)
        review, look = (
            await verdicts.of(self.service, match),
            await self.presenter.composer.shared_look(reply),
        )
        if seq == screens.SUMMARY:
            post = await self._summary(reply, look.words, match, review)
        else:
            post = await self._mistake(look, match, review, review.decision_at(seq))
        await reply.send(
            screens.shared(look.words, post, match, reply.person.name, reply.circle_id)
        )

    async def _admit(self, reply: Reply, match_id: int) -> Match:
        return await verdicts.admit(self.service, reply.circle_id, match_id, reply.user_id)

    async def _page(self, reply: Reply, page: int, match: Match) -> Post:
        review, words = await verdicts.of(self.service, match), reply.words
        if not review.moments:
            return Post(words("review-nothing"))
        if up_to_page := review.mistakes(verdicts.sides_for(match, reply.user_id))[:page]:
            return await self._own_mistake(reply, match, review, up_to_page[-1])
        post = await self._summary(reply, words, match, review)
        rows = screens.summary_buttons(words, match, review, reply.user_id)
        return _fit_for_here(reply, match, post._replace(rows=rows))

    async def _summary(self, reply: Reply, words: Words, match: Match, review: Review) -> Post:
        make = partial(asyncio.to_thread, screens.summary, words, match, review)
        post = await self._summaries.get((match, words.language), make)
        return post if reply.may_attach else post._replace(upload=None)

    async def _own_mistake(
        self, reply: Reply, match: Match, review: Review, moment: AnyMoment
    ) -> Post:
        post = await self._mistake(await self.presenter.composer.look(reply), match, review, moment)
        rows = screens.mistake_buttons(reply.words, match, review, moment)
        return _fit_for_here(reply, match, post._replace(rows=rows))

    async def _mistake(self, look: Look, match: Match, review: Review, moment: AnyMoment) -> Post:
        reasons = await verdicts.why(self.service, moment) if isinstance(moment, Moment) else ()
        return screens.mistake(look, match, review, moment, reasons)


def _fit_for_here(reply: Reply, match: Match, post: Post) -> Post:
    return post if access.may_post(match, reply.circle_id) else post.without("share")
