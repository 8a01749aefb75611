"""The routes about the application itself: logging in, its settings, and its list of commands."""

from tests.wire.standin.calls import EDIT_APPLICATION, SYNC, WHO_AM_I, ApiError
from tests.wire.standin.world import usual_rights

ENTRY_POINT = 4
EMBEDDED = 1 << 17
BY_A_SERVER, BY_A_PERSON = 0, 1


class ApplicationRoutes:
    def __init__(self, world, gateway, activity):
        self._world, self._gateway, self._activity = world, gateway, activity
        self.commands = []
        self.installs = {BY_A_SERVER, BY_A_PERSON}
        """What is ticked on the developer portal's Installation page."""
        self.install_params = {
            BY_A_SERVER: {
                "scopes": ["applications.commands", "bot"],
                "permissions": str(usual_rights().value),
            },
            BY_A_PERSON: {"scopes": ["applications.commands"], "permissions": "0"},
        }
        self.portal = {
            "bot_public": True,
            "bot_require_code_grant": False,
            "interactions_endpoint_url": None,
            "redirect_uris": ["https://127.0.0.1"],
        }
        """Its other settings."""
        self.always_keeps_launch = True
        """Whether Launch must stay even once Activities are off. Discord does not say."""

    def make_new(self):
        """With the install settings of an application that nobody has set up."""
        self.installs = {BY_A_SERVER}
        self.install_params = {
            BY_A_SERVER: {"scopes": ["applications.commands"], "permissions": "0"}
        }

    def routes(self):
        return {
            WHO_AM_I: self._who_am_i,
            "GET /oauth2/applications/@me": self._application,
            "GET /gateway/bot": self._gateway_address,
            "GET /applications/{application_id}/commands": self._list_commands,
            EDIT_APPLICATION: self._edit,
            "GET /users/@me/guilds": self._servers,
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
        about["integration_types_config"] = {
            str(kind): {"oauth2_install_params": params} if params else {}
            for kind in self.installs
            for params in [self.install_params.get(kind)]
        }
        about["flags"] = EMBEDDED if self._activity.enabled else 0
        return about | {"owner": bot.json()} | self.portal

    def _edit(self, call):
        self.install_params = {
            int(kind): params | {"permissions": str(params["permissions"])}
            for kind, settings in call.body["integration_types_config"].items()
            for params in [settings["oauth2_install_params"]]
        }
        self.installs = set(self.install_params)
        return self._application(call)

    def _servers(self, call):
        return [
            {"id": server.id, "name": "Kafeneio", "permissions": str(server.rights.value)}
            for server in self._world.servers.values()
            if server.has_bot and int(server.id) > int(call.query.get("after", 0))
        ][: int(call.query["limit"])]

    def _list_commands(self, call):
        if call.query.get("with_localizations") == "true":
            return self.commands
        return [
            {key: value for key, value in command.items() if not key.endswith("_localizations")}
            for command in self.commands
        ]

    def _gateway_address(self, call):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway = self._gateway
        return {"url": gateway.url, "shards": gateway.shard_count, "session_start_limit": limit}

    def _sync(self, call):
        if any(command.get("handler") for command in call.body):
            self._activity.check_enabled()
        must_stay = self._activity.enabled or self.always_keeps_launch
        if must_stay and _has_entry_point(self.commands) and not _has_entry_point(call.body):
            raise ApiError(400, 50240, "You cannot remove this app's Entry Point command")
        asked = {kind for command in call.body for kind in command.get("integration_types") or ()}
        if asked - self.installs:
            raise ApiError(400, 50035, "Invalid Form Body")  # The code is assumed.
        owner = {"application_id": self._world.bot.id}
        self.commands = [command | owner | {"id": self._world.new_id()} for command in call.body]
        return self.commands


def _has_entry_point(commands):
    return any(command.get("type") == ENTRY_POINT for command in commands)
