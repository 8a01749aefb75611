"""What moderators, and Discord itself, do to servers and channels. The gateway tells the bot."""

from datetime import UTC, datetime

from tests.wire.standin.world import DM, GROUP_DM, PUBLIC_THREAD, TEXT, Channel, Server


class Admin:
    def __init__(self, world, gateway):
        self._world, self._gateway = world, gateway

    def add_server(self, *, shard=0, has_bot=True):
        server_id = self._world.new_id()
        while self._gateway.shard_number(server_id) != shard:
            server_id = self._world.new_id()
        server = self._world.servers[server_id] = Server(server_id, has_bot)
        self._gateway.dispatch(server, "GUILD_CREATE", self._world.server_json(server))
        return server

    def add_bot(self, server):
        server.has_bot, server.bot_joined_at = True, datetime.now(UTC).isoformat()
        self._gateway.dispatch(server, "GUILD_CREATE", self._world.server_json(server))

    def remove_bot(self, server):
        self._gateway.dispatch(server, "GUILD_DELETE", {"id": server.id})
        server.has_bot = False

    def set_available(self, server, available):
        server.available = available
        self._gateway.announce_availability(server)

    def set_rights(self, server, **rights):
        """By discord.py's names, such as `attach_files=False`."""
        server.rights.update(**rights)
        role = {"guild_id": server.id, "role": server.role_json()}
        self._gateway.dispatch(server, "GUILD_ROLE_UPDATE", role)

    def add_role(self, server):
        """One that allows nothing, and lasts for the gateway's session. Returns its id."""
        role = {"id": self._world.new_id(), "name": "hosts", "permissions": "0"}
        self._gateway.dispatch(server, "GUILD_ROLE_CREATE", {"guild_id": server.id, "role": role})
        return role["id"]

    def add_channel(self, server=None, kind=TEXT):
        """In a new server, unless one is given."""
        channel = self._keep(Channel(self._world.new_id(), kind, server or self.add_server()))
        self._gateway.dispatch(channel.server, "CHANNEL_CREATE", channel.json())
        return channel

    def add_dm(self):
        return self._keep(Channel(self._world.new_id(), DM, None))

    def add_chat(self, installer, kind=DM):
        """Friends' DM, a `GROUP_DM`, or a `TEXT` channel of a new server that lacks the app."""
        server = None if kind in (DM, GROUP_DM) else self.add_server(has_bot=False)
        return self._keep(Channel(self._world.new_id(), kind, server, installer=installer.user))

    def add_thread(self, parent, kind=PUBLIC_THREAD, *, thread_id=None, name="talk"):
        """A forum's posts are public threads. The bot is taken to be invited to a private one."""
        thread_id = thread_id or self._world.new_id()
        thread = self._keep(Channel(thread_id, kind, parent.server, parent, name))
        created = thread.json() | {"newly_created": True}
        self._gateway.dispatch(thread.server, "THREAD_CREATE", created)
        return thread

    def change_thread(self, thread, *, archived, locked=False):
        thread.archived, thread.locked = archived, locked
        self._gateway.dispatch(thread.server, "THREAD_UPDATE", thread.json())

    def _keep(self, channel):
        self._world.channels[channel.id] = channel
        return channel
