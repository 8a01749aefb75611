"""/help, and /rules: a game and the buttons on one screen, and what the bot keeps about people."""

from typing import Any

import discord
from discord import app_commands

from bot.clock import DAY
from bot.rules import GAMES, ROTATIONS
from bot.service import Service, backups, finding, guests
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.delivery.presenter import Presenter
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.syncing import CommandIds
from cogs.plumbing.interactions.translation import choices, described, phrase
from cogs.screens.mentions import tappable
from cogs.screens.post import Button, Post


class Guide(PortesCog):
    def __init__(
        self,
        service: Service,
        presenter: Presenter,
        ids: CommandIds,
        tree: app_commands.CommandTree[Any],
    ) -> None:
        super().__init__(service, presenter)
        self._ids = ids
        self._tree = tree

    def buttons(self) -> dict[str, Handler]:
        return {
            "rules": self.explain,
            "privacy": self.privacy,
            "help": self.list_commands,
            "help-group": self.list_subcommands,
        }

    @app_commands.command(description=phrase("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await self.list_commands(reply)

    async def list_commands(self, reply: Reply) -> None:
        words = reply.words
        learn = words("button-learn", game=words("game-portes"))
        first = [
            Button(learn, "learn", ("portes",), discord.ButtonStyle.success),
            Button(words("button-puzzle"), "puzzle", ("",)),
            Button(words("button-rules"), "rules", ("portes",)),
        ]
        groups = [
            Button(words("button-help-tournament"), "help-group", ("tournament",)),
            Button(words("button-help-manage"), "help-group", ("manage",)),
        ]
        parts = words("help-start"), words("help-match"), words("help-improve"), words("help-club")
        text = tappable("\n".join(parts), self._ids)
        await reply.answer_privately(Post(text, [first, groups]))

    async def list_subcommands(self, reply: Reply, group: str) -> None:
        lines = [
            f"/{name} · {reply.words('command-' + name.replace(' ', '-'))}"
            for command in self._tree.walk_commands()
            if (name := command.qualified_name).startswith(f"{group} ")
        ]
        back = Button(reply.words("button-go-back"), "help")
        await reply.answer_privately(Post(tappable("\n".join(lines), self._ids), [[back]]))

    @app_commands.command(description=phrase("command-rules"))
    @described(game="rules-game")
    @app_commands.choices(game=choices("game", ROTATIONS))
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with answering(interaction) as reply:
            if game is None:
                where = reply.circle_id, reply.channel_id
                own = await finding.likely_matches(self.service, *where, reply.user_id)
                if found := own or await finding.running_in(self.service, reply.channel_id):
                    game = (await self.service.state_of(found[0])).game.key
            await self.explain(reply, game or "portes")

    async def explain(self, reply: Reply, game: str) -> None:
        words = reply.words
        parts = [words(f"rules-{game}")]
        if game in GAMES:
            parts.append(words("rules-buttons"))
        await reply.answer_privately(Post("\n\n".join(parts), _index(reply, game)))

    async def privacy(self, reply: Reply) -> None:
        days = guests.KEPT_FOR // DAY
        parts = [reply.words("privacy"), reply.words("privacy-friends", days=days)]
        if self.service.backups.are_kept:
            parts.append(reply.words("privacy-backups", days=backups.KEPT_FOR // DAY))
        parts.append(reply.words("privacy-forgotten"))
        text = "\n".join(parts)
        await reply.answer_privately(Post(tappable(text, self._ids), _index(reply, "privacy")))


def _index(reply: Reply, shown: str) -> list[list[Button]]:
    buttons = [
        Button(reply.words(f"game-{key}"), "rules", (key,)) for key in ROTATIONS if key != shown
    ]
    if shown != "privacy":
        buttons.append(Button(reply.words("button-privacy"), "privacy"))
    return [buttons[:3], buttons[3:]]
