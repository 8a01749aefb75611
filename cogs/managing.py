"""/manage: a manager's acts. Rights are checked at each tap, and each act is said in public."""

from collections.abc import Iterable

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.locales import Words
from bot.service import Refusal, finding, views
from bot.service.club import managing
from bot.service.pairing import Person
from bot.service.tournaments.questions import UNASKED, OutdatedError
from bot.store.matches import Match
from bot.telling.labels import label
from cogs.plumbing.calls import call, quietly
from cogs.plumbing.cog import PortesCog
from cogs.plumbing.interactions.asking import check_manager, match_number
from cogs.plumbing.interactions.reply import Reply, answering
from cogs.plumbing.interactions.router import BY_SERVERS, IN_SERVERS, Handler
from cogs.plumbing.interactions.translation import described, phrase
from cogs.screens import managing as screens
from cogs.screens.names import bold, bold_names
from cogs.screens.post import Post
from cogs.screens.tournament_questions import anew

_MOST_SUGGESTIONS = 25


class Managing(PortesCog):
    manage = app_commands.Group(
        name="manage",
        description=phrase("command-manage"),
        allowed_contexts=IN_SERVERS,
        allowed_installs=BY_SERVERS,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def buttons(self) -> dict[str, Handler]:
        return {
            "manage-list": self.list_matches,
            "manage-match": self.ask_about,
            "manage-end": self.end_now,
            "manage-award": self.award_now,
            "manage-void": self.void_now,
        }

    @manage.command(description=phrase("command-manage-matches"))
    async def matches(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await self.list_matches(reply, 0)

    async def list_matches(self, reply: Reply, page: int) -> None:
        check_manager(reply)
        running = await managing.running(self.service, reply.guild_id)
        post = screens.running(reply.words, running, page, self.service.now())
        await reply.answer_privately(post)

    @manage.command(description=phrase("command-manage-end"))
    @described(match="running-match")
    async def end(self, interaction: discord.Interaction, match: str) -> None:
        async with answering(interaction) as reply:
            await self.ask_about(reply, match_number(match))

    @end.autocomplete("match")
    async def suggest_running(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        reply = Reply(interaction)
        return self._suggest(reply, await managing.running(self.service, reply.circle_id), typed)

    async def ask_about(self, reply: Reply, match_id: int) -> None:
        check_manager(reply)
        await reply.answer_privately(await self._end_question(reply, match_id))

    async def end_now(self, reply: Reply, match_id: int, seen: int = UNASKED) -> None:
        check_manager(reply)
        try:
            stakes = await managing.end(self.service, reply.guild_id, match_id, seen)
        except OutdatedError:
            await reply.edit(anew(reply.words, await self._end_question(reply, match_id)))
        else:
            await self._announce(reply, match_id, "managed-ended", stakes)

    async def award_now(self, reply: Reply, match_id: int, side: int, seen: int = UNASKED) -> None:
        check_manager(reply)
        try:
            await managing.award(self.service, reply.guild_id, match_id, side, seen)
        except OutdatedError:
            await reply.edit(anew(reply.words, await self._end_question(reply, match_id)))
        else:
            await self._announce(reply, match_id, "managed-awarded")

    async def _end_question(self, reply: Reply, match_id: int) -> Post:
        found = await finding.by_number(self.service, match_id)
        match = managing.check_running(found, reply.guild_id)
        stakes = await managing.stakes(self.service, match)
        return screens.end_question(reply.words, match, stakes, self.service.now())

    @manage.command(description=phrase("command-manage-void"))
    @described(match="finished-match")
    async def void(self, interaction: discord.Interaction, match: str) -> None:
        async with answering(interaction) as reply:
            check_manager(reply)
            found = await finding.by_number(self.service, match_number(match))
            voidable = managing.check_voidable(found, reply.guild_id)
            question = screens.void_question(reply.words, voidable, self.service.now())
            await reply.send(question, private=True)

    @void.autocomplete("match")
    async def suggest_finished(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        reply = Reply(interaction)
        return self._suggest(reply, await managing.voidable(self.service, reply.circle_id), typed)

    async def void_now(self, reply: Reply, match_id: int) -> None:
        check_manager(reply)
        await managing.void(self.service, reply.guild_id, match_id)
        await self._announce(reply, match_id, "managed-void")

    @manage.command(description=phrase("command-manage-member"))
    @described(member="managed-member", rated="may-be-rated", listed="is-listed")
    async def member(
        self,
        interaction: discord.Interaction,
        member: discord.User | None = None,
        rated: bool | None = None,
        listed: bool | None = None,
    ) -> None:
        """It is undone as easily as it is done, so it does not ask first."""
        async with answering(interaction) as reply:
            check_manager(reply)
            if member is None or (rated, listed) == (None, None):
                found = await managing.restricted(self.service, reply.guild_id)
                await reply.send(screens.restricted(reply.words, found), private=True)
                return
            if member.bot:
                raise Refusal("no-change")
            restrictions = await managing.restrict(
                self.service,
                reply.guild_id,
                Person(member.id, member.display_name),
                barred=None if rated is None else not rated,
                unlisted=None if listed is None else not listed,
            )
            words = await self._shared_words(reply)
            text = words(
                "managed-member",
                manager=bold(reply.person.name),
                name=bold(member.display_name),
                state=screens.describe(words, restrictions),
            )
            await reply.send(Post(text))

    async def _announce(
        self, reply: Reply, match_id: int, key: str, stakes: managing.Stakes | None = None
    ) -> None:
        """Here, which may be a managers' channel, and also where the match was started."""
        match = (await views.of(self.service, match_id)).match
        words = await self._shared_words(reply)
        names = bold_names(words, match)
        text = words(
            key,
            manager=bold(reply.person.name),
            id=str(match.id),
            players=" – ".join(names),
            winner=names[match.winner or 0],
        )
        if stakes and (outcome := screens.going_through(words, match, stakes)):
            text += f" {outcome}."
        await quietly(reply.edit(Post(reply.words("managed-done"))))
        if reply.channel_id not in (match.channel_id, match.place):
            channel = self.presenter.client.get_partial_messageable(match.channel_id)
            await quietly(call(channel.send(**Post(text).to_send())))
        await reply.send(Post(text))

    async def _shared_words(self, reply: Reply) -> Words:
        return await self.presenter.composer.shared_words(reply.guild_id, reply.shared_locale)

    def _suggest(self, reply: Reply, found: Iterable[Match], typed: str) -> list[Choice[str]]:
        if not reply.interaction.permissions.manage_guild:
            return []
        now = self.service.now()
        labelled = (Choice(name=label(reply.words, m, 0, now), value=str(m.id)) for m in found)
        return [c for c in labelled if typed.casefold() in c.name.casefold()][:_MOST_SUGGESTIONS]
