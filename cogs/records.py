"""Checkable records: /export, and the button that checks a match's dice."""

import discord
from discord import app_commands

from bot import records
from bot.service import Refusal, exports, finding
from bot.telling.names import plain_names
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.asking import suggest_finished, which_finished
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import Handler
from cogs.plumbing.interactions.translation import described, phrase
from cogs.screens import cards
from cogs.screens.post import Post, Upload
from cogs.screens.story import void_lines


class Records(PortesCog):
    def buttons(self) -> dict[str, Handler]:
        return {"check-dice": self.check_dice, "details": self.details}

    @app_commands.command(description=phrase("command-export"))
    @described(match="match")
    async def export(self, interaction: discord.Interaction, match: str | None = None) -> None:
        async with answering(interaction) as reply:
            if match is None:
                found = await finding.last_played(self.service, reply.user_id)
            else:
                found = await which_finished(self.service, reply, match, own=True)
            if not reply.may_attach:
                raise Refusal("cannot-attach")
            names = plain_names(reply.words, found)
            record = await exports.record_of(self.service, found, reply.user_id, names)
            upload = Upload(f"match-{found.id}.mat", record.encode())
            digest = records.digest(await self.service.state_of(found), found.dice_hash, found.salt)
            command = f"portes verify {upload.name} --digest {digest} --hash {found.dice_hash}"
            lines = [
                *void_lines(reply.words, found),
                reply.words("exported", id=str(found.id)),
                f"```\n{command}\n```",
                "-# " + reply.words("exported-compare"),
            ]
            await reply.send(Post("\n".join(lines), upload=upload), private=True)

    @export.autocomplete("match")
    async def suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await suggest_finished(self.service, Reply(interaction), typed)

    async def details(self, reply: Reply, match_id: int) -> None:
        match = await finding.for_person(self.service, reply.circle_id, match_id, reply.user_id)
        exports.check_rolled_here(match)
        post = cards.details(reply.words, match, await self.service.state_of(match))
        await reply.send(post, private=True)

    async def check_dice(self, reply: Reply, match_id: int) -> None:
        match = await finding.finished_for(self.service, reply.circle_id, match_id, reply.user_id)
        rolls, problem = await exports.check(self.service, match, reply.user_id)
        if problem:
            await reply.tell("dice-failed", id=str(match.id))
        else:
            await reply.tell("dice-passed", count=rolls, hash=match.dice_hash)
