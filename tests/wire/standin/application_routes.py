"""The routes about the application itself: logging in, and its list of commands."""

from tests.wire.standin.calls import SYNC, WHO_AM_I, ApiError

ENTRY_POINT = 4
BY_A_SERVER, BY_A_PERSON = 0, 1


class ApplicationRoutes:
    def __init__(self, world, gateway, activity):
        self._world, self._gateway, self._activity = world, gateway, activity
        self.commands = []
        self.installs = {BY_A_SERVER, BY_A_PERSON}
        """What is ticked on the developer portal's Installation page."""

    def routes(self):
        return {
            WHO_AM_I: self._who_am_i,
            "GET /oauth2/applications/@me": self._application,
            "GET /gateway/bot": self._gateway_address,
            "GET /applications/{application_id}/commands": lambda call: self.commands,
            SYNC: self._sync,
        }

    def command(self, name):
        (command,) = (command for command in self.commands if command["name"] == name)
        return command

    def _who_am_i(self, call):
        user = self._activity.bearer_of(call)
        return user.json() if user else self._world.bot.json() | {"bot": True}

    def _application(self, call):
        bot = self._world.bot
        about = {"id": bot.id, "name": bot.name, "description": "", "icon": None, "verify_key": ""}
        about["integration_types_config"] = {str(kind): {} for kind in self.installs}
        return about | {"owner": bot.json(), "bot_public": True, "bot_require_code_grant": False}

    def _gateway_address(self, call):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway = self._gateway
        return {"url": gateway.url, "shards": gateway.shard_count, "session_start_limit": limit}

    def _sync(self, call):
        if _has_entry_point(self.commands) and not _has_entry_point(call.body):
            raise ApiError(400, 50240, "You cannot remove this app's Entry Point command")
        asked = {kind for command in call.body for kind in command.get("integration_types") or ()}
        if asked - self.installs:
            raise ApiError(400, 50035, "Invalid Form Body")  # The code is assumed.
        owner = {"application_id": self._world.bot.id}
        self.commands = [command | owner | {"id": self._world.new_id()} for command in call.body]
        return self.commands


def _has_entry_point(commands):
    return any(command.get("type") == ENTRY_POINT for command in commands)
