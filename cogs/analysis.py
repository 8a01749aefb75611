"""The house's advice: /hint in a match, and /analyse for any position."""

import discord
from discord import app_commands

from bot.rules import GAMES
from bot.service import opponent, views
from bot.service.practice import analysis
from bot.telling import copied
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.asking import which_match
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.screens import analysis as screens
from cogs.screens import cards

_LONGEST_POSITION = 4000
"""An ID often comes with its text board, and with another program's analysis."""


class Analysis(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {"hint": self.offer_hint, "assist": self.give_hint}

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
        view, asking = await views.of(self.service, match_id), (match_id, reply.user_id, seq)
        if view.board.state.cube_choices:
            post = screens.cube_hint(
                reply.words, view, await opponent.cube_hint(self.service, *asking)
            )
        else:
            post = screens.hint(reply.words, view, await opponent.hint(self.service, *asking))
        await reply.answer_privately(post)

    @app_commands.command(description=phrase("command-analyse"))
    @described(position="position", dice="dice", game="analyse-game")
    @app_commands.choices(game=choices("game", GAMES))
    async def analyse(
        self,
        interaction: discord.Interaction,
        position: app_commands.Range[str, 1, _LONGEST_POSITION],
        dice: app_commands.Range[str, 1, 20] | None = None,
        game: str | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            asked, service, user_id = copied.read(position, dice, game), self.service, reply.user_id
            look, board = await self.presenter.composer.look(reply), (asked.game, asked.position)
            if asked.dice:
                plays = await analysis.analyse(service, user_id, *board, asked.dice, asked.score)
                post = screens.analysis(look, asked, plays)
            else:
                found = await analysis.before_the_roll(service, user_id, *board, asked.score)
                post = screens.before_the_roll(look, asked, found)
            await reply.send(post, private=True)
