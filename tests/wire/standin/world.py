"""What Discord holds: people, servers, channels and messages, each with its JSON."""

import itertools
import re
import time
from dataclasses import dataclass, field

from discord import Permissions

from tests.wire.standin.calls import ApiError

TEXT, DM, GROUP_DM, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 1, 3, 11, 12, 15
EPHEMERAL, LOADING = 1 << 6, 1 << 7
_FIRST_MOMENT = 1420070400000
_SOME_DAY = "2026-01-01T00:00:00+00:00"
_writes = itertools.count()


def usual_rights():
    return Permissions(
        view_channel=True,
        send_messages=True,
        attach_files=True,
        read_message_history=True,
        create_public_threads=True,
        send_messages_in_threads=True,
    )


def components_in(holder):
    for component in holder.get("components") or ():
        yield component
        yield from components_in(component)
    if accessory := holder.get("accessory"):
        yield accessory


@dataclass(frozen=True)
class User:
    id: str
    name: str

    def json(self):
        return {"id": self.id, "username": self.name, "discriminator": "0", "avatar": None}

    def member_json(self, joined_at=_SOME_DAY, rights=0):
        membership = {"roles": [], "flags": 0, "joined_at": joined_at, "permissions": str(rights)}
        return {"user": self.json(), **membership}


@dataclass(eq=False)
class Server:
    id: str
    has_bot: bool
    """An app can be installed for its commands alone, without its bot user."""
    available: bool = True
    rights: Permissions = field(default_factory=usual_rights)
    """Those of @everyone, which is the only role, and so the bot's."""
    bot_joined_at: str = _SOME_DAY
    system_channel_id: str | None = None

    def role_json(self):
        return {"id": self.id, "name": "@everyone", "permissions": str(self.rights.value)}


@dataclass(eq=False)
class Channel:
    id: str
    kind: int
    server: Server | None
    parent: "Channel | None" = None
    name: str = "tavli"
    members: set = field(default_factory=set)
    """The ids of those in a thread."""
    archived: bool = False
    locked: bool = False
    installer: User | None = None
    """In a chat, the person whose own install of the app is all that it has there."""

    def json(self):
        data = {"id": self.id, "type": self.kind}
        if self.server is None:
            return data
        data |= {"guild_id": self.server.id, "name": self.name, "position": 0}
        if self.parent is None:
            return data
        state = {"archived": self.archived, "locked": self.locked}
        state |= {"auto_archive_duration": 10080, "archive_timestamp": _SOME_DAY}
        data |= {"parent_id": self.parent.id, "owner_id": "1", "thread_metadata": state}
        return data | {"message_count": 0, "member_count": len(self.members)}


@dataclass(eq=False)
class Message:
    id: str
    channel: Channel = field(repr=False)
    author: User = field(repr=False)
    content: str = ""
    components: list = field(default_factory=list, repr=False)
    attachments: list = field(default_factory=list, repr=False)
    flags: int = 0
    nonce: str | None = None
    notified: list = field(default_factory=list)
    """The ids of those whom it pinged. An edit pings nobody."""
    posted_at: float = field(default_factory=time.monotonic)
    last_write: int = 0
    """Higher in a message that was posted or edited later."""

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def buttons(self):
        """The custom id of each button that can be tapped, by its label."""
        return {
            part["label"]: part["custom_id"]
            for part in components_in({"components": self.components})
            if part["type"] == 2 and "custom_id" in part and not part.get("disabled")
        }

    @property
    def menus(self):
        """By placeholder."""
        parts = components_in({"components": self.components})
        return {part["placeholder"]: part for part in parts if "placeholder" in part}

    def edit(self, body):
        """A field that is left out stays as it is."""
        if "content" in body:
            self.content = body["content"] or ""
        if "components" in body:
            self.components = body["components"] or []
        if "attachments" in body:
            stored = {"id": self.id, "size": 1, "url": "", "proxy_url": ""}
            self.attachments = [file | stored for file in body["attachments"] or ()]
        self.flags &= ~LOADING
        self.last_write = next(_writes)

    def json(self):
        return {
            "id": self.id,
            "type": 0,
            "channel_id": self.channel.id,
            "author": self.author.json(),
            "timestamp": _SOME_DAY,
            "content": self.content,
            "components": self.components,
            "attachments": self.attachments,
            "flags": self.flags,
        }


class World:
    def __init__(self):
        self._last_moment = 0
        self.servers, self.channels, self.messages = {}, {}, {}
        self.bot = User(self.new_id(), "Portes")

    def new_id(self):
        """A snowflake for the present moment, since discord.py reads an object's age from it."""
        self._last_moment = max(self._last_moment + 1, int(time.time() * 1000) - _FIRST_MOMENT)
        return str(self._last_moment << 22)

    def post(self, channel, body):
        message = Message(self.new_id(), channel, self.bot, flags=body.get("flags") or 0)
        message.edit(body)
        message.nonce = body.get("nonce")
        mentions = body.get("allowed_mentions") or {"parse": ["users"]}
        allowed = [str(user) for user in mentions.get("users") or ()]
        for user in re.findall(r"<@(\d+)>", message.content):
            if user in allowed or "users" in mentions.get("parse", ()):
                message.notified.append(user)
        self.messages[message.id] = message
        return message

    def message(self, message_id):
        if message_id not in self.messages:
            raise ApiError(404, 10008, "Unknown Message")
        return self.messages[message_id]

    def messages_in(self, channel):
        return [message for message in self.messages.values() if message.channel is channel]

    def server_json(self, server):
        channels = [channel for channel in self.channels.values() if channel.server is server]
        return {
            "id": server.id,
            "name": "Kafeneio",
            "roles": [server.role_json()],
            "members": [self.bot.member_json(server.bot_joined_at)],
            "system_channel_id": server.system_channel_id,
            "channels": [channel.json() for channel in channels if not channel.parent],
            "threads": [c.json() for c in channels if c.parent and not c.archived],
        }
