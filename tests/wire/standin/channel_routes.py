"""The routes that the bot user calls in a channel, with the permissions that each one takes."""

from tests.wire.standin.calls import EDIT, OPEN_DM, SEND, START_THREAD, ApiError
from tests.wire.standin.world import FORUM, TEXT


class ChannelRoutes:
    def __init__(self, world, admin, problems):
        self._world, self._admin, self._problems = world, admin, problems
        self._dms = {}
        self._closed = set()

    def routes(self):
        return {
            "GET /channels/{channel_id}": lambda call: self._channel(call).json(),
            OPEN_DM: lambda call: self.dm_with(str(call.body["recipient_id"])).json(),
            SEND: self._send,
            EDIT: self._edit,
            "DELETE /channels/{channel_id}/messages/{message_id}": self._delete,
            START_THREAD: self._start_thread,
            "PUT /channels/{channel_id}/thread-members/{user_id}": self._add_thread_member,
        }

    def dm_with(self, user_id):
        """The bot's own."""
        if user_id not in self._dms:
            self._dms[user_id] = self._admin.add_dm()
        return self._dms[user_id]

    def close_dms(self, user_id):
        """The channel still opens, and it is the message that is refused."""
        self._closed.add(self.dm_with(user_id))

    def _send(self, call):
        channel = self._channel(call)
        if channel in self._closed:
            raise ApiError(403, 50007, "Cannot send messages to this user")
        if channel.kind == FORUM:
            raise ApiError(400, 50008, "Cannot send messages in a non-text channel")
        _require(channel, "send_messages_in_threads" if channel.parent else "send_messages")
        if call.uploads:
            _require(channel, "attach_files")
        check_unlocked(channel)
        if call.body.get("enforce_nonce"):
            for earlier in self._world.messages.values():
                if earlier.nonce == call.body["nonce"]:
                    return earlier.json()
        if channel.archived:
            self._admin.change_thread(channel, archived=False)
        return self._world.post(channel, call.body).json()

    def _edit(self, call):
        message = self._message(call)
        check_active(message.channel)
        if call.uploads:
            _require(message.channel, "attach_files")
        message.edit(call.body)
        return message.json()

    def _delete(self, call):
        del self._world.messages[self._message(call).id]

    def _start_thread(self, call):
        message = self._message(call)
        if message.channel.kind != TEXT:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        _require(message.channel, "create_public_threads")
        if message.id in self._world.channels:
            raise ApiError(400, 160004, "A thread has already been created for this message")
        name = call.body["name"]
        return self._admin.add_thread(message.channel, thread_id=message.id, name=name).json()

    def _add_thread_member(self, call):
        thread = self._channel(call)
        if thread.parent is None:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        _require(thread, "send_messages_in_threads")
        check_active(thread)
        thread.members.add(call.ids["user_id"])

    def _channel(self, call):
        channel = self._world.channels.get(call.ids["channel_id"])
        if channel is None:
            raise ApiError(404, 10003, "Unknown Channel")
        if channel.installer:
            self._problems.append(f"{call.route}: the bot has no channel routes in a chat")
            raise ApiError(403, 50001, "Missing Access")
        server = channel.server
        if server and not (server.has_bot and server.rights.view_channel):
            raise ApiError(403, 50001, "Missing Access")
        return channel

    def _message(self, call):
        """A private message is assumed to be reachable only by its interaction's token."""
        channel, message = self._channel(call), self._world.message(call.ids["message_id"])
        if message.channel is not channel or message.private:
            raise ApiError(404, 10008, "Unknown Message")
        return message


def check_unlocked(channel):
    if channel.locked:
        raise ApiError(403, 160005, "Thread is locked")


def check_active(channel):
    if channel.archived:
        raise ApiError(400, 50083, "Thread is archived")
    check_unlocked(channel)


def _require(channel, right):
    if channel.server and not getattr(channel.server.rights, right):
        raise ApiError(403, 50013, "Missing Permissions")
