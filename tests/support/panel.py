"""Reading and using messages that have menus."""

import discord

from tests.support.cafe import answer, buttons


def posts_in(cafe, channel):
    """Those that everyone sees."""
    stored = cafe.env.backend.messages.get(channel.id, {})
    shown = (cafe.reread(channel.id, message_id) for message_id in stored)
    return [message for message in shown if not message.flags.ephemeral]


class Panel:
    """A private message, as it is now, and the member who sees it."""

    def __init__(self, cafe, member, result):
        self._cafe, self._member, self._first = cafe, member, answer(result)
        assert self._first.flags.ephemeral

    @classmethod
    async def open(cls, cafe, member, command, **options):
        return cls(cafe, member, await cafe.command(member, command, **options))

    @property
    def message(self):
        return self._cafe.now(self._first)

    @property
    def text(self):
        return self.message.content

    @property
    def buttons(self):
        """Their custom ids, by label."""
        parts = buttons(self.message)
        return {part.label: part.custom_id for part in parts if isinstance(part, discord.Button)}

    def menu(self, custom_id):
        [menu] = [part for part in buttons(self.message) if part.custom_id == custom_id]
        return menu

    async def tap(self, label):
        return await self._member.click(self.message, label=label)

    async def pick(self, custom_id, *values):
        return await self._member.select(self.message, values, custom_id=custom_id)
