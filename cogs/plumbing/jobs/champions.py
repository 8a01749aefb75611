"""The champion's role: who may offer one, and giving it."""

import discord

from bot.locales import Words
from bot.service import Refusal
from bot.store.tournaments import Tournament
from cogs.plumbing.calls import call, is_final

_UNKNOWN_MEMBER = 10007


def check_may_offer(interaction: discord.Interaction, role: discord.Role) -> None:
    """The bot must not hand out a role for someone who could not hand it out themselves."""
    if role.is_default() or role.managed:
        raise Refusal("role-fixed")
    member, guild = interaction.user, interaction.guild
    if guild and member.id == guild.owner_id:
        return
    outranks = isinstance(member, discord.Member) and member.top_role > role
    if not (interaction.permissions.manage_roles and outranks):
        raise Refusal("role-not-yours")


def obstacle(client: discord.Client, words: Words, tournament: Tournament) -> str | None:
    """What keeps the bot from giving the tournament's role just now, as a sentence."""
    guild = client.get_guild(tournament.guild_id)
    role = guild.get_role(tournament.role_id or 0) if guild else None
    if guild is None or role is None:
        return words("role-gone")
    if role.permissions.value & ~tournament.role_rights:
        return words("role-grown", role=role.mention)
    if not guild.me.guild_permissions.manage_roles:
        return words("role-needs-permission", role=role.mention)
    if role >= guild.me.top_role:
        return words("role-too-high", role=role.mention)
    return None


async def crown(client: discord.Client, words: Words, tournament: Tournament) -> str:
    """Give any role, and say how that went. A failure that may pass is raised."""
    user_id = tournament.podium[0].player.user_id if tournament.podium else None
    if not (tournament.role_id and user_id):
        return ""
    if reason := obstacle(client, words, tournament):
        return reason
    role = f"<@&{tournament.role_id}>"
    reason = words("tournament-number", id=str(tournament.id))

    async def give(role_id: int) -> None:
        await client.http.add_role(tournament.guild_id, user_id, role_id, reason=reason)

    try:
        await call(give(tournament.role_id))
    except discord.HTTPException as error:
        if not is_final(error):
            raise
        return words("role-left" if error.code == _UNKNOWN_MEMBER else "role-refused", role=role)
    return words("role-given", role=role)
