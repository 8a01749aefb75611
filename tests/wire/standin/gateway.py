"""The gateway: one session for each shard, which can be dropped, resumed or lost."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress

from aiohttp import WSMsgType, web
from discord import Intents

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_PRIVILEGED = Intents(members=True, presences=True, message_content=True).value


class Connection:
    """One socket, whose packets go out in the order in which they were given."""

    def __init__(self, socket, transport):
        self.socket, self.transport = socket, transport
        self._outbox = asyncio.Queue()

    def send(self, packet):
        self._outbox.put_nowait(packet)

    async def keep_sending(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_json(await self._outbox.get())


class Shard:
    def __init__(self):
        self.session_id = None
        self.events = []
        self.connection = None
        self.logins = 0
        self.resumes = 0
        self.admitting = asyncio.Event()
        self.admitting.set()

    def dispatch(self, name, data):
        """With no connection the event waits for a resume. With no session it is lost."""
        frozen = json.loads(json.dumps(data))
        self.events.append({"op": DISPATCH, "t": name, "s": len(self.events) + 1, "d": frozen})
        if self.connection:
            self.connection.send(self.events[-1])

    def drop(self, *, resumable=True):
        """Cut the connection, and leave the bot waiting until `restore`."""
        self.admitting.clear()
        self.connection.transport.abort()
        self.connection = None
        if not resumable:
            self.session_id = None

    def restore(self):
        self.admitting.set()


class Gateway:
    def __init__(self, world, problems):
        self._world, self._problems = world, problems
        self.url = None
        self.shard_count = 1
        self.shards = defaultdict(Shard)

    def shard_number(self, server_id):
        return (int(server_id) >> 22) % self.shard_count

    def shard_of(self, server):
        """Direct messages, which have no server, go to the first shard."""
        return self.shards[self.shard_number(server.id) if server else 0]

    def dispatch(self, server, name, data):
        """Tell the bot user of something in a server, if it is there."""
        if server.has_bot:
            self.shard_of(server).dispatch(name, data)

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        connection = Connection(socket, request.transport)
        connection.send({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        tasks = [asyncio.create_task(connection.keep_sending())]
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                packet = frame.json()
                if packet["op"] == HEARTBEAT:
                    connection.send({"op": HEARTBEAT_ACK, "d": None})
                elif packet["op"] == IDENTIFY:
                    tasks.append(asyncio.create_task(self._identify(connection, packet["d"])))
                elif packet["op"] == RESUME:
                    tasks.append(asyncio.create_task(self._resume(connection, packet["d"])))
        finally:
            for task in tasks:
                task.cancel()
            for shard in self.shards.values():
                if shard.connection is connection:
                    shard.connection = None
        return socket

    async def _identify(self, connection, data):
        if data["intents"] & _PRIVILEGED:
            self._problems.append("The bot asked for a privileged intent.")
        number = data["shard"][0]
        shard = self.shards[number]
        await shard.admitting.wait()
        shard.logins += 1
        shard.session_id, shard.events = f"{number}-{shard.logins}", []
        shard.connection = connection
        servers = [
            server
            for server in self._world.servers.values()
            if server.has_bot and self.shard_of(server) is shard
        ]
        ready = {"v": 10, "user": self._world.bot.json(), "shard": data["shard"]}
        ready |= {"session_id": shard.session_id, "resume_gateway_url": self.url}
        ready["guilds"] = [{"id": server.id, "unavailable": True} for server in servers]
        shard.dispatch("READY", ready)
        for server in servers:
            self.announce_availability(server)

    async def _resume(self, connection, data):
        shard = self.shards[int(data["session_id"].split("-")[0])]
        await shard.admitting.wait()
        if data["session_id"] != shard.session_id:
            connection.send({"op": INVALID_SESSION, "d": False})
            return
        shard.resumes += 1
        shard.connection = connection
        for missed in shard.events[data["seq"] :]:
            connection.send(missed)
        shard.dispatch("RESUMED", {})

    def announce_availability(self, server):
        if server.available:
            data = self._world.server_json(server) | {"unavailable": False}
            self.dispatch(server, "GUILD_CREATE", data)
        else:
            self.dispatch(server, "GUILD_DELETE", {"id": server.id, "unavailable": True})
