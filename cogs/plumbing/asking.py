"""Finding the match that a command is about, or asking."""

import re

from discord.app_commands import Choice

from bot.service import Refusal, Service, finding
from bot.store.matches import Match
from cogs.plumbing.post import Button, Post
from cogs.plumbing.reply import Reply
from cogs.screens import cards


async def which_match(
    service: Service, reply: Reply, action: str, *extra: str, to_move: bool = False
) -> Match | None:
    """The match meant. If that is in doubt, each is offered as a button for `action` instead.

    An action on the turn `to_move` cannot be taken back. Its button also names the turn, and it is
    asked about when typed at other people's table.
    """
    likely = await finding.likely_matches(
        service, reply.guild_id, reply.channel_id, reply.user_id, to_move=to_move
    )
    if not likely:
        raise Refusal("no-match")
    elsewhere = to_move and likely[0].place != reply.channel_id
    if len(likely) == 1 and not (elsewhere and await finding.running_in(service, reply.channel_id)):
        return likely[0]
    buttons = [
        Button(cards.label(reply.words, m), action, (m.id, m.seq, *extra) if to_move else (m.id,))
        for m in likely
    ]
    rows = [buttons[first : first + 2] for first in range(0, len(buttons), 2)]
    await reply.send(Post(reply.words("which-match"), rows), private=True)
    return None


async def which_finished(service: Service, reply: Reply, text: str | None, *, own: bool) -> Match:
    """The match whose number was typed, or else the last: the asker's `own`, or the one here."""
    if text is None:
        place = None if own else reply.channel_id
        return await finding.last_finished(service, reply.guild_id, reply.user_id, place)
    if not (number := re.match(r"\s*#?([0-9]{1,15})\b", text)):
        raise Refusal("no-such-match")
    return await finding.finished(service, reply.guild_id, reply.user_id, int(number[1]))


async def suggest_finished(service: Service, reply: Reply, typed: str) -> list[Choice[str]]:
    mine = await finding.matches_of(service, reply.guild_id, reply.user_id, "finished", 100)
    labelled = ((cards.label(reply.words, match), str(match.id)) for match in mine)
    return [Choice(name=n, value=v) for n, v in labelled if typed.casefold() in n.casefold()][:25]
