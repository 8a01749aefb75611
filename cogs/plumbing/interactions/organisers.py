"""Who may run tournaments, and where."""

import discord

from bot.service import Refusal, Service, settings
from cogs.plumbing.interactions.reply import Reply


async def check_organiser(service: Service, reply: Reply) -> None:
    """A manager, or someone with the organisers' role. A button can outlast either."""
    guild_id, member = reply.guild_id, reply.interaction.user
    if reply.interaction.permissions.manage_guild:
        return
    role_id = (await settings.of_circle(service, guild_id)).organiser_role_id
    if role_id is None:
        raise Refusal("managers-only")
    if not (isinstance(member, discord.Member) and role_id in (role.id for role in member.roles)):
        raise Refusal("organisers-only", role=f"<@&{role_id}>")


def check_may_post(reply: Reply) -> None:
    """Its matches are posted with no interaction to answer, so the bot needs rights here."""
    interaction = reply.interaction
    rights, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    may_send = rights.send_messages_in_threads if in_thread else rights.send_messages
    if not (interaction.client.get_guild(reply.guild_id) and rights.view_channel and may_send):
        raise Refusal("tournament-cannot-post")
