"""The routes by which an Activity's server learns who is at its page, and where."""

import secrets

from tests.wire.standin.calls import EXCHANGE, INSTANCE, ApiError

CLIENT_SECRET = "the-client-secret"


class OAuthError(ApiError):
    """Discord's documentation shows none, so these have the form of RFC 6749, section 5.2."""

    def __init__(self, status, name):
        super().__init__(status, 0, name)

    def json(self):
        return {"error": self.message}


class ActivityRoutes:
    def __init__(self, world):
        self._world = world
        self.enabled = True
        self.client_secret = CLIENT_SECRET
        self.handed_out = []
        """Every code and token."""
        self._codes, self._tokens, self._instances = {}, {}, {}

    def routes(self):
        return {EXCHANGE: self._exchange, INSTANCE: self._instance}

    def authorize(self, person):
        """The code that their client would give the page. It works once."""
        return self._hand_out(self._codes, person.user)

    def join(self, person, channel):
        """Put them in the channel's one instance, and return its id."""
        location = {"kind": "pc", "id": f"pc-{channel.id}", "channel_id": channel.id}
        if server := channel.server:
            location |= {"kind": "gc", "id": f"gc-{server.id}-{channel.id}", "guild_id": server.id}
        instance_id = f"i-1-{location['id']}"
        new = {"application_id": self._world.bot.id, "instance_id": instance_id, "launch_id": "1"}
        new |= {"location": location, "users": []}
        self._instances.setdefault(instance_id, new)["users"].append(person.id)
        return instance_id

    def bearer_of(self, call):
        scheme, _, token = (call.authorization or "").partition(" ")
        return self._tokens.get(token) if scheme == "Bearer" else None

    def check_enabled(self):
        """The error's code is assumed."""
        if not self.enabled:
            raise ApiError(400, 50234, "This application does not have Activities enabled")

    def _exchange(self, call):
        form = call.body
        if call.content_type != "application/x-www-form-urlencoded":
            raise OAuthError(400, "invalid_request")
        if (form["client_id"], form["client_secret"]) != (self._world.bot.id, self.client_secret):
            raise OAuthError(401, "invalid_client")
        if form["grant_type"] == "client_credentials":
            token = self._hand_out(self._tokens, self._world.bot)
            return {"access_token": token, "token_type": "Bearer", "scope": form["scope"]}
        if form["grant_type"] != "authorization_code" or form["code"] not in self._codes:
            raise OAuthError(400, "invalid_grant")
        token = self._hand_out(self._tokens, self._codes.pop(form["code"]))
        return {"access_token": token, "token_type": "Bearer", "scope": "identify"}

    def _instance(self, call):
        instance = self._instances.get(call.ids["instance_id"])
        if instance is None or call.ids["application_id"] != self._world.bot.id:
            raise ApiError(404, 0, "404: Not Found")
        return instance

    def _hand_out(self, owners, user):
        secret = secrets.token_hex(15)
        owners[secret] = user
        self.handed_out.append(secret)
        return secret
