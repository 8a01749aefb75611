"""/puzzle and /learn, and the buttons of any exercise."""

import discord
from discord import app_commands

from bot.rules import GAMES, ROTATIONS
from bot.service import turns
from bot.service.practice import exercises, marking, puzzles
from bot.service.practice.exercises import Exercise
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.screens import exercises as screens
from cogs.screens.keypad import Draft, read_taps


class Practice(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {
            "puzzle": self.next_puzzle,
            "learn": self.first_lesson,
            "exercise": self.begin,
            "try": self.draft,
            "answer": self.answer,
            "answer-cube": self.answer_cube,
        }

    @app_commands.command(description=phrase("command-puzzle"))
    @described(game="puzzle-game")
    @app_commands.choices(game=choices("game", ROTATIONS))
    async def puzzle(self, interaction: discord.Interaction, game: str = "") -> None:
        async with answering(interaction) as reply:
            await self.next_puzzle(reply, game)

    @app_commands.command(description=phrase("command-learn"))
    @described(game="learn-game")
    @app_commands.choices(game=choices("choice", GAMES))
    async def learn(self, interaction: discord.Interaction, game: str = "portes") -> None:
        async with answering(interaction) as reply:
            await self.first_lesson(reply, game)

    async def next_puzzle(self, reply: Reply, rotation: str) -> None:
        exercise = await puzzles.next_for(self.service, reply.circle_id, reply.user_id, rotation)
        await self._ask(reply, exercise, Draft(), rotation)

    async def first_lesson(self, reply: Reply, game: str) -> None:
        await self._ask(reply, exercises.lesson(GAMES[game]), Draft())

    async def begin(self, reply: Reply, code: str) -> None:
        await self._ask(reply, await exercises.of(self.service, code), Draft())

    async def draft(self, reply: Reply, code: str, rotation: str, taps: str, page: int) -> None:
        exercise = await exercises.of(self.service, code)
        drafted = turns.as_taps(exercise.turn(), read_taps(taps))
        await self._ask(reply, exercise, Draft(drafted, page), rotation)

    async def answer(self, reply: Reply, code: str, rotation: str, taps: str) -> None:
        """With no taps, the person gives up."""
        moves = [move for tap in read_taps(taps) for move in tap] or None
        await self._mark(reply, code, rotation, moves)

    async def answer_cube(self, reply: Reply, code: str, rotation: str, act: str) -> None:
        await self._mark(reply, code, rotation, act)

    async def _mark(self, reply: Reply, code: str, rotation: str, given: marking.Answer) -> None:
        exercise = await exercises.of(self.service, code)
        marked = await marking.answer(self.service, reply.venue, reply.person, exercise, given)
        look = await self.presenter.composer.look(reply)
        if exercise.lesson and not marked.solved:
            await reply.answer_privately(screens.question(look, exercise, Draft(), missed=marked))
        else:
            await reply.answer_privately(screens.verdict(look, marked, rotation))

    async def _ask(
        self, reply: Reply, exercise: Exercise, draft: Draft, rotation: str = ""
    ) -> None:
        look = await self.presenter.composer.look(reply)
        await reply.answer_privately(screens.question(look, exercise, draft, rotation))
