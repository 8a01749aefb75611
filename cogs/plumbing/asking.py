"""Finding the match that a command is about, or asking."""

import re

from discord.app_commands import Choice

from bot.service import Refusal, Service, finding
from bot.store.matches import Match
from cogs.plumbing.reply import Reply
from cogs.screens import cards

_ON_A_TURN = "move", "hint"
"""Actions that cannot be taken back. Their buttons also name the turn."""


async def which_match(service: Service, reply: Reply, action: str, text: str = "") -> Match | None:
    """The match meant. If that is in doubt, each is offered as a button for `action` instead.

    An action on a turn is also asked about when it is typed at other people's table.
    """
    likely = await _likely(service, reply, action)
    elsewhere = action in _ON_A_TURN and likely[0].place != reply.channel_id
    if len(likely) == 1 and not (elsewhere and await finding.running_in(service, reply.channel_id)):
        return likely[0]
    await ask_which(service, reply, action, 0, text)
    return None


async def ask_which(service: Service, reply: Reply, action: str, page: int, text: str) -> None:
    def arguments(match: Match) -> tuple[int | str, ...]:
        if action not in _ON_A_TURN:
            return (match.id,)
        return (match.id, match.seq, text) if action == "move" else (match.id, match.seq)

    options = [(match, arguments(match)) for match in await _likely(service, reply, action)]
    await reply.answer_privately(cards.picker(reply.words, options, action, page, text))


async def which_finished(service: Service, reply: Reply, text: str | None, *, own: bool) -> Match:
    """The match whose number was typed, or else the last: the asker's `own`, or the one here."""
    if text is None:
        place = None if own else reply.channel_id
        return await finding.last_finished(service, reply.guild_id, reply.user_id, place)
    if not (number := re.match(r"\s*#?([0-9]{1,15})\b", text)):
        raise Refusal("no-such-match")
    return await finding.finished(service, reply.guild_id, int(number[1]))


async def suggest_finished(service: Service, reply: Reply, typed: str) -> list[Choice[str]]:
    mine = await finding.matches_of(service, reply.guild_id, reply.user_id, "finished", 100)
    labelled = ((cards.label(reply.words, match), str(match.id)) for match in mine)
    return [Choice(name=n, value=v) for n, v in labelled if typed.casefold() in n.casefold()][:25]


def check_in_server(reply: Reply) -> None:
    """Discord offers server commands nowhere else, but a client may hold an older list."""
    if reply.interaction.guild_id is None:
        raise Refusal("servers-only")


async def _likely(service: Service, reply: Reply, action: str) -> list[Match]:
    likely = await finding.likely_matches(
        service, reply.guild_id, reply.channel_id, reply.user_id, to_move=action in _ON_A_TURN
    )
    if not likely:
        raise Refusal("no-match")
    return likely
