"""Accepting a challenge, from its card or from the lobby."""

from bot.service import Service, challenges, views
from bot.service.club import lobby
from bot.service.pairing import Venue
from cogs.plumbing.delivery.courier import Courier
from cogs.plumbing.interactions.reply import Reply


async def accept(service: Service, courier: Courier, reply: Reply, match_id: int) -> None:
    """If its channel is no longer allowed, the match starts in one that is."""
    match, channel_id = (await views.of(service, match_id)).match, None
    if match.status == "offered" and not match.in_chat and (guild := reply.interaction.guild):
        made_in = reply.venue
        if reply.channel_id != match.channel_id:
            thread = guild.get_thread(match.channel_id)
            parent_id = thread.parent_id if thread else None
            made_in = Venue(guild.id, match.channel_id, match.language, parent_id=parent_id)
        channel_id = await lobby.channel_instead(
            service, made_in, lambda each: each in text_channels(reply) and reply.may_see(each)
        )
    await challenges.accept(service, match_id, reply.person, reply.interaction.id)
    if channel_id:
        await courier.send_to(match_id, channel_id, reply.user_id)


def text_channels(reply: Reply) -> list[int]:
    """The ids of the server's channels that can hold a card."""
    guild = reply.interaction.guild
    return [channel.id for channel in guild.text_channels] if guild else []
