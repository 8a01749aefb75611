"""/history, and stepping through a finished match."""

from functools import partial

import discord
from discord import app_commands

from bot.rules.events import WHITE
from bot.rules.match import GameResult
from bot.service import Refusal, Service, access
from bot.service.reviews import replays, verdicts
from bot.service.reviews.replays import Frame
from bot.store.matches import Match
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import described, phrase
from cogs.plumbing.jobs.review_desk import ReviewDesk
from cogs.screens import replays as screens
from cogs.screens.analysis import copied
from cogs.screens.names import bold
from cogs.screens.post import Post
from cogs.screens.reviews import shared


class History(PortesCog):
    def __init__(self, service: Service, presenter: Presenter, desk: ReviewDesk) -> None:
        super().__init__(service, presenter)
        self._desk = desk

    def buttons(self) -> dict[str, Handler]:
        return {
            "history": self.turn_page,
            "replay": self.step,
            "replay-mistake": self.next_mistake,
            "replay-copy": self.copy,
            "replay-share": self.share_game,
        }

    @app_commands.command(description=phrase("command-history"))
    @described(member="history-member")
    async def history(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with answering(interaction) as reply:
            person = member or interaction.user
            empty = Post(reply.words("history-empty", name=bold(person.display_name)))
            if person.id == reply.user_id:
                empty = Post(reply.words("refused-none-finished"))
            await reply.send(await self._list(reply, person.id, 0) or empty, private=True)

    async def turn_page(self, reply: Reply, user_id: int, page: int) -> None:
        if (post := await self._list(reply, user_id, page)) is None:
            raise Refusal("no-such-match")
        await reply.answer_privately(post)

    async def step(self, reply: Reply, match_id: int, index: int, button: str) -> None:
        """With no `button`, the replay is being opened, and what led to it stays."""
        match, frames = await self._open(reply, match_id)
        post = await self._step(reply, match, frames, index)
        await (reply.answer_privately(post) if button else reply.send(post, private=True))

    async def next_mistake(self, reply: Reply, match_id: int, index: int) -> None:
        async def page(match: Match) -> Post:
            frames, sides = (
                await replays.frames(self.service, match),
                verdicts.sides_for(match, reply.user_id),
            )
            for later in (*range(index + 1, len(frames)), *range(index + 1)):
                if any(moment.side in sides for moment in verdicts.mistakes_in(frames[later])):
                    return await self._step(reply, match, frames, later)
            post = await self._step(reply, match, frames, index)
            return post._replace(text=f"{reply.words('review-flawless')}\n{post.text}")

        match, _ = await self._open(reply, match_id)
        await self._desk.show(reply, match, page)

    async def copy(self, reply: Reply, match_id: int, index: int) -> None:
        _, frames = await self._open(reply, match_id)
        if not isinstance((frame := frames[index]).entry, GameResult):
            # Where the play was right and a double was missed, it is the double that is studied.
            mistakes = verdicts.mistakes_in(frame)
            state = mistakes[-1].state if mistakes else frame.state
            await reply.send(copied(reply.words, state), private=True)

    async def share_game(self, reply: Reply, match_id: int, index: int) -> None:
        if not reply.may_attach:
            raise Refusal("cannot-attach")
        match = await replays.to_share(self.service, reply.circle_id, match_id, reply.user_id)
        frames = await replays.frames(self.service, match)
        game = [f for f in frames if f.state.game_number == frames[index].state.game_number]
        words = (await self.presenter.composer.shared_look(reply)).words
        viewer = match.side_of(reply.user_id) or WHITE
        post = await self.service.replay_worker.run(
            partial(screens.animation, words.language, match, game, viewer)
        )
        await reply.send(shared(words, post, match, reply.person.name, reply.circle_id))

    async def _list(self, reply: Reply, user_id: int, page: int) -> Post | None:
        found, has_more = await replays.past(
            self.service, reply.circle_id, user_id, page, asker=reply.user_id
        )
        own = user_id == reply.user_id
        return (
            screens.history(reply.words, user_id, found, page, has_more, own=own) if found else None
        )

    async def _open(self, reply: Reply, match_id: int) -> tuple[Match, list[Frame]]:
        return await replays.step_through(self.service, reply.circle_id, match_id, reply.user_id)

    async def _step(self, reply: Reply, match: Match, frames: list[Frame], index: int) -> Post:
        index = min(max(index, 0), len(frames) - 1)
        moment = verdicts.mistake_in(frames[index])
        reasons = await verdicts.why(self.service, moment) if moment else ()
        look = await self.presenter.composer.look(reply)
        post = screens.step(look, match, frames, index, reply.user_id, reasons)
        return post if access.may_post(match, reply.circle_id) else post.without("replay-share")
