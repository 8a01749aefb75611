"""Checkable records: /export, and the button that checks a match's dice."""

import discord
from discord import app_commands

from bot.service import Refusal, exports, finding
from bot.telling.names import plain_names
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.asking import suggest_finished, which_finished
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import described, phrase
from cogs.screens.post import Post, Upload


class Records(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {"check-dice": self.check_dice}

    @app_commands.command(description=phrase("command-export"))
    @described(match="match")
    async def export(self, interaction: discord.Interaction, match: str | None = None) -> None:
        async with answering(interaction) as reply:
            found = await which_finished(self.service, reply, match, own=True)
            if not reply.may_attach:
                raise Refusal("cannot-attach")
            names = plain_names(reply.words, found)
            record = await exports.record_of(self.service, found, reply.user_id, names)
            upload = Upload(f"match-{found.id}.mat", record.encode())
            await reply.send(
                Post(reply.words("exported", id=str(found.id)), upload=upload), private=True
            )

    @export.autocomplete("match")
    async def suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggest_finished(self.service, Reply(interaction), typed)

    async def check_dice(self, reply: Reply, match_id: int) -> None:
        match = await finding.finished(self.service, reply.circle_id, match_id)
        rolls, problem = await exports.check(self.service, match, reply.user_id)
        if problem:
            await reply.tell("dice-failed", id=str(match.id))
        else:
            await reply.tell("dice-passed", count=rolls, hash=match.dice_hash)
