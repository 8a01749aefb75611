"""A message as a plain value, turned into discord.py's arguments afresh for each attempt."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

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

    def to_send(self) -> dict[str, Any]:
        return {**self._common(), "files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        return {
            **self._replace(ping=None, pings=(), role=None)._common(),
            "attachments": self._files(),
        }

    def _common(self) -> dict[str, Any]:
        view = discord.ui.View(timeout=None)
        for row, buttons in enumerate(filter(None, self.rows)):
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
