"""/forget, which first says what it would cost the person who asks."""

import discord
from discord import ButtonStyle, app_commands

from bot.clock import DAY
from bot.service import backups, privacy
from bot.service.privacy import Consequences
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import phrase
from cogs.screens.post import Button, Post


class Forgetting(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {"forget-ask": self.ask, "forget": self.forget_now}

    @app_commands.command(description=phrase("command-forget"))
    async def forget(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await self.ask(reply)

    async def ask(self, reply: Reply) -> None:
        found = await privacy.consequences(self.service, reply.user_id)
        await reply.answer_privately(self._question(reply, found))

    async def forget_now(self, reply: Reply, as_asked: str) -> None:
        """`as_asked` is what the question described. An earlier release's button has none."""
        found = await privacy.consequences(self.service, reply.user_id)
        if as_asked and as_asked != _mark(found):
            again = self._question(reply, found)
            await reply.edit(again._replace(text=f"{reply.words('forget-again')}\n{again.text}"))
            return
        await privacy.forget(self.service, reply.user_id)
        await reply.edit(Post(reply.words("forget-done")))

    def _question(self, reply: Reply, found: Consequences) -> Post:
        words = reply.words
        lines = [words("forget-ask", count=found.matches)]
        if found.tournaments:
            lines.append(words("forget-tournaments", count=found.tournaments))
        if found.is_restricted:
            lines.append(words("forget-restricted"))
        if found.days_off:
            lines.append(words("forget-days", count=found.days_off))
        if found.imports:
            lines.append(words("forget-imports", count=found.imports))
        if self.service.backups.are_kept:
            lines.append(words("privacy-backups", days=backups.KEPT_FOR // DAY))
        buttons = [
            Button(words("button-forget"), "forget", (_mark(found),), ButtonStyle.danger),
            Button(words("button-cancel"), "cancel"),
        ]
        return Post("\n".join(lines), [buttons])


def _mark(found: Consequences) -> str:
    return ".".join(str(int(each)) for each in found)
