"""Taking a match file from a command, and asking which side is its owner's."""

import discord

from bot.records import RecordError
from bot.service import Refusal, Service
from bot.service.reviews import importing
from cogs.plumbing.calls import FAILURES, call
from cogs.plumbing.interactions.reply import Reply
from cogs.screens import importing as screens


async def offer(service: Service, reply: Reply, attachment: discord.Attachment) -> None:
    importing.admit(service, reply.user_id, attachment.size)
    try:
        data = await call(attachment.read())
    except FAILURES as error:
        raise Refusal("import-not-fetched") from error
    try:
        brought = await importing.bring(service, reply.person, reply.words.language, data)
    except RecordError as error:
        post = screens.unreadable(reply.words, error)
    else:
        post = screens.which_side(reply.words, brought)
    await reply.send(post, private=True)
