"""Finding the match that a command is about, or asking."""

import re

from discord.app_commands import Choice

from bot.service import Refusal, Service, finding
from bot.store.matches import Match
from bot.telling.labels import label
from cogs.plumbing.interactions.reply import Reply
from cogs.screens import cards
from cogs.screens.post import Button

_ON_A_TURN = "move", "hint"
"""Actions that cannot be taken back. Their buttons also name the turn."""


async def which_match(service: Service, reply: Reply, action: str, text: str = "") -> Match | None:
    """The match meant. If that is in doubt, each is offered as a button for `action` instead.

    A move is not carried off from where only others' matches are played, as it may have been
    meant for one of those.
    """
    likely = await _likely(service, reply, action)
    here = await finding.running_in(service, reply.channel_id) if action in _ON_A_TURN else []
    if len(likely) == 1 and (likely[0].place == reply.channel_id or not here):
        return likely[0]
    await ask_which(service, reply, action, 0, text)
    return None


async def ask_which(service: Service, reply: Reply, action: str, page: int, text: str) -> None:
    def button(match: Match) -> Button:
        arguments: tuple[int | str, ...] = (match.id,)
        if action in _ON_A_TURN:
            arguments = (match.id, match.seq, text) if action == "move" else (match.id, match.seq)
        return Button(label(reply.words, match, reply.user_id, service.now()), action, arguments)

    options = [button(match) for match in await _likely(service, reply, action)]
    await reply.answer_privately(cards.picker(reply.words, options, (action, page, text)))


async def which_finished(service: Service, reply: Reply, text: str | None, *, own: bool) -> Match:
    """The match whose number was typed, or else the last: the asker's `own`, or the one here."""
    if text is None:
        place = None if own else reply.channel_id
        return await finding.last_finished(service, reply.user_id, place)
    return await finding.finished_for(service, reply.circle_id, match_number(text), reply.user_id)


def match_number(text: str) -> int:
    """As it was typed, or at the start of a label."""
    if not (number := re.match(r"\s*#?([0-9]{1,15})\b", text)):
        raise Refusal("no-such-match")
    return int(number[1])


async def suggest_finished(service: Service, reply: Reply, typed: str) -> list[Choice[str]]:
    mine = await finding.own_matches(service, reply.user_id, "finished", 100)
    labelled = (
        (label(reply.words, match, reply.user_id, service.now()), str(match.id)) for match in mine
    )
    return [Choice(name=n, value=v) for n, v in labelled if typed.casefold() in n.casefold()][:25]


def check_manager(reply: Reply) -> None:
    """A server can open a command to anyone, and a button can outlast a role."""
    if reply.guild_id and not reply.interaction.permissions.manage_guild:
        raise Refusal("managers-only")


async def _likely(service: Service, reply: Reply, action: str) -> list[Match]:
    """For a turn, those that wait for the person. For a board, also others' played here."""
    likely = await finding.likely_matches(service, reply.circle_id, reply.channel_id, reply.user_id)
    if action in _ON_A_TURN:
        likely = [m for m in likely if m.mover == m.side_of(reply.user_id)] or likely
    if action == "board" and not any(match.place == reply.channel_id for match in likely):
        likely = await finding.running_in(service, reply.channel_id) + likely
        likely = likely or await finding.running_under(service, reply.circle_id, reply.channel_id)
    if not likely:
        raise Refusal("no-match")
    return likely
