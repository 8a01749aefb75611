"""The house as a teacher: /hint and /review."""

import asyncio
import time
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot.service import Service, finding, reviews, turns
from bot.service.reviews import Review
from bot.store.matches import Match
from cogs.plumbing.asking import suggest_finished, which_finished, which_match
from cogs.plumbing.post import Post
from cogs.plumbing.presenter import Presenter
from cogs.plumbing.reply import Reply, answering, quietly
from cogs.plumbing.router import Handler, PortesCog
from cogs.plumbing.translation import described, phrase
from cogs.screens import analysis as screens

_PROGRESS_SECONDS = 2


class Analysis(PortesCog):
    def __init__(self, service: Service, presenter: Presenter) -> None:
        super().__init__(service, presenter)
        self._judging: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def buttons(self) -> dict[str, Handler]:
        return {"hint": self.give_hint, "review": self.open_review, "review-page": self.turn_page}

    @app_commands.command(description=phrase("command-hint"))
    async def hint(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            if match := await which_match(self.service, reply, "hint", to_move=True):
                await self.give_hint(reply, match.id, match.seq)

    async def give_hint(self, reply: Reply, match_id: int, seq: int) -> None:
        async with self.service.table(match_id) as table:
            candidates = await turns.hint(table, reply.user_id, seq)
        await reply.answer_privately(screens.hint(reply.words, table.match, candidates))

    @app_commands.command(description=phrase("command-review"))
    @described(match="match")
    async def review(self, interaction: discord.Interaction, match: str | None = None) -> None:
        async with answering(interaction) as reply:
            await self.open_review(
                reply, (await which_finished(self.service, reply, match, own=False)).id
            )

    @review.autocomplete("match")
    async def suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggest_finished(self.service, Reply(interaction), typed)

    async def open_review(self, reply: Reply, match_id: int) -> None:
        match = await finding.finished(self.service, reply.guild_id, reply.user_id, match_id)
        if review := await reviews.stored(self.service, match):
            await reply.send(await _page(reply, match, review, 0), private=True)
            return
        message_id = await reply.send(screens.progress(reply.words, 0), private=True)
        async with self._judging.setdefault(match.id, asyncio.Lock()):
            while (review := await reviews.stored(self.service, match)) is None:
                await self._judge(reply, match, message_id)
        await reply.revise(message_id, await _page(reply, match, review, 0))

    async def turn_page(self, reply: Reply, match_id: int, page: int) -> None:
        match = await finding.finished(self.service, reply.guild_id, reply.user_id, match_id)
        if review := await reviews.stored(self.service, match):
            await reply.edit(await _page(reply, match, review, page))

    async def _judge(self, reply: Reply, match: Match, message_id: int) -> None:
        told = time.perf_counter()
        async for share in reviews.judge(self.service, match):
            if time.perf_counter() - told > _PROGRESS_SECONDS:
                await quietly(reply.revise(message_id, screens.progress(reply.words, share)))
                told = time.perf_counter()


async def _page(reply: Reply, match: Match, review: Review, page: int) -> Post:
    return await asyncio.to_thread(
        screens.review_page, reply.words, match, review, page, reply.may_attach
    )
