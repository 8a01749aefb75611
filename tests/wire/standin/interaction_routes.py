"""The routes that answer an interaction by its token, which takes no permission."""

import time
from dataclasses import dataclass, field

from tests.wire.standin.calls import RESPOND, ApiError
from tests.wire.standin.channel_routes import check_active, check_unlocked
from tests.wire.standin.world import EPHEMERAL, LOADING, Channel, Message

NEW_MESSAGE, THINKING, UPDATE, LAUNCH = 4, 5, 7, 12
FIRST_RESPONSE_WITHIN, TOKEN_LIFE = 3, 15 * 60
MOST_FOLLOW_UPS = 5
"""In a chat."""
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


@dataclass
class Interaction:
    id: str
    kind: int
    channel: Channel
    original: Message | None
    """The tapped message, until a response makes a new one."""
    only_private: bool = False
    """In a server that lacks the app, from someone without Use External Apps."""
    follow_ups: int = 0
    sent_at: float = field(default_factory=time.monotonic)
    response: dict | None = None
    messages: list = field(default_factory=list)
    """Those that its token made."""

    @property
    def token(self):
        return f"interaction-token-{self.id}"

    @property
    def answer(self):
        """The last message that it brought, not counting a "thinking…" placeholder."""
        shown = [message for message in self.messages if not message.flags & LOADING]
        return shown[-1] if shown else None


class InteractionRoutes:
    def __init__(self, world, activity):
        self._world, self._activity = world, activity
        self.by_token = {}

    def routes(self):
        routes = {RESPOND: self._respond, f"POST {_WEBHOOK}": self._follow_up}
        for message in "@original", "{message_id}":
            path = f"{_WEBHOOK}/messages/{message}"
            routes[f"GET {path}"] = lambda call: self._message(call).json()
            routes[f"PATCH {path}"] = self._edit
            routes[f"DELETE {path}"] = self._delete
        return routes

    def age_tokens(self):
        """Let 15 minutes pass for Discord. The bot's own clock knows nothing of it."""
        for interaction in self.by_token.values():
            interaction.sent_at -= TOKEN_LIFE

    def _respond(self, call):
        interaction = self.by_token.get(call.token)
        if interaction and interaction.response:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if not interaction or time.monotonic() - interaction.sent_at > FIRST_RESPONSE_WITHIN:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = call.body["type"], call.body.get("data") or {}
        if kind in (NEW_MESSAGE, THINKING):
            interaction.original = self._post(interaction, data)
        if kind == THINKING:
            interaction.original.flags |= LOADING
        if kind == UPDATE:
            check_active(interaction.channel)
            interaction.original.edit(data)
        if kind == LAUNCH:
            self._activity.check_enabled()
        interaction.response = call.body
        if call.query.get("with_response") not in ("1", "true", "True"):
            return None

        about, resource = {"id": interaction.id, "type": interaction.kind}, {"type": kind}
        if kind in (NEW_MESSAGE, THINKING, UPDATE):
            about["response_message_id"] = interaction.original.id
            about["response_message_loading"] = kind == THINKING
            about["response_message_ephemeral"] = interaction.original.private
        if kind in (NEW_MESSAGE, UPDATE):
            resource["message"] = interaction.original.json()
        return {"interaction": about, "resource": resource}

    def _follow_up(self, call):
        """The first one fills a placeholder, which stays as private as it was."""
        interaction = self._answered(call)
        interaction.follow_ups += 1
        if interaction.channel.installer and interaction.follow_ups > MOST_FOLLOW_UPS:
            raise ApiError(400, 40094, "This interaction has hit the maximum number of follow-ups")
        if interaction.original and interaction.original.flags & LOADING:
            interaction.original.edit(call.body)
            return interaction.original.json()
        return self._post(interaction, call.body).json()

    def _edit(self, call):
        message = self._message(call)
        check_active(message.channel)
        message.edit(call.body)
        return message.json()

    def _delete(self, call):
        message, interaction = self._message(call), self._answered(call)
        del self._world.messages[message.id]
        if message in interaction.messages:
            interaction.messages.remove(message)

    def _post(self, interaction, body):
        check_unlocked(interaction.channel)
        if interaction.only_private:
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        interaction.messages.append(self._world.post(interaction.channel, body))
        return interaction.messages[-1]

    def _answered(self, call):
        interaction = self.by_token.get(call.token)
        if not interaction or not interaction.response:
            raise ApiError(404, 10015, "Unknown Webhook")
        if time.monotonic() - interaction.sent_at > TOKEN_LIFE:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return interaction

    def _message(self, call):
        interaction = self._answered(call)
        if "message_id" not in call.ids:
            return self._world.message(interaction.original and interaction.original.id)
        message = self._world.message(call.ids["message_id"])
        if message is not interaction.original and message not in interaction.messages:
            raise ApiError(404, 10008, "Unknown Message")
        return message
