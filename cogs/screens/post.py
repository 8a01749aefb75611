"""A message as a plain value, turned into discord.py's arguments afresh for each attempt."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ChannelType

MESSAGE_LIMIT = 2000


class Button(NamedTuple):
    """A tap calls the handler registered under `action` with `arguments`, even after a restart."""

    label: str
    action: str = ""
    arguments: tuple[int | str, ...] = ()
    style: ButtonStyle = ButtonStyle.secondary
    url: str | None = None
    """Makes it a link instead, which has no action."""
    emoji: str | None = None
    disabled: bool = False

    @property
    def custom_id(self) -> str:
        return ":".join(map(str, (self.action, *self.arguments)))


class Option(NamedTuple):
    label: str
    value: str
    is_picked: bool = False


class Picker(NamedTuple):
    """A menu of `options`; or of channels of `channel_types`; or, with neither, of roles.

    It is routed as a button is, and its handler reads `Reply.picked`. A menu of channels or roles
    can be emptied.
    """

    placeholder: str
    action: str
    arguments: tuple[int | str, ...] = ()
    options: Sequence[Option] = ()
    channel_types: Sequence[ChannelType] = ()
    picked: Sequence[int] = ()
    """The ids of the channels or roles that it starts with."""
    most: int = 1

    def to_item(self, row: int) -> discord.ui.Item[discord.ui.View]:
        common: dict[str, Any] = {
            "custom_id": ":".join(map(str, (self.action, *self.arguments))),
            "placeholder": self.placeholder,
            "max_values": self.most,
            "row": row,
        }
        if self.options:
            options = [
                discord.SelectOption(label=label, value=value, default=is_picked)
                for label, value, is_picked in self.options
            ]
            return discord.ui.Select(options=options, **common)
        common |= {"min_values": 0, "default_values": [discord.Object(i) for i in self.picked]}
        if self.channel_types:
            return discord.ui.ChannelSelect(channel_types=list(self.channel_types), **common)
        return discord.ui.RoleSelect(**common)


class Upload(NamedTuple):
    name: str
    data: bytes
    description: str = ""


class Post(NamedTuple):
    text: str
    rows: Sequence[Sequence[Button]] = ()
    upload: Upload | None = None
    ping: int | None = None
    """The user whom this message may notify."""
    pings: Sequence[int] = ()
    """Any others."""
    role: int | None = None
    """The role that it may notify."""
    pickers: Sequence[Picker] = ()
    """Above the buttons. Each takes one of a message's five rows."""

    def without(self, *actions: str) -> "Post":
        rows = [[button for button in row if button.action not in actions] for row in self.rows]
        return self._replace(rows=rows)

    def to_send(self) -> dict[str, Any]:
        return {**self._common(), "files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        return {
            **self._replace(ping=None, pings=(), role=None)._common(),
            "attachments": self._files(),
        }

    def _common(self) -> dict[str, Any]:
        view = discord.ui.View(timeout=None)
        for row, picker in enumerate(self.pickers):
            view.add_item(picker.to_item(row))
        for row, buttons in enumerate(filter(None, self.rows), len(self.pickers)):
            for b in buttons:
                view.add_item(
                    discord.ui.Button(label=b.label, url=b.url, row=row)
                    if b.url
                    else discord.ui.Button(
                        label=b.label,
                        custom_id=b.custom_id,
                        style=b.style,
                        emoji=b.emoji,
                        disabled=b.disabled,
                        row=row,
                    )
                )
        # discord.py keeps every running view in memory; `Router` needs only the custom id.
        view.stop()
        mentions = discord.AllowedMentions.none()
        mentions.users = [
            discord.Object(user) for user in (self.ping, *self.pings) if user
        ] or False
        mentions.roles = [discord.Object(self.role)] if self.role else False
        return {"content": self.text, "view": view, "allowed_mentions": mentions}

    def _files(self) -> list[discord.File]:
        if self.upload is None:
            return []
        name, data, description = self.upload
        return [discord.File(io.BytesIO(data), name, description=description[:1024] or None)]
